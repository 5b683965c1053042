import { isAddonId, isRecord } from '@addons/core/internal'
import type { Packages } from '../dependencies/packages.js'
import type { Source } from '../sources/source.js'
import { type Versioned, versioned } from '../storage/format.js'
import type { Store } from '../storage/storage.js'
import type { Provenance, SourceKind } from './addon-files.js'

/** What the registry records of one version of an add-on. */
export interface Item {
  type: string
  version: string
  source: SourceKind
  /** Resolved, with no credentials. A path inside the home is relative to the home. */
  origin?: Source
  provenance?: Provenance
  /** As `AddonFiles.sourceId`. An install from before other people's code was confined has none. */
  source_id?: string
  packages?: Packages
  /** The add-on's folder, relative to `addons/`. */
  path: string
  linked?: true
  /** Where a folder outside the home was when it was linked, for a home that moves without it. */
  linked_from?: string
  sha256?: string
  sha256_without_litter?: string
  /** The fingerprint of the key whose signature its install verified. */
  signer?: string
  installed_at?: string
  /** The version that this one replaced. */
  previous?: Item
}

/** A rename, with both paths relative to the `addons` folder. */
export type Move = [from: string, to: string]

/** A change that is committed, and whose folders may not all be in place yet. */
export interface Pending {
  id: string
  workspace: string
  moves: Move[]
}

/** What a commit does to one add-on: its new item, if any, and the moves that put it in place. */
export interface Change extends Pending {
  item: Item | undefined
  /** Whatever has this id afterwards must be enabled afresh, in every profile. */
  revokes?: boolean
  /** The id's generation as another machine counted it. */
  generation?: number
}

/** The content of `addons/.registry.json`. */
export interface Registry {
  items: Record<string, Item>
  pending?: Pending[]
  /** The ids whose last change `addons.lock` does not show yet. */
  unlocked?: string[]
  /** How often each id has been given up. Consent to run it does not outlast that. */
  generations?: Record<string, number>
  /** Rises with each write, so that a reader can tell that none came while it looked at the disk. */
  revision?: number
}

/** The registry in `store`. One that is damaged or newer is refused, and never overwritten. */
export function openRegistry(store: Store, key = 'registry'): Versioned<Registry> {
  return versioned<Registry>(store, key, { version: 1, empty: () => ({ items: {} }), check })
}

/** The next revision of `registry`, with these fields replaced. */
export function revise(registry: Registry, fields: Partial<Registry>): Registry {
  const { items, pending, unlocked, generations } = { ...registry, ...fields }
  return {
    items,
    pending: pending?.length ? pending : undefined,
    unlocked: unlocked?.length ? unlocked : undefined,
    generations: generations && Object.keys(generations).length > 0 ? generations : undefined,
    revision: (registry.revision ?? 0) + 1,
  }
}

/** The revision of `registry` that commits `changes`. */
export function withChanges(registry: Registry, changes: readonly Change[]): Registry {
  const items = new Map(Object.entries(registry.items))
  const generations = new Map(Object.entries(registry.generations ?? {}))
  const pending = [...(registry.pending ?? [])]
  for (const { id, item, revokes, generation, workspace, moves } of changes) {
    if (item) items.set(id, sortKeys(item))
    else items.delete(id)
    if (revokes) generations.set(id, (generations.get(id) ?? 0) + 1)
    if (generation) generations.set(id, generation)
    else if (generation === 0) generations.delete(id)
    if (moves.length > 0) pending.push({ id, workspace, moves })
  }
  return revise(registry, {
    items: sortKeys(Object.fromEntries(items)),
    pending,
    unlocked: [...new Set([...(registry.unlocked ?? []), ...changes.map(({ id }) => id)])],
    generations: Object.fromEntries(generations),
  })
}

/** A copy of `record` that is saved with its keys in order. */
export function sortKeys<T extends object>(record: T): T {
  return Object.fromEntries(Object.entries(record).sort(([a], [b]) => (a < b ? -1 : 1))) as T
}

function check(registry: Record<string, unknown>): string | undefined {
  const { items, pending = [], unlocked = [], generations = {}, revision = 0 } = registry
  if (!Array.isArray(unlocked) || !unlocked.every((id) => typeof id === 'string'))
    return '"unlocked" is damaged'
  if (!isRecord(generations)) return '"generations" must be an object'
  if (!isRecord(items)) return '"items" must be an object'
  if (!Number.isSafeInteger(revision)) return '"revision" must be a whole number'
  if (!Array.isArray(pending) || !pending.every(isPending)) return '"pending" is damaged'
  for (const id of Object.keys(items)) {
    if (!isAddonId(id) || !isItem(items[id], id)) return `the item ${JSON.stringify(id)} is damaged`
  }
  return undefined
}

function isItem(item: unknown, id: string): boolean {
  if (!isRecord(item)) return false
  const { type, version, path, linked, linked_from = '', sha256 } = item
  if (typeof type !== 'string' || typeof version !== 'string') return false
  const details = [item.origin, item.provenance, item.packages, item.previous]
  if (!details.every((detail) => detail === undefined || isRecord(detail))) return false
  if (linked === true) return typeof path === 'string' && typeof linked_from === 'string'
  return isInside(path) && path.endsWith(`/${id}`) && typeof sha256 === 'string'
}

function isPending(pending: unknown): boolean {
  if (!isRecord(pending)) return false
  const { id, workspace, moves } = pending
  const isMove = (move: unknown): boolean =>
    Array.isArray(move) && move.length === 2 && move.every(isInside)
  return (
    typeof id === 'string' && isInside(workspace) && Array.isArray(moves) && moves.every(isMove)
  )
}

// These paths are moved and deleted, so a slip in the file must not reach outside `addons/`.
function isInside(path: unknown): path is string {
  return typeof path === 'string' && !/(^|[\\/])\.{0,2}([\\/]|$)|^[a-z]:/i.test(path)
}
