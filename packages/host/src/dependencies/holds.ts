import { mkdir, rm, utimes, writeFile } from 'node:fs/promises'
import { basename, dirname, join } from 'node:path'
import { claimIn, HEARTBEAT_MS, stands } from '../storage/claim.js'
import { entriesOf, removeEmptyFolders } from '../storage/files.js'
import { uniqueName } from '../storage/write-atomic.js'

/** The folder, beside the sets of packages, in which processes say which of them they need. */
export const HOLDS = '.holds'

/** An `install` lasts until the registry refers to the folder; a `use` until it is released. */
export type Purpose = 'install' | 'use'

/** Keeps `dir`, which need not exist yet, from being pruned while this process lives. */
export async function hold(dir: string, purpose: Purpose): Promise<() => Promise<void>> {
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

/** Whether a live process needs `dir`. It clears other holds, and with `committed` an install's. */
export async function isHeld(dir: string, committed = false): Promise<boolean> {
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
