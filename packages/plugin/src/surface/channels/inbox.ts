import {
  AddonError,
  askHost,
  type BaseAddon,
  messageOf,
  Queues,
  writeLog,
} from '@addons/core/internal'
import type { ChatAttachment } from '@addons/core/internal/turn'
import type { AllowList } from './allow-list.js'
import { CHANNEL_SERVICE, type ChannelAnswer, type ChannelRequest } from './protocol.js'
import { splitMessage } from './split.js'
import type { ChannelMessage, Receipt } from './types.js'

const APOLOGY = 'Sorry, something went wrong and I could not answer. Please try again.'
const UNFETCHED = 'Sorry, I could not fetch that file. Please send it again, or a smaller one.'

interface InboxOptions {
  plugin: BaseAddon
  allowList: AllowList
  chunkLimit: number
  session: string
  signal: AbortSignal
}

/** Takes the messages of one connection, and has each conversation's answered in order. */
export class Inbox {
  readonly #options: InboxOptions
  readonly #queues = new Queues()

  constructor(options: InboxOptions) {
    this.#options = options
  }

  async receive(message: ChannelMessage): Promise<Receipt> {
    check(message)
    const { channelId, userId } = message
    if (this.#options.signal.aborted) return 'stopped'
    if (!this.#options.allowList.admits(userId)) return 'refused'
    return this.#queues.run(channelId, () => this.#answer(message))
  }

  /** Resolves when all that was received has its receipt. */
  drain(): Promise<void> {
    return this.#queues.drain()
  }

  async #answer(message: ChannelMessage): Promise<Receipt> {
    const { plugin, session, signal, chunkLimit } = this.#options
    const { text, channelId } = message
    // Some services number the messages of each chat apart.
    const id = message.id ? JSON.stringify([channelId, message.id]) : undefined
    const ask = <Result>(request: ChannelRequest): Promise<Result> =>
      askHost(plugin, CHANNEL_SERVICE, request) as Promise<Result>
    if (signal.aborted) return 'stopped'
    try {
      const attachments = await this.#fetch(message)
      const answer: ChannelAnswer = attachments
        ? await ask({ action: 'answer', session, text, channelId, id, attachments })
        : { receipt: 'failed', text: UNFETCHED }
      if (answer.receipt !== 'answered' && answer.receipt !== 'failed') return answer.receipt
      const reply = answer.text ?? APOLOGY
      for (const part of splitMessage(reply, chunkLimit)) await message.reply(part)
      if (id !== undefined) await ask({ action: 'settle', session, id })
      return answer.receipt
    } catch (error) {
      if (signal.aborted) return 'stopped'
      writeLog(plugin, 'error', [`An answer could not be delivered: ${messageOf(error)}`])
      return 'failed'
    }
  }

  /** Gives nothing if they could not be fetched. */
  async #fetch(message: ChannelMessage): Promise<ChatAttachment[] | undefined> {
    const { plugin, signal } = this.#options
    try {
      return (await message.attachments?.()) ?? []
    } catch (error) {
      signal.throwIfAborted()
      writeLog(plugin, 'error', [`An attachment could not be fetched: ${messageOf(error)}`])
      return undefined
    }
  }
}

function check(message: ChannelMessage): void {
  const wrong =
    (['text', 'userId', 'channelId'] as const).find((key) => typeof message[key] !== 'string') ??
    (typeof (message.id ?? '') !== 'string' && 'id')
  if (!wrong && typeof message.reply === 'function') return
  throw new AddonError(
    'E_ARGUMENTS_INVALID',
    wrong ? `A message's ${wrong} is not text` : 'A message has no reply()',
    { hint: 'Pass receive({ text, userId, channelId, reply }), with every id as a string.' },
  )
}
