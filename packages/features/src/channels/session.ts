import { isAddonError, messageOf } from '@addons/core/internal'
import type { Tenant } from '@addons/host'
import type { ChannelAnswer, ChannelRequest } from '@addons/plugin/channels'
import { findChatCommand } from '../chat-commands/find.js'
import { onCrash } from '../common/on-crash.js'
import { Answered } from './answered.js'

/** How long turns under way may take to finish, and then how long the adapter has to stop. */
const GRACE_MS = 3000

/** What can be wrong with an attachment, which its sender is told. */
const BAD_FILE = [
  'E_MEDIA_INVALID',
  'E_LOADER_MISSING',
  'E_FILE_UNREADABLE',
  'E_TOO_LARGE',
] as const

const TOO_LONG =
  'Sorry, that is more than I can read. Send a shorter message, or send /new to begin a new conversation.'

/** One connection of a channel, from the host's side. */
export class Session {
  readonly id = crypto.randomUUID()
  /** Resolves when the adapter has stopped, with the reason if it was not asked to. */
  readonly ended: Promise<string | undefined>
  readonly #tenant: Tenant
  readonly #addon: string
  readonly #channel: string
  readonly #answered: Answered
  readonly #turns = new AbortController()
  readonly #left: Promise<void>
  #leave: (() => void) | undefined
  #end: ((error?: string) => void) | undefined
  #timer: NodeJS.Timeout | undefined

  constructor(tenant: Tenant, addon: string, channel: string) {
    this.#tenant = tenant
    this.#addon = addon
    this.#channel = channel
    this.#answered = new Answered(tenant.store, addon, channel)
    this.#left = new Promise((resolve) => {
      this.#leave = resolve
    })
    this.ended = new Promise((resolve) => {
      this.#end = resolve
    })
  }

  serve(request: ChannelRequest, signal?: AbortSignal): unknown {
    switch (request.action) {
      case 'hold':
        onCrash(signal, (why) => this.end(why))
        return this.#left
      case 'leave':
        return this.leave()
      case 'answer':
        return this.#answer(request)
      case 'settle':
        return this.#answered.add(request.id)
      case 'end':
        return this.end(request.error)
    }
  }

  /** Has the adapter disconnect. Turns under way may finish, if they are quick. */
  leave(): void {
    if (!this.#leave) return
    this.#leave()
    this.#leave = undefined
    this.#timer = setTimeout(() => {
      this.#turns.abort()
      this.#timer = setTimeout(() => this.end(), GRACE_MS)
    }, GRACE_MS)
  }

  /** Has the adapter disconnect, and answers nothing more. */
  cancel(): void {
    this.leave()
    this.#turns.abort()
  }

  end(error?: string): void {
    this.cancel()
    clearTimeout(this.#timer)
    this.#end?.(error)
  }

  async #answer(request: Extract<ChannelRequest, { action: 'answer' }>): Promise<ChannelAnswer> {
    const { text, channelId, id, attachments } = request
    const { signal } = this.#turns
    let accepted = false
    const onMessages = (): void => {
      accepted = true
    }
    try {
      if (id !== undefined && (await this.#answered.has(id))) return { receipt: 'repeated' }
      if (!this.#leave) return { receipt: 'stopped' }
      const only = this.#tenant.isUnbound(this.#addon) ? undefined : request.only
      const typed = only && findChatCommand(this.#tenant, text)
      if (typed && typed.command.addon !== this.#addon)
        return { receipt: 'failed', text: `/${typed.command.data.name} cannot be used here.` }
      const conversation = `${this.#channel}:${channelId}`
      const turn = this.#tenant.chat(text, { conversation, attachments, only, signal, onMessages })
      const notices: string[] = []
      for await (const part of turn) if (part.type === 'notice') notices.push(`(${part.text})`)
      const { reason, text: answer } = await turn.result()
      if (signal.aborted) return { receipt: 'stopped' }
      if (reason === 'max-steps')
        return this.#failed('The model ran out of steps. Raise the setting max_steps.')
      return {
        receipt: 'answered',
        text: this.#tenant.redact([answer, ...notices].filter(Boolean).join('\n\n')),
      }
    } catch (error) {
      if (signal.aborted) return { receipt: 'stopped' }
      const isBadFile =
        !accepted && attachments?.length && BAD_FILE.some((code) => isAddonError(error, code))
      if (isBadFile) return { receipt: 'failed', text: this.#tenant.redact(`${messageOf(error)}.`) }
      return this.#failed(
        describe(error),
        isAddonError(error, 'E_CONTEXT_FULL') ? TOO_LONG : undefined,
      )
    }
  }

  /** With no `text`, the sender gets a plain apology. */
  #failed(why: string, text?: string): ChannelAnswer {
    this.#tenant.log('error', `A message could not be answered: ${why}`, this.#addon)
    return { receipt: 'failed', text }
  }
}

/** A failure with its fix, for the log. */
export function describe(error: unknown): string {
  return isAddonError(error) && error.hint ? `${error.message}. ${error.hint}` : messageOf(error)
}
