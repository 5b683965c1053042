import { EVENT_POINT, EVERY_EVENT, Event, type Undo } from '@addons/core/internal'
import type { Host } from '@addons/host'
import { excerpt } from './shown.js'
import type { InspectedEvent } from './types.js'

// No add-on can have this id, so the listener comes after all of theirs.
const ID = 'console:inspector'
const CONSTANTS = new Map(Object.entries(Event).map(([constant, name]) => [name, constant]))

/** Reports the events of one conversation, until the undo. */
export function inspect(
  host: Host,
  conversation: string,
  report: (event: InspectedEvent) => void,
): Promise<Undo> {
  const began = performance.now()
  const handler = (event: Event): void => {
    const owner = event.name === Event.CTX_SELECT ? event.data.value : event.ctx?.conversation
    if (owner !== conversation) return
    const { ctx } = event
    // These have no data, and are about the ctx.
    const aboutCtx = ctx && Object.keys(event.data).length === 0
    report({
      name: CONSTANTS.get(event.name) ?? event.name,
      at: Math.round(performance.now() - began),
      payload: excerpt(host, aboutCtx ? { ctx } : event.data),
    })
  }
  return host.attach(ID, {
    contributions: [{ point: EVENT_POINT, data: { name: EVERY_EVENT }, handler }],
  })
}
