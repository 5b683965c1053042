import { mkdir, rename, rm, utimes, writeFile } from 'node:fs/promises'
import { basename, dirname, join } from 'node:path'
import type { Paths } from '../home.js'
import { claimIn, HEARTBEAT_MS, stands } from '../storage/claim.js'
import { entriesOf, removeEmptyFolders } from '../storage/files.js'
import { uniqueName } from '../storage/write-atomic.js'
import { type Packages, packagesRoot } from './packages.js'

/** The folder, beside the sets of packages, in which processes say which of them they need. */
const HOLDS = '.holds'

/**
 * Keeps `dir`, which need not exist yet, from being pruned while this process lives. An `install`
 * lasts until the registry refers to the folder, and a `use` until it is released.
 */
export async function hold(dir: string, purpose: 'install' | 'use'): Promise<() => Promise<void>> {
  const folder = join(holdsOf(dir), `${purpose}-${uniqueName()}`)
  for (let attempt = 1; ; attempt++) {
    try {
      await mkdir(folder, { recursive: true })
      const file = join(folder, await claimIn(dirname(dir)))
      await writeFile(file, '')
      const heartbeat = setInterval(() => {
        utimes(file, new Date(), new Date()).catch(() => clearInterval(heartbeat))
      }, HEARTBEAT_MS).unref()
      return () => {
        clearInterval(heartbeat)
        return release(dir, folder).catch(() => {})
      }
    } catch (error) {
      // A prune may take the folder while it is still empty.
      if (attempt === 3) throw error
    }
  }
}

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

/** Whether a live process needs `dir`. It clears other holds, and with `committed` an install's. */
async function isHeld(dir: string, committed = false): Promise<boolean> {
  let held = false
  for (const { name } of entriesOf(holdsOf(dir))) {
    const folder = join(holdsOf(dir), name)
    const [claim] = entriesOf(folder)
    const isOver = !claim || (committed && name.startsWith('install-'))
    if (!isOver && (await stands(join(folder, claim.name), await claimIn(dirname(dir)))))
      held = true
    else await release(dir, folder)
  }
  return held
}

function holdsOf(dir: string): string {
  return join(dirname(dir), HOLDS, basename(dir))
}

async function release(dir: string, folder: string): Promise<void> {
  await rm(folder, { recursive: true, force: true })
  await removeEmptyFolders(holdsOf(dir), dirname(dir))
}
