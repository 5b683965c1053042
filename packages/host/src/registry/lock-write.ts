import { own } from '@addons/core/internal'
import type { Paths } from '../home.js'
import { removeLeftovers, writeAtomic } from '../storage/write-atomic.js'
import { canonical, lockEntry } from './lock-entry.js'
import { LOCK_VERSION, lockPath, readLock } from './lock-format.js'
import { type Registry, sortKeys } from './registry.js'

/**
 * Brings the entries for `changedIds` into line with `registry`, for one who holds the install lock.
 * The others may come from another machine and await a sync, so they stay as they are. It throws,
 * and writes nothing, if the lock that is there is damaged or newer.
 */
export async function writeLock(
  paths: Pick<Paths, 'home'>,
  registry: Registry,
  changedIds: Iterable<string>,
): Promise<void> {
  const before = await readLock(paths)
  const entries = new Map(Object.entries(before?.addons ?? {}))
  let differs = false
  for (const id of before ? changedIds : Object.keys(registry.items)) {
    const entry = lockEntry(own(registry.items, id))
    const text = canonical(entry)
    differs ||= text !== canonical(entries.get(id))
    if (entry) entries.set(id, JSON.parse(text))
    else entries.delete(id)
  }
  if (!differs) return
  const { version: _version, ...rest } = {
    ...before,
    addons: sortKeys(Object.fromEntries(entries)),
  }
  const lock = { version: LOCK_VERSION, ...sortKeys(rest) }
  await writeAtomic(lockPath(paths), `${JSON.stringify(lock, null, 2)}\n`)
  await removeLeftovers(lockPath(paths))
}
