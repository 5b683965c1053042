import { AddonError, type ErrorData, isAddonError, messageOf } from '@addons/core/internal'
import type { LibraryOptions } from '../artifacts/library.js'
import type { Catalogs } from '../catalog/catalogs.js'
import type { CatalogSettings } from '../catalog/types.js'
import { Installer } from '../install/installer.js'
import { compare, notInstalled } from '../install/scanner.js'
import type { AddonFiles } from '../registry/addon-files.js'
import type { Storage } from '../storage/storage.js'
import type { Supervisor } from '../supervisor/supervisor.js'
import type { InstallOptions, UpkeepOptions } from './types.js'

/** What upkeep needs of the host. */
export interface UpkeepContext {
  /** The operator's. */
  supervisor: Supervisor
  /** Those of the named tenants that are open, and so have their choices in memory too. */
  tenants(): Supervisor[]
  storage: Storage
  options: CatalogSettings & LibraryOptions
  catalogs: Catalogs
}

/** The pipeline that changes the host's home. */
export function installerOf({ supervisor, options, catalogs }: UpkeepContext): Installer {
  const { library, kernel } = supervisor
  const onStaleLock = (error: unknown): void =>
    kernel.reporter.log('warn', `addons.lock does not show this change yet: ${messageOf(error)}`)
  return new Installer(library.scanner, { ...options, onStaleLock }, catalogs)
}

/** The add-ons in the home as they are now, in the order of their ids; or only the one named. */
export async function installedAddons(context: UpkeepContext, id?: string): Promise<AddonFiles[]> {
  const found = await context.supervisor.library.scanner.scan()
  const all = found.filter(({ problem }) => problem?.code !== 'E_DUPLICATE_ID')
  if (id === undefined) return all.sort((a, b) => compare(a.id, b.id))
  const named = all.findLast((addon) => addon.id === id)
  if (named) return [named]
  assertInHome(context, id)
  throw notInstalled(id, all)
}

/** Refuses an add-on that came with the app. */
export function assertInHome({ supervisor }: UpkeepContext, id: string): void {
  const entry = supervisor.library.find(id)
  if (!entry || entry.installed) return
  throw new AddonError('E_NOT_INSTALLED', `${id} is part of the app, not of the home`, {
    hint: 'It and its packages are updated, and removed, with the app.',
    fixes: [{ action: 'disable', addon: id }],
  })
}

/** Does `task` for each in turn. A failure is that one's outcome; only cancelling stops the rest. */
export async function forEachAddon<Addon extends { id: string }, Outcome>(
  addons: readonly Addon[],
  { signal }: UpkeepOptions,
  task: (addon: Addon) => Promise<Outcome>,
  failed: (addon: Addon, error: ErrorData) => Outcome,
): Promise<Outcome[]> {
  const outcomes: Outcome[] = []
  for (const addon of addons) {
    signal?.throwIfAborted()
    try {
      outcomes.push(await task(addon))
    } catch (error) {
      signal?.throwIfAborted()
      const data: ErrorData = isAddonError(error)
        ? error.toJSON()
        : { code: 'E_UNCAUGHT', message: messageOf(error) }
      outcomes.push(failed(addon, { ...data, addon: addon.id }))
    }
  }
  return outcomes
}

/** The caller's options, and no others, for the install of one add-on. */
export function passOn(id: string, options: UpkeepOptions): InstallOptions {
  const { consent, allowScripts, signal, onProgress } = options
  return {
    consent,
    allowScripts,
    signal,
    onProgress: (progress) => onProgress?.({ ...progress, addon: id }),
  }
}
