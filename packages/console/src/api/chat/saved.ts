import { AddonError, isRecord, type ToolCall } from '@addons/core/internal'
import { withoutMaterial } from '@addons/core/internal/turn'
import type { ConversationSummary, Host, Message } from '@addons/host'
import { forgetHidden, hiddenCommands } from './hidden.js'
import { excerpt } from './shown.js'
import type { CallBlock, SavedTurns, ShownTurn } from './types.js'

const TURNS_AT_ONCE = 30
const TITLE_CHARACTERS = 80

/** A stored title may be the start of quoted material, and a stored source the path of an upload. */
const QUOTED = /^(The <material> blocks below|A search of the user's documents found nothing)/
const UPLOAD_FOLDER = /^.*addons-upload-\w+[/\\]\d+[/\\]/

/** The host's conversations, as people wrote and saw them. */
export class Saved {
  readonly #host: Host
  readonly #titles = new Map<string, string>()

  constructor(host: Host) {
    this.#host = host
  }

  async list(): Promise<ConversationSummary[]> {
    const summaries = await this.#host.conversations.list()
    for (const summary of summaries) summary.title = this.#host.redact(await this.#title(summary))
    return summaries
  }

  /** The last turns before the one numbered `before`. */
  async turns(id: string, before = Number.POSITIVE_INFINITY): Promise<SavedTurns> {
    const messages = (await this.#host.conversations.get(id))?.messages
    if (!messages) {
      throw new AddonError('E_NOT_FOUND', 'There is no such conversation', {
        hint: 'It may have been deleted. Start a new one.',
      })
    }
    const hidden = await hiddenCommands(this.#host, id)
    const starts = messages.flatMap(({ role }, at) => (role === 'user' || at === 0 ? [at] : []))
    const end = Math.min(before, starts.length)
    const start = Math.max(0, end - TURNS_AT_ONCE)
    const turns = starts
      .slice(start, end)
      .map((at, index) => this.#turn(messages.slice(at, starts[start + index + 1]), hidden))
    return { start, turns }
  }

  async delete(id: string): Promise<void> {
    await this.#host.conversations.delete(id)
    await forgetHidden(this.#host, id)
    this.#titles.delete(id)
  }

  async #title({ id, title }: ConversationSummary): Promise<string> {
    if (!QUOTED.test(title)) return title
    if (!this.#titles.has(id)) {
      // One that cannot be read stays in the list, and says why when it is opened.
      const saved = await this.#host.conversations.get(id).catch(() => undefined)
      const first = saved?.messages.find(({ role }) => role === 'user')?.content ?? title
      const { message } = withoutMaterial(this.#host.redact(first))
      this.#titles.set(id, message.slice(0, TITLE_CHARACTERS).toWellFormed())
    }
    return this.#titles.get(id) as string
  }

  #turn(messages: Message[], hidden: ReadonlySet<string>): ShownTurn {
    const host = this.#host
    const turn: ShownTurn = { message: '', sources: [], blocks: [] }
    const calls = new Map<string, CallBlock>()
    for (const message of messages) {
      if (message.role === 'user') {
        const written = withoutMaterial(host.redact(message.content))
        turn.message = written.message
        turn.sources = written.sources.map((source) => source.replace(UPLOAD_FOLDER, ''))
      }
      if (message.role === 'tool') {
        const call = calls.get(message.callId)
        if (call) call.outcome = { text: excerpt(host, message.content), failed: !!message.isError }
      }
      if (message.role !== 'assistant') continue
      if (message.content) turn.blocks.push({ type: 'text', text: host.redact(message.content) })
      for (const { id, ...made } of message.toolCalls ?? []) {
        const { name, args } = asShown(made)
        if (hidden.has(name)) continue
        const call: CallBlock = { type: 'call', id, name, args: excerpt(host, args) }
        calls.set(id, call)
        turn.blocks.push(call)
      }
    }
    return turn
  }
}

/** A stored call as its turn showed it: `run_command` stands for the command that it names. */
export function asShown(call: Omit<ToolCall, 'id'>): { name: string; args: unknown } {
  const args = parsed(call.arguments)
  return call.name === 'run_command' && isRecord(args) && typeof args.name === 'string'
    ? { name: args.name, args: args.arguments ?? {} }
    : { name: call.name, args }
}

/** A model's malformed arguments are stored as it wrote them. */
function parsed(json: string): unknown {
  try {
    return JSON.parse(json)
  } catch {
    return json
  }
}
