import { own } from '@addons/core/internal'
import { prunePackages } from '../dependencies/holds.js'
import { type Packages, packagesRoot } from '../dependencies/packages.js'
import { exists } from '../files.js'
import type { Journal } from './journal.js'

/**
 * Deletes the packages that neither the current nor the kept version of each id uses. Beside an id
 * are the packages that were just installed for it, and are no longer waited for.
 */
export async function prune(
  { journal }: { journal: Journal },
  touched: Iterable<readonly [id: string, fresh?: Packages]>,
): Promise<void> {
  const { paths } = journal.place
  const concerned = [...touched].filter(([id]) => exists(packagesRoot(paths, id)))
  if (concerned.length === 0) return
  await journal
    .hold(async ({ items }) => {
      for (const [id, fresh] of concerned) {
        const item = own(items, id)
        const keep = [item?.packages, item?.previous?.packages]
        // Naming them once as kept ends the hold that their install took.
        if (fresh) await prunePackages(paths, id, [...keep, fresh])
        await prunePackages(paths, id, keep)
      }
    })
    // What stays is in nobody's way, and goes with the next change.
    .catch(() => {})
}
