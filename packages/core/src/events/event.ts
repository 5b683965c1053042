import type { Ctx } from '../ctx.js'
import { AddonError } from '../errors.js'
import { suggest } from '../suggest.js'
import { EVENT_NAMES, type EventName } from './names.js'
import type { EventData } from './payloads.js'

/** The names of the events, as in `Event.POST_PROMPT_END`. */
export const Event = EVENT_NAMES

/** One event on its way through the listeners. Comparing `name` narrows `data`. */
export type Event<N extends EventName = EventName> = {
  [Name in N]: {
    readonly name: Name
    /** Shared by all listeners, and read again by the sender. */
    data: EventData[Name]
    /** The turn or call that the event belongs to, if any. */
    readonly ctx: Ctx | undefined
    /** Set it to keep the event from later listeners. It does not cancel what the sender is doing. */
    stop: boolean
    readonly internal: boolean
    /** Counts the events and calls of one host. */
    readonly callId: number
  }
}[N]

/** What an event carries beside its data. */
export interface DispatchOptions {
  /** The turn or call that it belongs to. */
  ctx?: Ctx
  /** A flag for listeners, which they read as `event.internal`. */
  internal?: boolean
}

const KNOWN: ReadonlySet<unknown> = new Set(Object.values(EVENT_NAMES))

/** Throws `E_EVENT_UNKNOWN`, naming the nearest event, unless there is one of this name. */
export function assertEventName(name: unknown): asserts name is EventName {
  if (KNOWN.has(name)) return
  const hint =
    typeof name === 'string'
      ? suggest(name.replaceAll('_', '.'), Object.values(EVENT_NAMES))
      : 'Check the spelling of the Event constant.'
  throw new AddonError('E_EVENT_UNKNOWN', `There is no event ${JSON.stringify(name)}`, {
    hint: `${hint} For messages of your own, use the bus.`,
  })
}
