import { isDeepStrictEqual } from 'node:util'
import { isRecord } from '@addons/core/internal'
import {
  VERIFIER_POINT,
  type Verdict,
  WATCH_HOOK_POINT,
  type WatchHooks,
} from '@addons/plugin/goals'
import { redactedJson } from '../common/redact.js'
import {
  changeLedger,
  current,
  finish,
  isLoop,
  type Ledger,
  type StoredWatch,
  showWatch,
} from './ledger.js'
import { assertSmall, invalid, LIMITS } from './limits.js'
import { attempt, ownContributions, type Run, report, runPrompt } from './run.js'
import { iso, nextInterval } from './times.js'

type Hook = keyof WatchHooks

/** Checks a watch that is due, unless another host has claimed that check. */
export async function fireWatch(run: Run, due: StoredWatch): Promise<void> {
  const claimed = await changeLedger(run.tenant, run.addon, ({ watches }) => {
    const watch = current(watches, due)
    if (run.signal.aborted || !watch?.next_at || watch.next_at !== due.next_at) return undefined
    const next = nextInterval(Date.parse(watch.next_at), watch.interval)
    watch.next_at = iso(watch.deadline ? Math.min(next, Date.parse(watch.deadline)) : next)
    return watch
  })
  if (claimed) await check(run, claimed)
}

/** Asks the verifier, stores what follows from its answer, and only then tells the add-on. */
export async function check(run: Run, asked: StoredWatch): Promise<void> {
  const isLate = asked.deadline !== undefined && Date.parse(asked.deadline) <= Date.now()
  let verdict: Verdict | undefined
  const error = await attempt(run, async () => {
    if (!isLate) verdict = await verify(run, asked)
  })
  report(run, asked, error)
  const outcome = await changeLedger(run.tenant, run.addon, (ledger) => {
    const watch = current(ledger.watches, asked)
    if (run.signal.aborted || watch?.status !== 'active') return undefined
    if (!isLate) Object.assign(watch, { checks: watch.checks + 1, error })
    const heard = isLate ? 'onExpired' : judge(watch, verdict)
    const hook = isLoop(watch) && heard !== 'onMet' && isSpent(ledger, watch) ? 'onExpired' : heard
    if (hook === 'onExpired') retire(ledger, watch, 'expired')
    if (hook === 'onMet' && !watch.repeat) retire(ledger, watch, 'met')
    return hook && { hook, watch }
  })
  if (outcome) await announce(run, outcome.hook, outcome.watch)
}

async function verify(run: Run, { verifier, args = {} }: StoredWatch): Promise<Verdict> {
  const mounted = ownContributions<{ name: string }>(run, VERIFIER_POINT).find(
    ({ data }) => data.name === verifier,
  )
  if (!mounted) throw invalid(`${run.addon} has no verifier "${verifier}"`, 'Cancel the watch.')
  const answer = await mounted.invoke(args, { signal: run.signal })
  const { met, reason, evidence } = isRecord(answer) ? answer : ({ met: answer } as Verdict)
  if (typeof met !== 'boolean') {
    throw invalid(
      `The verifier "${verifier}" gave neither a boolean nor { met: boolean }`,
      'Return one of them.',
    )
  }
  const verdict = { met, reason, evidence }
  assertSmall(`The answer of the verifier "${verifier}"`, verdict, LIMITS.verdictChars)
  // Through JSON, so that it compares equal to its stored self.
  return JSON.parse(redactedJson(run.tenant, verdict))
}

/** Notes a check's result, and gives the hook that it calls for. A failed check changes nothing. */
function judge(watch: StoredWatch, verdict: Verdict | undefined): Hook | undefined {
  const { last, trigger } = watch
  const isNew = verdict !== undefined && !(last && isSame(last, verdict))
  watch.last = verdict ?? last
  watch.unchanged = isNew ? 0 : watch.unchanged + 1
  if (trigger === 'change') {
    if (isNew && last) return 'onChanged'
  } else if (watch.last?.met) return last?.met ? undefined : 'onMet'
  return watch.unchanged === watch.stall_after ? 'onStalled' : undefined
}

function isSame(one: Verdict, other: Verdict): boolean {
  const shown = ({ met, evidence, reason }: Verdict): unknown => [met, evidence ?? reason]
  return isDeepStrictEqual(shown(one), shown(other))
}

/** Whether a goal loop has had all its turns. */
function isSpent({ schedules }: Ledger, { id }: StoredWatch): boolean {
  return !schedules.some((schedule) => schedule.id === id && schedule.status === 'active')
}

function retire(ledger: Ledger, watch: StoredWatch, status: 'met' | 'expired'): void {
  finish(watch, status)
  const turns = isLoop(watch) && ledger.schedules.find(({ id }) => id === watch.id)
  if (turns) finish(turns, 'done')
}

async function announce(run: Run, hook: Hook, watch: StoredWatch): Promise<void> {
  const { signal } = run
  const steps = ownContributions<{ hears: Hook[] }>(run, WATCH_HOOK_POINT)
    .filter(({ data }) => data.hears.includes(hook))
    .map((mounted) => () => mounted.invoke({ hook, watch: showWatch(watch) }, { signal }))
  const { run_prompt } = watch
  if (run_prompt && (hook === 'onMet' || hook === 'onChanged')) {
    steps.push(() => runPrompt(run, run_prompt, watch))
  }
  for (const step of steps) {
    const error = await attempt(run, step)
    if (!error) continue
    report(run, watch, error)
    await changeLedger(run.tenant, run.addon, ({ watches }) => {
      Object.assign(current(watches, watch) ?? {}, { error })
    })
  }
}
