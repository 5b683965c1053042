import { isAddonError, isAddonId } from '@addons/core/internal'
import type { Source } from '../sources/source.js'
import { Change, type ChangeRequest } from './change.js'
import { rememberOrigin } from './takeover.js'
import type { ChangeOptions, InstallOutcome, UninstallOptions } from './types.js'
import { releasingUploads } from './uploads.js'
import { assertInHome, installerOf, type UpkeepContext } from './work.js'

/** Installs or updates one add-on, or all the members of a bundle. */
export function install(
  context: UpkeepContext,
  source: string | Source,
  options: ChangeRequest,
): Promise<InstallOutcome> {
  const { supervisor } = context
  return releasingUploads(supervisor.library, () =>
    new Change(context, options).make((hooks) => installerOf(context).install(source, hooks)),
  )
}

/** Swaps an add-on with the version that it replaced, so that a second rollback goes forward. */
export async function rollback(
  context: UpkeepContext,
  id: string,
  options: ChangeOptions,
): Promise<InstallOutcome> {
  assertInHome(context, id)
  const change = new Change(context, { ...options, force: true, isSourceAgreed: true })
  return change.make((hooks) => installerOf(context).rollback(id, hooks))
}

export function uninstall(
  context: UpkeepContext,
  id: string,
  { purge }: UninstallOptions,
): Promise<void> {
  const { supervisor } = context
  const { library, profile } = supervisor
  return supervisor.inTurn(id, async () => {
    assertInHome(context, id)
    // It stops while its files are still there, and holds none of them open when they go.
    await supervisor.stop(id)
    const removed = isAddonId(id) ? await library.scanner.find(id) : undefined
    let absence: unknown
    try {
      await releasingUploads(library, () => installerOf(context).uninstall(id))
    } catch (error) {
      if (!(purge && isAddonId(id) && isAddonError(error, 'E_NOT_INSTALLED'))) {
        await supervisor.reconcile(id).catch(() => {})
        throw error
      }
      absence = error
    }
    library.drop(id)
    await supervisor.applyRevocations()
    if (!purge && removed) await rememberOrigin(context, removed)
    if (!purge) return profile.enabled(id) ? profile.setEnabled(id, false) : undefined
    const found = await (await import('./purge.js')).purge(context, id)
    if (absence && !found) throw absence
  })
}
