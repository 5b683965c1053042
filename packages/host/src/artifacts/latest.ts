import { AddonError, type Backend, own } from '@addons/core'
import type { Registry } from '../registry/registry.js'
import { generationOf } from '../registry/view.js'
import { type HomeEntry, homeEntry } from './entry.js'
import type { Library } from './library.js'

/**
 * Opens an installed add-on as the home has it now, which another process may have changed since
 * `entry` was read. `generation` is the one that consent was given for.
 */
export async function openLatest(
  library: Library,
  entry: HomeEntry,
  generation: number,
  open: (entry: HomeEntry) => Promise<Backend>,
): Promise<Backend> {
  for (;;) {
    const registry = await library.registry.peek()
    if (generationOf(registry.generations, entry.id) > generation) throw uninstalled(entry.id)
    const found = isReplaced(entry, registry) ? await library.inventory.find(entry.id) : undefined
    // What was found may be of a later generation than the one just checked.
    if (found && (await hasMoved(library, registry))) continue
    try {
      return await open(found ? homeEntry(found) : entry)
    } catch (error) {
      if (!(await hasMoved(library, registry))) throw error
    }
  }
}

function isReplaced({ id, installed }: HomeEntry, { items }: Registry): boolean {
  const item = own(items, id)
  if (!item) return false
  const samePackages = JSON.stringify(item.packages) === JSON.stringify(installed.packages)
  return !samePackages || (item.linked ? !installed.linked : item.sha256 !== installed.digest)
}

async function hasMoved(library: Library, since: Registry): Promise<boolean> {
  return (await library.registry.peek()).revision !== since.revision
}

function uninstalled(id: string): AddonError {
  return new AddonError('E_NOT_INSTALLED', `${id} has been uninstalled since it was enabled`, {
    hint: `If it is installed again, run: addons enable ${id}`,
    addon: id,
  })
}
