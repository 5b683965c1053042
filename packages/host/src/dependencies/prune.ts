import { rename, rm } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import type { Paths } from '../home.js'
import { entriesOf, removeEmptyFolders } from '../storage/files.js'
import { uniqueName } from '../storage/write-atomic.js'
import { HOLDS, isHeld } from './holds.js'
import { type Packages, packagesRoot } from './packages.js'

/**
 * Deletes an add-on's packages, but for those in `keep` (for any Node) and those that a live process
 * is installing or running. It never fails: what resists is left for the next time.
 */
export async function prunePackages(
  paths: Pick<Paths, 'home'>,
  id: string,
  keep: readonly (Packages | undefined)[],
): Promise<void> {
  const root = packagesRoot(paths, id)
  try {
    const entries = [...entriesOf(root), ...entriesOf(join(root, HOLDS))]
    for (const name of new Set(entries.map((entry) => entry.name))) {
      if (name === HOLDS) continue
      const dir = join(root, name)
      const kept = keep.some((packages) => packages && name.startsWith(`${packages.digest}-node`))
      if (!(await isHeld(dir, kept)) && !kept) await discard(dir).catch(() => {})
    }
  } catch {
    // Litter is in nobody's way.
  }
  await removeEmptyFolders(root, paths.home)
}

// It is renamed first, so that a half-deleted folder is never taken for a whole one.
async function discard(dir: string): Promise<void> {
  const trash = join(dirname(dir), `.trash-${uniqueName()}`)
  await rename(dir, trash)
  if (await isHeld(dir)) await rename(trash, dir)
  else await rm(trash, { recursive: true, force: true, maxRetries: 3 })
}
