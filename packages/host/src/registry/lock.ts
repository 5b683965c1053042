import { join } from 'node:path'
import { AddonError, isAddonId, isRecord, own } from '@addons/core/internal'
import { type Packages, placeOf } from '../dependencies/packages.js'
import type { Paths } from '../home.js'
import type { Source } from '../sources/source.js'
import { parseRecord, readIfPresent } from '../storage/files.js'
import { checkFormat } from '../storage/format.js'
import { removeLeftovers, writeAtomic } from '../storage/write-atomic.js'
import type { Provenance } from './addon-files.js'
import { type Item, type Registry, sortKeys } from './registry.js'

/** The version of the format that this program writes. */
const LOCK_VERSION = 1

/** npm packages, less what one machine decided or found: whether scripts ran, and what would build. */
export type LockedPackages = Pick<Packages, 'required' | 'optional' | 'tree'>

/** All that it takes to install one add-on again, exactly as it is. */
export interface LockEntry {
  type: string
  version: string
  source: Source
  sha256: string
  signer?: string
  /** Without the marks of trust, which only the operator's own catalogs can give. */
  provenance?: Pick<Provenance, 'catalog' | 'bundle'>
  packages?: LockedPackages
}

/** The content of `addons.lock`. */
export interface Lock {
  version: number
  addons: Record<string, LockEntry>
}

/** The fields without which a source of each kind could give other files next time. */
const EXACT_FIELDS: Record<Source['kind'], string[]> = {
  directory: ['dir'],
  zip: ['location'],
  git: ['url', 'commit'],
  github: ['repository', 'commit'],
  npm: ['name', 'version'],
}

const REPAIR = 'Correct the file, or restore it from version control. It has not been changed.'

/** Where a home keeps its lock. */
export function lockPath(paths: Pick<Paths, 'home'>): string {
  return join(paths.home, 'addons.lock')
}

/** The home's lock, if it has one. One that is damaged or newer is refused. */
export async function readLock(paths: Pick<Paths, 'home'>): Promise<Lock | undefined> {
  const file = lockPath(paths)
  const bytes = await readIfPresent(file)
  if (!bytes) return undefined
  if (/^(<{7}|>{7})/m.test(new TextDecoder().decode(bytes))) {
    throw new AddonError('E_FILE_UNREADABLE', `${file} holds an unresolved merge conflict`, {
      hint: 'Keep one side of each conflict. The file has not been changed.',
      fixes: [{ action: 'sync' }],
    })
  }
  const lock = await parseRecord(bytes, file, REPAIR)
  checkFormat(lock, { version: LOCK_VERSION, check }, file)
  return lock as unknown as Lock
}

function check({ addons }: Record<string, unknown>): string | undefined {
  if (!isRecord(addons)) return '"addons" must be an object'
  for (const [id, entry] of Object.entries(addons)) {
    const fault = isAddonId(id) ? faultOf(entry) : 'is not under a valid id'
    if (fault) return `the entry ${JSON.stringify(id)} ${fault}`
  }
  return undefined
}

function faultOf(entry: unknown): string | undefined {
  if (!isRecord(entry)) return 'must be an object'
  const { source, sha256 } = entry
  const absent = ['type', 'version'].find((field) => typeof entry[field] !== 'string')
  if (absent) return `has no "${absent}"`
  if (typeof sha256 !== 'string' || !/^[0-9a-f]{64}$/.test(sha256)) {
    return 'needs a "sha256" of 64 lower-case hexadecimal digits'
  }
  const { provenance = {}, packages } = entry
  const isText = (value: unknown = ''): boolean => typeof value === 'string'
  if (!isRecord(provenance) || !isText(provenance.catalog) || !isText(provenance.bundle)) {
    return 'has a damaged "provenance"'
  }
  if (packages !== undefined && !isPackages(packages)) return 'has damaged "packages"'
  if (!isRecord(source) || !Object.hasOwn(EXACT_FIELDS, String(source.kind))) {
    return `needs a "source" whose "kind" is one of ${Object.keys(EXACT_FIELDS).join(', ')}`
  }
  const required = EXACT_FIELDS[source.kind as Source['kind']]
  const wrong =
    required.find((field) => !source[field]) ??
    ['ref', 'path', 'range', ...required].find((field) => !isText(source[field]))
  return wrong && `needs text as its source's "${wrong}"`
}

function isPackages(packages: unknown): boolean {
  if (!isRecord(packages)) return false
  const { required, optional, tree } = packages
  return [required, optional, tree].every(isRecord) && Object.values(tree as object).every(isRecord)
}

/** What the lock says of an item. A link or a hand-copied folder has no entry. */
function lockEntry(item: Item | undefined): LockEntry | undefined {
  if (!item?.origin || !item.sha256 || item.linked) return undefined
  const { type, version, origin: source, sha256, signer } = item
  const packages = lockedPackages(item.packages)
  return { type, version, source, sha256, signer, provenance: lockedProvenance(item), packages }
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
  const addons = sortKeys(Object.fromEntries(entries))
  const lock = { version: LOCK_VERSION, ...sortKeys({ ...before, addons }) }
  await writeAtomic(lockPath(paths), `${JSON.stringify(lock, null, 2)}\n`)
  await removeLeftovers(lockPath(paths))
}
