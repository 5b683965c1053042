import { AddonError, isAddonError, isAddonId, messageOf } from '@addons/core/internal'
import { homeEntry } from '../artifacts/entry.js'
import type { Packages } from '../dependencies/packages.js'
import { Installer } from '../install/installer.js'
import type { Source } from '../sources/source.js'
import { Change } from './change.js'
import type { ChangeOptions, InstallOptions, InstallOutcome, UninstallOptions } from './types.js'
import { releasingUploads, type Upload, withUpload } from './uploads.js'
import type { UpkeepContext } from './work.js'

/** Installs or updates one add-on, or all the members of a bundle. */
export function install(
  context: UpkeepContext,
  source: string | Source,
  options: InstallOptions,
): Promise<InstallOutcome> {
  const { supervisor } = context
  return releasingUploads(supervisor.library, () =>
    new Change(supervisor, options).make((hooks) => installerOf(context).install(source, hooks)),
  )
}

export function upload(
  context: UpkeepContext,
  zip: Upload,
  options: InstallOptions,
): Promise<InstallOutcome> {
  return withUpload(context.supervisor.library, zip, (path) => install(context, path, options))
}

/** Swaps an add-on with the version that it replaced, so that a second rollback goes forward. */
export async function rollback(
  context: UpkeepContext,
  id: string,
  options: ChangeOptions,
): Promise<InstallOutcome> {
  assertInHome(context, id, 'rolled back')
  const installer = installerOf(context)
  const current = await installer.get(id)
  // The operator has already agreed to the kept version's source.
  const change = new Change(context.supervisor, { ...options, force: true })
  return change.make((hooks) => installer.rollback(current, hooks))
}

/** Records that an add-on uses these installed packages, and runs it with them if it is enabled. */
export function setPackages(
  context: UpkeepContext,
  id: string,
  packages: Packages | undefined,
): Promise<void> {
  const { supervisor } = context
  return supervisor.inTurn(id, async () => {
    const entry = homeEntry(await installerOf(context).setPackages(id, packages))
    supervisor.library.put(entry)
    await supervisor.adopt([entry])
  })
}

export function uninstall(
  context: UpkeepContext,
  id: string,
  { purge }: UninstallOptions,
): Promise<void> {
  const { supervisor } = context
  const { library, profile } = supervisor
  return supervisor.inTurn(id, async () => {
    assertInHome(context, id, 'uninstalled')
    // It stops while its files are still there, and holds none of them open when they go.
    await supervisor.stop(id)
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
    if (!purge) return profile.enabled(id) ? profile.setEnabled(id, false) : undefined
    const found = await (await import('./purge.js')).purge(context, id)
    if (absence && !found) throw absence
  })
}

function installerOf({ supervisor, options, catalogs }: UpkeepContext): Installer {
  const { library, kernel } = supervisor
  const onStaleLock = (error: unknown): void =>
    kernel.reporter.log('warn', `addons.lock does not show this change yet: ${messageOf(error)}`)
  return new Installer(library.scanner, { ...options, onStaleLock }, catalogs)
}

function assertInHome({ supervisor }: UpkeepContext, id: string, what: string): void {
  const entry = supervisor.library.find(id)
  if (!entry || entry.installed) return
  throw new AddonError('E_NOT_INSTALLED', `${id} is part of the app, and cannot be ${what}`, {
    fixes: [{ action: 'disable', addon: id }],
  })
}
