import type { Undo } from '@addons/core/internal'
import type { Tenant } from '@addons/host'
import { GOAL_SERVICES } from '@addons/plugin/goals'
import { Definer } from './define.js'
import {
  changeLedger,
  isLoop,
  type Job,
  LOOP_PREFIX,
  put,
  readLedger,
  remove,
  showSchedule,
  showWatch,
} from './ledger.js'
import { invalid } from './limits.js'

type Named = { id: string }

/** What answers the functions of `@addons/plugin/goals`, each for the add-on that asks. */
export function provideServices(tenant: Tenant): Undo[] {
  const cancel = (addon: string, id: string, from: 'watches' | 'schedules'): Promise<boolean> =>
    changeLedger(tenant, addon, (ledger) => {
      const lists = isLoop({ id }) ? [ledger.watches, ledger.schedules] : [ledger[from]]
      return lists.map((jobs) => remove(jobs, id)).includes(true)
    })
  return [
    tenant.provide(GOAL_SERVICES.createWatch, (given, addon) => {
      const watch = new Definer(tenant, addon).watch(given)
      return changeLedger(tenant, addon, ({ watches }) => showWatch(ensure(watches, watch)))
    }),
    tenant.provide(GOAL_SERVICES.createSchedule, async (given, addon) => {
      const job = await new Definer(tenant, addon).schedule(given)
      return changeLedger(tenant, addon, ({ schedules }) => showSchedule(ensure(schedules, job)))
    }),
    tenant.provide(GOAL_SERVICES.startGoalLoop, async (given, addon) => {
      const [watch, schedule] = await new Definer(tenant, addon).loop(given)
      return changeLedger(tenant, addon, ({ watches, schedules }) => ({
        watch: showWatch(put(watches, watch)),
        schedule: showSchedule(put(schedules, schedule)),
      }))
    }),
    tenant.provide(GOAL_SERVICES.listWatches, async (_, addon) =>
      (await readLedger(tenant, addon)).watches.map(showWatch),
    ),
    tenant.provide(GOAL_SERVICES.listSchedules, async (_, addon) =>
      (await readLedger(tenant, addon)).schedules.map(showSchedule),
    ),
    tenant.provide(GOAL_SERVICES.cancelWatch, (given, addon) =>
      cancel(addon, idOf(given), 'watches'),
    ),
    tenant.provide(GOAL_SERVICES.cancelSchedule, (given, addon) =>
      cancel(addon, idOf(given), 'schedules'),
    ),
    tenant.provide(GOAL_SERVICES.stopGoalLoop, (given, addon) =>
      cancel(addon, LOOP_PREFIX + idOf(given), 'watches'),
    ),
  ]
}

/**
 * Keeps an active job that is asked for again unchanged, so that one made in `start()` is not put
 * off by every restart. A job with a time of its own is kept only if that is the same too.
 */
function ensure<Kind extends Job>(jobs: Kind[], job: Kind): Kind {
  const timeOf = ({ at, deadline }: Job & { at?: string; deadline?: string }): unknown =>
    at ?? deadline
  const same = jobs.find(({ id, digest }) => id === job.id && digest === job.digest)
  return same?.status === 'active' && timeOf(same) === timeOf(job) ? same : put(jobs, job)
}

function idOf({ id }: Named): string {
  if (typeof id === 'string') return id
  throw invalid('The id to cancel is not text', 'Pass the id, not the object that has it.')
}
