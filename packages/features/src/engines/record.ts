import type { Json } from '@addons/core/internal'
import { addonKey, type Format, type Tenant, type Versioned, versioned } from '@addons/host'
import type { EngineEvent, EngineOrder } from '@addons/plugin/supervise'

/** What is stored of one engine. */
export interface EngineRecord {
  /** The last order. Until there is one, `autostart` decides. */
  order?: EngineOrder
  /** How often the add-on's id had been uninstalled when this was stored. */
  generation: number
  running: boolean
  crashes: number
  stalls: number
  result?: Json
  events: EngineEvent[]
}

const MOST_EVENTS = 20

const FORMAT: Format<EngineRecord> = {
  version: 1,
  empty: () => ({ generation: 0, running: false, crashes: 0, stalls: 0, events: [] }),
  check: ({ events }) => (Array.isArray(events) ? undefined : 'its events are not a list'),
}

/** Where an engine's record is in a tenant's store. */
export function keyOf(addon: string, name: string): string {
  return addonKey(addon, `engines/${name}`)
}

/** The record under a key. What an uninstalled add-on left counts as empty. */
export function recordAt(tenant: Tenant, key: string): Versioned<EngineRecord> {
  const [, addon = ''] = key.split('/')
  const stored = versioned(tenant.store, key, FORMAT)
  const current = (record: EngineRecord, generation: number): EngineRecord =>
    record.generation < generation
      ? Object.assign(record, FORMAT.empty(), { generation, order: undefined, result: undefined })
      : record
  return {
    ...stored,
    get: async () => current(await stored.get(), await tenant.generation(addon)),
    async update(change) {
      const generation = await tenant.generation(addon)
      return stored.update((record) => change(current(record, generation)))
    },
  }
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
