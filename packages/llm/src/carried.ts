import { createHash } from 'node:crypto'
import {
  isRecord,
  type Json,
  type Message,
  type ModelRequest,
  plain,
  type ToolCall,
} from '@addons/core/internal'

/** A message's `extra`: what a server needs to have back with its answer. */
interface Stamp<Data> {
  /** A digest of the protocol, server and model that wrote it. No other is sent it. */
  source: string
  /** A digest of all that was sent before it. */
  before: string
  /** Whether the server had refused what the earlier messages carry. */
  afresh?: true
  /** The ids that the server gave its calls, to which its reasoning may refer. */
  ids: string[]
  data: Data
}

/** A message, with what it carries for the model that is being asked. */
export type Recalled<Data> = Message & {
  carried?: Data
  /** Whether all before it is as it was. If not, Claude refuses the thinking that it signed. */
  intact?: boolean
}

/** A conversation, made ready for one model. */
export interface History<Data> {
  messages: Recalled<Data>[]
  /** The `extra` of the answer to it. Without data, it may need none. */
  stamp(data: Data | undefined, calls: ToolCall[]): Json | undefined
}

/** The ids that OpenAI and Anthropic both take. */
const CALL_ID = /^[\w-]{1,40}$/

/**
 * Gives each message back what `source` attached to it, and gives each call an id that any server
 * takes. With `afresh`, nothing that the messages carry is sent, now or later.
 */
export function recall<Data>(
  { model, messages, tools }: ModelRequest,
  { server, remoteTools, afresh }: { server: string; remoteTools: object[]; afresh: boolean },
): History<Data> {
  const source = digest([server, model.provider, model.id])
  const stamps = messages.map((message) => {
    const extra = message.role === 'assistant' && message.extra
    return isRecord(extra) && extra.source === source
      ? (extra as unknown as Stamp<Data>)
      : undefined
  })
  const first = afresh ? messages.length : stamps.findLastIndex((stamp) => stamp?.afresh)
  const ids = new CallIds()
  let before = digest([tools, remoteTools])
  const recalled = messages.map((given, index): Recalled<Data> => {
    const stamp = index < first ? undefined : stamps[index]
    const message = ids.rename(given, stamp?.ids, index < first)
    const intact = stamp?.before === before
    before = digest([before, intact, !stamp, ...contentOf(message)])
    return { ...message, carried: stamp?.data, intact }
  })
  return {
    messages: recalled,
    stamp(data, calls) {
      const ids = calls.map(({ id }) => id)
      // A model with ids of its own form, as Kimi has, must get those back.
      if (!data && !afresh && ids.every((id) => !id || CALL_ID.test(id))) return undefined
      return plain({ source, before, ids, data, ...(afresh && { afresh }) }) as Json
    },
  }
}

/** Some servers number their calls anew in each answer, and others refuse an id that repeats. */
class CallIds {
  readonly #used = new Set<string>()
  readonly #latest = new Map<string, string>()

  /** `own` are the ids that this server gave, and `refused` says that it may take no others. */
  rename(message: Message, own: string[] | undefined, refused: boolean): Message {
    if (message.role === 'tool') {
      return { ...message, callId: this.#latest.get(message.callId) ?? message.callId }
    }
    if (message.role !== 'assistant' || !message.toolCalls) return message
    const distinct = new Set(own?.filter(Boolean)).size === message.toolCalls.length
    const toolCalls = message.toolCalls.map((call, index) => {
      const usable = !refused && CALL_ID.test(call.id) && !this.#used.has(call.id)
      // Nine letters and digits are the only form that Mistral takes.
      const portable = usable ? call.id : digest([call.id, this.#used.size]).slice(0, 9)
      const id = (distinct && own?.[index]) || portable
      this.#used.add(id)
      this.#latest.set(call.id, id)
      return { ...call, id }
    })
    return { ...message, toolCalls }
  }
}

function contentOf(message: Message): unknown[] {
  const { role, content } = message
  if (role === 'tool') return [role, content, message.callId, message.isError === true]
  if (role === 'user') return [role, content, ...(message.images ?? []).map(({ data }) => data)]
  const calls = role === 'assistant' ? (message.toolCalls ?? []) : []
  return [role, content, ...calls.map((call) => [call.id, call.name, call.arguments])]
}

function digest(values: unknown[]): string {
  const hash = createHash('sha256')
  for (const value of values) {
    hash.update(value instanceof Uint8Array ? value : JSON.stringify([value]))
  }
  return hash.digest('hex').slice(0, 16)
}
