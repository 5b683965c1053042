import { modelFetch } from '@addons/llm'
import type { ChannelConnection, Receipt } from '@addons/plugin/channels'
import { Api, GrammyError, HttpError } from 'grammy'
import type { Message, Update } from 'grammy/types'
import { proxyOptions } from '../../web/proxy-agent.js'

const POLL_SECONDS = 30
/** While an update is unconfirmed Telegram answers at once, so polls are spaced by this much. */
const BUSY_POLL_MS = 1000
const SEND_ATTEMPTS = 6

/** grammY types its signals by a polyfill, and takes Node's own. */
type BotSignal = Parameters<Api['getMe']>[0]

/** One bot of the Bot API. */
export class Bot {
  readonly #api: Api
  /** The public half of the token. */
  readonly #id: string
  /** Where its files are. It holds the token. */
  readonly #files: string
  /** Its `@name`, once that has been asked for. */
  #name = ''

  constructor(token: string, baseUrl: string) {
    this.#id = String(Number.parseInt(token, 10))
    const apiRoot = baseUrl.replace(/\/+$/, '')
    const baseFetchConfig = proxyOptions(new URL(apiRoot))
    this.#api = new Api(token, { apiRoot, baseFetchConfig, timeoutSeconds: POLL_SECONDS * 2 })
    this.#files = `${apiRoot}/file/bot${token}/`
  }

  async name(signal: AbortSignal): Promise<string> {
    try {
      this.#name = `@${(await this.#api.getMe(signal as BotSignal)).username}`
      return this.#name
    } catch (error) {
      if (!(error instanceof GrammyError) || ![401, 404].includes(error.error_code)) throw error
      throw new Error('Telegram does not know the token. Set the option "token" of telegram.')
    }
  }

  /**
   * Receives until the signal aborts. An offset confirms every update below it, so it never passes
   * one that is unanswered: Telegram keeps those for whichever host polls next.
   */
  async poll(connection: ChannelConnection): Promise<void> {
    const { signal } = connection
    /** The updates that are taken and not confirmed, oldest first, and whether each is done with. */
    const taken = new Map<number, boolean>()
    let offset: number | undefined
    while (!signal.aborted) {
      for (const [id, done] of taken) {
        if (!done) break
        taken.delete(id)
        offset = id + 1
      }
      const updates = await this.#api.getUpdates(
        { offset, timeout: POLL_SECONDS, allowed_updates: ['message'] },
        signal as BotSignal,
      )
      // After a quiet week ids start again at random, and an old offset could be above them.
      if (updates.length === 0) offset = undefined
      const answers = updates
        .filter(({ update_id: id }) => !taken.has(id))
        .map(async (update) => {
          taken.set(update.update_id, false)
          taken.set(update.update_id, (await this.#take(update, connection)) !== 'stopped')
        })
      if (taken.size === 0) continue
      await pause(BUSY_POLL_MS, signal, answers.length > 0 ? Promise.all(answers) : undefined)
    }
  }

  async #take(update: Update, { receive, signal }: ChannelConnection): Promise<Receipt> {
    const { message } = update
    const file = message && fileOf(message)
    if (!message?.from || (message.text === undefined && !file)) return 'refused'
    const chat = message.chat.id
    const topic = message.is_topic_message ? message.message_thread_id : undefined
    return receive({
      id: `${this.#id}:${update.update_id}`,
      text: this.#unaddressed(message.text ?? message.caption ?? ''),
      attachments: file && (async () => [{ ...file, data: await this.#download(file.id, signal) }]),
      userId: String(message.from.id),
      channelId: topic === undefined ? String(chat) : `${chat}:${topic}`,
      reply: (text) => this.#send(chat, topic, text, signal),
    })
  }

  /** In a group, Telegram's apps write a command as `/new@the_bot`. */
  #unaddressed(text: string): string {
    return text.replace(/^(\/\w+)(@\w+)/, (whole, command: string, name: string) =>
      name.toLowerCase() === this.#name.toLowerCase() ? command : whole,
    )
  }

  async #download(id: string, signal: AbortSignal): Promise<Uint8Array> {
    const { file_path: path } = await this.#api.getFile(id, signal as BotSignal)
    const response = await modelFetch(this.#files + path, { signal })
    if (!response.ok) throw new Error(`Telegram answered ${response.status}`)
    return new Uint8Array(await response.arrayBuffer())
  }

  async #send(
    chat: number,
    topic: number | undefined,
    text: string,
    signal: AbortSignal,
  ): Promise<void> {
    for (let attempt = 1; ; attempt++) {
      try {
        // No signal: an answer that is cut off may have arrived, and would then be sent twice.
        await this.#api.sendMessage(chat, text, {
          message_thread_id: topic,
          // For a preview Telegram fetches the address, and a model can be tricked into writing one.
          link_preview_options: { is_disabled: true },
        })
        return
      } catch (error) {
        const seconds = secondsToRetry(error, attempt)
        if (seconds === undefined || attempt === SEND_ATTEMPTS) throw error
        await pause(seconds * 1000, signal)
        signal.throwIfAborted()
      }
    }
  }
}

/** A photo comes in several sizes, the largest last. An animation comes as a document too. */
function fileOf({
  photo,
  document,
  animation,
}: Message): { id: string; name: string; mime?: string } | undefined {
  const largest = photo?.at(-1)
  if (largest) return { id: largest.file_id, name: 'photo.jpg' }
  if (!document || animation) return undefined
  return { id: document.file_id, name: document.file_name || 'file', mime: document.mime_type }
}

function secondsToRetry(error: unknown, attempt: number): number | undefined {
  if (error instanceof GrammyError && error.error_code < 500) return error.parameters.retry_after
  return error instanceof GrammyError || error instanceof HttpError ? 2 ** (attempt - 1) : undefined
}

/** Waits for a time, or until the signal aborts or `sooner` settles. */
function pause(ms: number, signal: AbortSignal, sooner?: Promise<unknown>): Promise<void> {
  return new Promise((resolve) => {
    const end = (): void => {
      clearTimeout(timer)
      signal.removeEventListener('abort', end)
      resolve()
    }
    const timer = setTimeout(end, signal.aborted ? 0 : ms)
    signal.addEventListener('abort', end)
    sooner?.then(end, end)
  })
}
