import { AddonError, isAddonError } from '@addons/core'
import { messageOf, untilAborted } from '@addons/core/internal'
import type { Kernel, SettingChange, Slot } from '@addons/core/internal/kernel'
import { trialRegistration } from './registration.js'
import type { Candidate, Supervisor } from './supervisor.js'

/** A version that is to be started before it is installed. */
export interface Trial extends Candidate {
  /** Hears what it declares, and gives the settings that will be stored with it. */
  onLoad(declaration: Slot['declaration']): SettingChange[]
}

/**
 * Starts versions that are not installed yet, and stops them again. Only if they start is `commit`
 * called. Unless that gives a result, the versions that were in use run on.
 */
export async function tryBefore<T>(
  supervisor: Supervisor,
  trials: readonly Trial[],
  commit: () => Promise<T | undefined>,
  signal?: AbortSignal,
): Promise<T | undefined> {
  const { kernel, profile } = supervisor
  // An add-on that may never be installed must not keep command names from others.
  const newcomers = trials
    .map(({ entry }) => entry.id)
    .filter((id) => !supervisor.slot(id) && !profile.holds(id))
  const slots: Slot[] = []
  try {
    for (const { entry, grant, onLoad } of trials) {
      signal?.throwIfAborted()
      const registration = trialRegistration(supervisor, entry, grant)
      registration.transient ||= newcomers.includes(entry.id)
      const slot = await kernel.load(registration)
      slots.push(slot)
      slot.assume(onLoad(slot.declaration))
    }
  } catch (error) {
    for (const slot of slots) await slot.stop('disable')
    throw error
  }
  const replaced = slots.map(({ id }) => supervisor.slot(id))
  let result: T | undefined
  try {
    // All stand in at once, for a bundle's members may need one another.
    await kernel.standIn(slots, async () => {
      await Promise.all(slots.map((slot) => slot.name()))
      for (const [index, slot] of slots.entries()) {
        const old = replaced[index]
        // A new add-on that waits for its first use has no start() of its own, and replaces nothing.
        if (old || slot.eager) await startInPlaceOf(kernel, slot, old, signal)
      }
    })
    result = await commit()
    return result
  } finally {
    for (const id of newcomers) kernel.names.forget(id)
    if (!result) for (const { id } of slots) if (!kernel.closed) await kernel.renew(id)
  }
}

/**
 * A host that has not started may share the machine with one that has. So a failure that the installed
 * version meets too, as when a server holds its port, does not hold up the change.
 */
async function startInPlaceOf(
  kernel: Kernel,
  slot: Slot,
  old: Slot | undefined,
  signal: AbortSignal | undefined,
): Promise<void> {
  const { id } = slot
  const start = async (run: Slot): Promise<void> => {
    if (run.usable || run.error) await untilAborted(signal, () => run.activate())
  }
  try {
    await start(slot)
  } catch (error) {
    if (!isAddonError(error) || !old || kernel.started || kernel.closed) throw error
    signal?.throwIfAborted()
    const oldFailure = await kernel
      .load({ ...old.registration, declaration: undefined })
      .then((again) => kernel.standIn([again], () => start(again)))
      .catch(messageOf)
    if (oldFailure !== error.message) {
      throw new AddonError(error.code, error.message, {
        hint: `The installed version stays. The new one is taken only while ${id} is off.`,
        fixes: [{ action: 'disable', addon: id }],
        addon: id,
        cause: error,
      })
    }
    const warning = `The new version does not start here, but nor does the version that it replaces: ${error.message}`
    kernel.reporter.log('warn', warning, id)
  }
}
