import type { Lifecycle } from './lifecycle.js'
import type { TenantParts } from './parts.js'

/** Makes a change that may alter the policy, then stops what it blocks and restores what it frees. */
export async function followPolicy(
  parts: TenantParts,
  lifecycle: Lifecycle,
  change: () => Promise<void>,
): Promise<void> {
  const { library, gate } = parts
  const blocked = (): string[] => library.all.map(({ id }) => id).filter((id) => gate.refusal(id))
  const before = new Set(blocked())
  await change()
  const after = new Set(blocked())
  await stopBlocked(
    parts,
    lifecycle,
    [...after].filter((id) => !before.has(id)),
  )
  for (const id of before)
    if (!after.has(id)) await lifecycle.inTurn(id, () => lifecycle.resume(id))
}

/** Stops those of these add-ons that the policy blocks. */
export async function stopBlocked(
  { kernel, gate }: TenantParts,
  lifecycle: Lifecycle,
  ids: readonly string[],
): Promise<void> {
  const barred = ids.filter((id) => gate.refusal(id))
  // One that has not started must not be started just to hear that it, or another, is disabled.
  const idle = barred.map((id) => kernel.slots.get(id)).filter((slot) => slot?.phase !== 'active')
  await Promise.all(idle.map((slot) => slot?.stop('disable')))
  for (const id of barred) await lifecycle.stop(id)
}
