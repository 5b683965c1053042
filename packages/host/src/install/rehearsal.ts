import { AddonError, isAddonError } from '@addons/core'
import type { Kernel, Registration } from '@addons/core/kernel'

/**
 * Refuses a version that does not start, if the installed one does. Where neither does, the cause is
 * likely outside them, as with a port that a running server holds, and must not hold up an update.
 */
export async function rehearse(kernel: Kernel, next: Registration, version: string): Promise<void> {
  const { id } = next
  const current = kernel.slots.get(id)?.registration
  try {
    await kernel.rehearse(next)
  } catch (error) {
    if (!isAddonError(error) || !current || kernel.closed) throw error
    if (await kernel.rehearse(current).catch(() => false)) {
      const anyway = `The installed version starts, and stays. To take ${version} anyway, first run: addons disable ${id}`
      const hint = error.hint ? `${error.hint}\n${anyway}` : anyway
      throw new AddonError(error.code, error.message, { hint, addon: id, cause: error })
    }
    const warning = `${version} does not start here, but nor does the version that it replaces: ${error.message}`
    kernel.reporter.log('warn', warning, id)
  }
}
