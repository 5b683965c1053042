import { AddonError } from '../errors.js'
import { cancelled } from '../kernel/running-call.js'
import type { ApprovalRequest, Approve } from './types.js'

/** Makes parallel calls queue for `approve`, so that a person gets one question at a time. */
export function oneAtATime(approve: Approve, signal?: AbortSignal): Approve {
  let last: Promise<unknown> = Promise.resolve()
  return (request) => {
    const answer = last.then(() => !signal?.aborted && approve(request))
    last = answer.catch(() => {})
    return answer
  }
}

/** Resolves if the call may run. */
export async function assertApproved(
  request: ApprovalRequest,
  approve: Approve | undefined,
  signal: AbortSignal | undefined,
): Promise<void> {
  const { name, addon } = request
  if (!approve) {
    throw new AddonError('E_NOT_APPROVED', `${name} is destructive, and nobody can approve it`, {
      hint: 'It did not run. To allow such calls, the app must pass an approve function.',
      addon,
    })
  }
  if (signal?.aborted) throw cancelled(name)
  let cancel = (): void => {}
  const answer = await new Promise((resolve, reject) => {
    cancel = () => reject(cancelled(name))
    signal?.addEventListener('abort', cancel)
    Promise.resolve(approve(request)).then(resolve, reject)
  }).finally(() => signal?.removeEventListener('abort', cancel))
  if (answer === true) return
  throw new AddonError('E_NOT_APPROVED', `The user did not approve ${name}`, {
    hint: 'It did not run. Do not call it again unless the user asks.',
    addon,
  })
}
