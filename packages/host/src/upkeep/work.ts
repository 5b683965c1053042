import { AddonError, type ErrorData, isAddonError, messageOf, suggest } from '@addons/core/internal'
import type { LibraryOptions } from '../artifacts/library.js'
import type { Catalogs } from '../catalog/catalogs.js'
import type { CatalogSettings } from '../catalog/types.js'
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

/** The add-ons in the home as they are now, in the order of their ids; or only the one named. */
export async function installedAddons(
  { supervisor }: UpkeepContext,
  id?: string,
): Promise<AddonFiles[]> {
  const found = await supervisor.library.scanner.scan()
  const all = found.filter(({ problem }) => problem?.code !== 'E_DUPLICATE_ID')
  if (id === undefined) return all.sort(byId)
  const named = all.filter((addon) => addon.id === id)
  if (named.length > 0) return named.slice(-1)
  if (supervisor.library.find(id) && !supervisor.library.find(id)?.installed) {
    throw new AddonError('E_NOT_INSTALLED', `${id} is part of the app, not of the home`, {
      hint: 'It and its packages are updated with the app.',
    })
  }
  const ids = all.map((addon) => addon.id)
  throw new AddonError('E_NOT_INSTALLED', `No add-on "${id}" is installed`, {
    hint: suggest(String(id), ids),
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

export function byId(a: { id: string }, b: { id: string }): number {
  return a.id < b.id ? -1 : Number(a.id > b.id)
}
