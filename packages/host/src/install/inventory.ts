import { API_LEVEL, TYPE_FOLDERS } from '@addons/core'
import type { AppInfo } from '@addons/core/manifest'
import type { Paths } from '../home.js'
import { lazy } from '../lazy.js'
import type { Installed } from '../registry/installed.js'
import type { Journal } from '../registry/journal.js'
import { type Folders, locate, locateAll } from '../registry/locations.js'
import type { Registry } from '../registry/registry.js'
import type { Workspaces } from '../registry/workspace.js'
import { FindingsCache } from './findings-cache.js'
import { Inspector } from './inspector.js'

const importPins = lazy(() => import('../sources/pins.js'))

/** The home that an inventory covers, and the app that looks at it. */
export interface InventoryOptions {
  journal: Journal
  sdkVersion: string
  /** The app's own add-on types, each with its folder. */
  types?: Record<string, string>
  app?: AppInfo
}

/** What an inventory shares with the installer. */
export interface InventoryParts {
  paths: Paths
  folders: Folders
  app: AppInfo | undefined
  journal: Journal
  workspaces: Workspaces
  inspector: Inspector
  cache: FindingsCache
}

/** The add-ons in a home. While nothing has changed it loads no heavy module, and writes nothing. */
export class Inventory {
  readonly parts: InventoryParts

  constructor({ journal, sdkVersion, types, app }: InventoryOptions) {
    const { store, workspaces } = journal
    const { paths } = journal.place
    const folders = { root: paths.addons, types: { ...TYPE_FOLDERS, ...types } }
    // Apps that share a home each have a record, or each start would undo the other's.
    const key = app ? `cache/inventory-${app.name}` : 'cache/inventory'
    const basis = JSON.stringify([sdkVersion, API_LEVEL, app?.version, types ?? {}])
    const cache = new FindingsCache(store, key, basis)
    const inspector = new Inspector(paths, folders, app, cache)
    this.parts = { paths, folders, app, journal, workspaces, inspector, cache }
  }

  /**
   * Every add-on, by type and then id, after clearing up behind any killed process. A second folder
   * with an id that is taken is listed too, with `E_DUPLICATE_ID` as its problem.
   */
  async scan(): Promise<Installed[]> {
    const { folders, journal, workspaces, inspector, cache } = this.parts
    const all = await journal.read(async (registry) => {
      const locations = locateAll(folders, registry)
      const found = await inspector.inspectAll(locations)
      cache.keepOnly(locations)
      return found
    })
    await workspaces.sweep()
    await cache.save()
    return all.sort((a, b) => compare(a.type, b.type) || compare(a.id, b.id))
  }

  /** One add-on, as it is now. */
  find(id: string): Promise<Installed | undefined> {
    return this.parts.journal.read((registry) => findIn(this.parts, registry, id))
  }

  /** Hashes a pinned add-on's files, and throws `E_PIN_MISMATCH` if they have changed. */
  async verify({ id, dir, source, digest, digestWithoutLitter }: Installed): Promise<void> {
    if (digest === undefined) return
    const { installedContents, pinnedContents } = await importPins()
    if (source === 'manual') await pinnedContents(dir, [digest])
    else await installedContents(id, dir, digestWithoutLitter ?? digest)
  }
}

/** The add-on `id`, for one who knows that `registry` is the latest. */
export async function findIn(
  { folders, inspector }: InventoryParts,
  registry: Registry,
  id: string,
): Promise<Installed | undefined> {
  const found = await inspector.inspectAll(locate(folders, registry, id))
  return found.find(({ problem }) => !problem) ?? found[0]
}

function compare(a: string, b: string): number {
  return a < b ? -1 : Number(a > b)
}
