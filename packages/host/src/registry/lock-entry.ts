import { isRecord } from '@addons/core/internal'
import { type Packages, placeOf } from '../dependencies/packages.js'
import type { LockEntry, LockedPackages } from './lock-format.js'
import { type Item, sortKeys } from './registry.js'

/** What the lock says of an item. A link or a hand-copied folder has no entry. */
export function lockEntry(item: Item | undefined): LockEntry | undefined {
  if (!item?.origin || !item.sha256 || item.linked) return undefined
  const { type, version, origin: source, sha256 } = item
  const packages = lockedPackages(item.packages)
  return { type, version, source, sha256, provenance: lockedProvenance(item), packages }
}

/** The part of a provenance that means the same on every machine. */
export function lockedProvenance(of: Pick<Item, 'provenance'>): LockEntry['provenance'] {
  const { catalog, bundle } = of.provenance ?? {}
  return catalog === undefined && bundle === undefined ? undefined : { catalog, bundle }
}

/**
 * The packages to install for a lock's entry. Leave to run scripts never comes from a lock: it
 * stands only if `current` is that same tree, and was given it on this machine.
 */
export function packagesFor(entry: LockEntry, current: Packages | undefined): Packages | undefined {
  const locked = lockedPackages(entry.packages)
  if (!locked) return undefined
  if (canonical(locked) === canonical(lockedPackages(current))) return current
  const absent = Object.keys(locked.optional).filter((name) => !locked.tree[placeOf(name)])
  return { ...locked, digest: '', absent, scripts: false }
}

/** JSON that is the same for equal values, whatever the order of their keys. */
export function canonical(value: unknown): string {
  return JSON.stringify(value, (_key, part) => (isRecord(part) ? sortKeys(part) : part))
}

function lockedPackages(packages: LockedPackages | undefined): LockedPackages | undefined {
  if (!packages) return undefined
  const { required, optional, tree } = packages
  return { required, optional, tree }
}
