import type { Feature, Tenant } from '@addons/host'
import { type Schedule, VERIFIER_POINT, WATCH_HOOK_POINT, type Watch } from '@addons/plugin/goals'
import { whileLeading } from '../background/index.js'
import { lead } from './leader.js'
import { type Ledger, owners, readLedger, showSchedule, showWatch } from './ledger.js'
import { provideServices } from './services.js'

export type { Schedule, Watch }

/** Stores plugins' watches, schedules and goal loops, and with `background()` runs them. */
export function goals(): Feature {
  return (tenant: Tenant) => {
    tenant.serve(VERIFIER_POINT, WATCH_HOOK_POINT)
    const undos = [
      ...provideServices(tenant),
      whileLeading(tenant, (signal) => lead(tenant, signal)),
    ]
    return async (): Promise<void> => {
      for (const undo of undos.toReversed()) await undo()
    }
  }
}

/** Every add-on's stored watches, those of disabled add-ons included. */
export async function listWatches(tenant: Tenant): Promise<Watch[]> {
  return (await ledgers(tenant)).flatMap(({ watches }) => watches.map(showWatch))
}

/** Every add-on's stored schedules, those of disabled add-ons included. */
export async function listSchedules(tenant: Tenant): Promise<Schedule[]> {
  return (await ledgers(tenant)).flatMap(({ schedules }) => schedules.map(showSchedule))
}

async function ledgers(tenant: Tenant): Promise<Ledger[]> {
  const all: Ledger[] = []
  for (const addon of await owners(tenant)) all.push(await readLedger(tenant, addon))
  return all
}
