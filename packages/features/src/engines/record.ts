import type { Json } from '@addons/core'
import { type Format, type Store, type Versioned, versioned } from '@addons/host'
import type { EngineEvent, EngineOrder } from '@addons/plugin/supervise'

/** What is stored of one engine. */
export interface EngineRecord {
  /** The last order. Until there is one, `autostart` decides. */
  order?: EngineOrder
  running: boolean
  crashes: number
  stalls: number
  result?: Json
  events: EngineEvent[]
}

const MOST_EVENTS = 20

const FORMAT: Format<EngineRecord> = {
  version: 1,
  empty: () => ({ running: false, crashes: 0, stalls: 0, events: [] }),
  check: ({ events }) => (Array.isArray(events) ? undefined : 'its events are not a list'),
}

/** Where an engine's record is in a tenant's store. */
export function keyOf(addon: string, name: string): string {
  return `engines/${addon}/${name}`
}

/** The record under a key. */
export function recordAt(store: Store, key: string): Versioned<EngineRecord> {
  return versioned(store, key, FORMAT)
}

/** Whether an engine should run. */
export function isWanted({ order }: EngineRecord, autostart: boolean): boolean {
  return order ? order === 'run' : autostart
}

/** Notes an event, and what follows from it. */
export function note(record: EngineRecord, type: EngineEvent['type'], detail?: string): void {
  const event = { type, at: new Date().toISOString(), detail }
  record.events = [...record.events, event].slice(-MOST_EVENTS)
  if (type === 'crashed') record.crashes++
  else if (type === 'stalled') record.stalls++
  else record.running = type === 'started'
  if (type === 'done' || type === 'gave-up') record.order = 'stop'
}
