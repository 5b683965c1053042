import { isRecord, own } from '@addons/core'
import type { Paths } from '../home.js'
import { type Item, type Registry, sortKeys } from '../install/registry.js'
import { removeLeftovers, writeAtomic } from '../storage/write-atomic.js'
import { LOCK_VERSION, type LockEntry, lockPath, readLock } from './format.js'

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
  for (const id of before ? changedIds : Object.keys(registry.items)) {
    const entry = lockEntry(own(registry.items, id))
    if (entry) entries.set(id, entry)
    else entries.delete(id)
  }
  const addons = Object.fromEntries(entries)
  if (canonical(addons) === canonical(before?.addons ?? {})) return
  const { version: _version, ...rest } = { ...before, addons }
  const lock = { version: LOCK_VERSION, ...JSON.parse(canonical(rest)) }
  await writeAtomic(lockPath(paths), `${JSON.stringify(lock, null, 2)}\n`)
  await removeLeftovers(lockPath(paths))
}

/** What the lock says of an item. A link has no pin, and so no entry. */
export function lockEntry(item: Item | undefined): LockEntry | undefined {
  if (!item?.origin || !item.sha256 || item.linked) return undefined
  const { type, version, origin: source, sha256, provenance, packages } = item
  return { type, version, source, sha256, provenance, packages }
}

/** JSON that is the same for equal values, whatever the order of their keys. */
export function canonical(value: unknown): string {
  return JSON.stringify(value, (_key, part) => (isRecord(part) ? sortKeys(part) : part))
}
