import {
  failureOf,
  type GateDecision,
  type GateRequest,
  type RunOptions,
  type WorkflowRun,
} from '@addons/features/workflows'
import { approver } from './chat/approve.js'
import { withDetails } from './outcome.js'
import type { Session } from './session.js'
import { withoutLastNewline } from './terminal/input.js'
import { ask } from './terminal/prompt.js'

/** How a run meets the terminal. `decided` holds the answers that were given as options. */
export function runOptions(
  session: Session,
  model: string | undefined,
  decided: ReadonlyMap<string, GateDecision> = new Map(),
): RunOptions {
  // Steps run side by side, and a terminal can hold one question.
  let last: Promise<unknown> = Promise.resolve()
  const inTurn = <T>(question: () => T | Promise<T>): Promise<T> => {
    const answer = last.then(question)
    last = answer.catch(() => {})
    return answer
  }
  const approve = approver(session)
  return {
    model,
    signal: session.signal,
    approve: (request) => inTurn(() => approve(request)),
    gate: (request) => decided.get(request.step) ?? inTurn(() => decide(session, request)),
    onStep(id, { status }) {
      if (status !== 'pending') void inTurn(() => session.note(`${id}: ${status}`))
    },
  }
}

async function decide(session: Session, request: GateRequest): Promise<GateDecision | undefined> {
  if (session.yes) return { action: 'approve' }
  session.note(`The step ${request.step} would tell ${request.subagent}:\n${request.prompt}`)
  while (session.interactive) {
    const answer = (await ask(session, '[a]pprove, [e]dit, [r]eject or decide [l]ater?'))?.trim()
    if (answer === undefined || /^l(ater)?$/i.test(answer)) break
    if (/^a(pprove)?$/i.test(answer)) return { action: 'approve' }
    if (/^r(eject)?$/i.test(answer)) return { action: 'reject' }
    const prompt = /^e(dit)?$/i.test(answer) ? await ask(session, 'The new prompt:') : undefined
    if (prompt?.trim()) return { action: 'edit', prompt }
  }
  return undefined
}

/** Prints a run's output, or throws why it has none. */
export function conclude(run: WorkflowRun, session: Session): WorkflowRun {
  const failure = failureOf(run)
  if (failure) throw withDetails(failure, run)
  session.print(withoutLastNewline(run.output ?? ''))
  return run
}
