import { join, resolve, sep } from 'node:path'
import { isAddonId, own } from '@addons/core/internal'
import { exists, isFolder, realPath } from '../files.js'
import { entriesOf } from '../storage/files.js'
import type { Item, Registry } from './registry.js'
import { stagedPath } from './workspace.js'

/** A folder that should hold an add-on. One without an `item` was copied there by hand. */
export interface Location {
  id: string
  type: string
  dir: string
  item?: Item
}

/** The `addons` folder, and the folder in it for each type. */
export interface Folders {
  root: string
  types: Readonly<Record<string, string>>
}

/** Where the version that an update replaced is kept, relative to `addons/`. */
export function keptPath(id: string): string {
  return `.previous/${id}`
}

/** Every location in a home. The registry's come first. */
export function locateAll(folders: Folders, registry: Registry): Location[] {
  const locations = Object.entries(registry.items).map(([id, item]) =>
    registered(folders, registry, id, item),
  )
  for (const [type, folder] of Object.entries(folders.types)) {
    const parent = join(folders.root, folder)
    for (const entry of entriesOf(parent)) {
      const id = entry.name
      if (!entry.isDirectory() || id.startsWith('.') || id === '__MACOSX') continue
      if (isUnclaimed(registry, id, folder)) locations.push({ id, type, dir: parent + sep + id })
    }
  }
  return locations
}

/** The locations that may hold the add-on `id`, found without listing the others. */
export function locate(folders: Folders, registry: Registry, id: string): Location[] {
  // Such a name may be a misnamed folder's, but is never made into a path.
  if (!isAddonId(id)) return locateAll(folders, registry).filter((location) => location.id === id)
  const item = own(registry.items, id)
  if (item) return [registered(folders, registry, id, item)]
  return Object.entries(folders.types)
    .filter(([, folder]) => isUnclaimed(registry, id, folder))
    .map(([type, folder]) => ({ id, type, dir: join(folders.root, folder, id) }))
    .filter(({ dir }) => isFolder(dir))
}

function isUnclaimed(registry: Registry, id: string, folder: string): boolean {
  if (registry.pending?.some((change) => change.id === id)) return false
  const item = own(registry.items, id)
  return item?.path !== `${folder}/${id}`
}

/** Where the files that `item` records are. */
export function registered(
  { root }: Folders,
  registry: Registry,
  id: string,
  item: Item,
): Location {
  const at = (dir: string): Location => ({ id, type: item.type, dir, item })
  if (item.linked) {
    const dir = resolve(realPath(root), item.path)
    const isThere = ['manifest.json', 'plugin.json'].some((name) => exists(join(dir, name)))
    return at(isThere ? dir : (item.linked_from ?? dir))
  }
  // Where a committed change cannot be finished, as on a read-only disk, it is read where it waits.
  const pending = registry.pending?.find((change) => change.id === id)
  const staged = pending && join(root, stagedPath(pending.workspace))
  return at(staged && exists(staged) ? staged : join(root, item.path))
}
