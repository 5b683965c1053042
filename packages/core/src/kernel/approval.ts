import type { ApprovalRequest, Approve } from '../command.js'
import { type CallContext, detached } from '../context.js'
import { AddonError } from '../errors.js'
import { untilAborted } from '../until-aborted.js'
import { cancelled } from './running-call.js'

type Answer = Awaited<ReturnType<Approve>>

/** The unanswered questions of each queue, oldest first. One that fails counts as a no. */
const unanswered = new WeakMap<object, Set<{ name: string; answer: Promise<Answer> }>>()
const queued = new WeakSet<Approve>()

/** Makes parallel calls wait for `approve`, so that a person gets one question of a `queue` at a time. */
export function oneAtATime(approve: Approve, signal?: AbortSignal, queue: object = {}): Approve {
  // A call within a call may share its queue, and would then wait for itself.
  if (queued.has(approve)) return approve
  const inTurn: Approve = (request) => {
    const { name } = request
    const questions = unanswered.get(queue) ?? new Set()
    const earlier = [...questions]
    const ask = async (): Promise<Answer> => {
      await earlier.at(-1)?.answer
      // An "always" also answers those about its command that were already waiting.
      const twin = await earlier.findLast((question) => question.name === name)?.answer
      if (signal?.aborted) return false
      return twin === 'always' ? twin : untilAborted(signal, () => approve(request))
    }
    const answer = ask().finally(() => questions.delete(question))
    const question = { name, answer: answer.catch(() => false) }
    unanswered.set(queue, questions.add(question))
    return answer
  }
  queued.add(inTurn)
  return inTurn
}

/** Stands in where the app has given no `approve`. */
export function nobody({ name, addon }: ApprovalRequest): never {
  throw new AddonError('E_NOT_APPROVED', `${name} is destructive, and nobody can approve it`, {
    hint: 'It did not run. To allow such calls, the app must pass an approve function.',
    addon,
  })
}

/** The `approve` of some options, else the inherited one. An explicit `undefined` means nobody. */
export function approverOf(
  options: { approve?: Approve },
  inherited: { approve: Approve },
): Approve {
  return 'approve' in options ? (options.approve ?? nobody) : inherited.approve
}

/**
 * Gives the answer, if it lets a destructive call run. `own` is the call's signal. While the person thinks, the
 * clocks of the call, and of all that wait for it, stand still.
 */
export async function assertApproved(
  request: ApprovalRequest,
  context: CallContext,
  own: AbortSignal,
): Promise<true | 'always'> {
  const { name, addon } = request
  const waiting: CallContext[] = []
  for (let call: CallContext | undefined = context; call; call = call.parent) waiting.push(call)
  const signal = AbortSignal.any([own, ...waiting.flatMap((call) => call.signal ?? [])])
  for (const { limit } of waiting) limit?.pause()
  try {
    const answer = await untilAborted(signal, () => detached(() => context.approve(request)))
    if (answer === true || answer === 'always') return answer
  } catch (error) {
    throw signal.aborted ? cancelled(name) : error
  } finally {
    for (const { limit } of waiting) limit?.resume()
  }
  throw new AddonError('E_NOT_APPROVED', `The user did not approve ${name}`, {
    hint: 'It did not run. Do not call it again unless the user asks.',
    addon,
  })
}
