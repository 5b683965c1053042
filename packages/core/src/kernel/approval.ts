import type { ApprovalRequest, Approve } from '../command.js'
import { type CallContext, detached } from '../context.js'
import { AddonError } from '../errors.js'
import { untilAborted } from '../until-aborted.js'
import { cancelled } from './running-call.js'

/** The latest question of each queue. */
const latest = new WeakMap<object, Promise<unknown>>()
const queued = new WeakSet<Approve>()

/** Makes parallel calls wait for `approve`, so that a person gets one question of a `queue` at a time. */
export function oneAtATime(approve: Approve, signal?: AbortSignal, queue: object = {}): Approve {
  // A call within a call may share its queue, and would then wait for itself.
  if (queued.has(approve)) return approve
  const inTurn: Approve = (request) => {
    const ask = async (): Promise<boolean> =>
      !signal?.aborted && untilAborted(signal, () => approve(request))
    const answer = (latest.get(queue) ?? Promise.resolve()).then(ask, ask)
    latest.set(queue, answer)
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
 * Resolves if a destructive call may run. `own` is the call's signal. While the person thinks, the
 * clocks of the call, and of all that wait for it, stand still.
 */
export async function assertApproved(
  request: ApprovalRequest,
  context: CallContext,
  own: AbortSignal,
): Promise<void> {
  const { name, addon } = request
  const waiting: CallContext[] = []
  for (let call: CallContext | undefined = context; call; call = call.parent) waiting.push(call)
  const signal = AbortSignal.any([own, ...waiting.flatMap((call) => call.signal ?? [])])
  for (const { limit } of waiting) limit?.pause()
  try {
    if ((await untilAborted(signal, () => detached(() => context.approve(request)))) === true)
      return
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
