import { changeLedger, current, finish, isLoop, readLedger, type StoredSchedule } from './ledger.js'
import { attempt, type Run, report, runPrompt } from './run.js'
import { nextRun } from './times.js'
import { check } from './watches.js'

/** Runs a schedule that is due, unless another host has claimed that run. */
export async function fireSchedule(run: Run, due: StoredSchedule): Promise<void> {
  // A goal that was reached since its last check needs no further turn.
  await checkGoal(run, due)
  if (!(await claim(run, due))) return
  const { prompt } = due
  const error = await attempt(run, () =>
    prompt ? runPrompt(run, prompt, due) : runCommand(run, due),
  )
  report(run, due, error)
  await changeLedger(run.tenant, run.addon, ({ schedules }) => {
    Object.assign(current(schedules, due) ?? {}, { error })
  })
  await checkGoal(run, due)
}

/** Moves the schedule on before it runs, so that no crash or other host can repeat the run. */
async function claim(run: Run, due: StoredSchedule): Promise<boolean> {
  const next = await nextRun(due, Date.parse(due.next_at as string))
  return changeLedger(run.tenant, run.addon, ({ schedules }) => {
    const schedule = current(schedules, due)
    if (run.signal.aborted || !schedule || schedule.next_at !== due.next_at) return false
    schedule.runs++
    schedule.next_at = next
    if (!next || schedule.runs === schedule.max_turns) finish(schedule, 'done')
    return true
  })
}

async function checkGoal(run: Run, schedule: StoredSchedule): Promise<void> {
  if (!isLoop(schedule)) return
  const { watches } = await readLedger(run.tenant, run.addon)
  const watch = watches.find(({ id }) => id === schedule.id)
  if (watch?.status === 'active') await check(run, watch)
}

async function runCommand(run: Run, { command, args = {} }: StoredSchedule): Promise<unknown> {
  const { tenant, addon, signal } = run
  return tenant.call(`${addon}/${command}`, args, { signal, caller: 'schedule' })
}
