import { createHash } from 'node:crypto'
import { AddonError, refuseNewer, suggest } from '@addons/core/internal'
import { placeOf, type Store } from '@addons/host'
import type { IndexInfo } from './types.js'

export const FORMAT_VERSION = 1
const PREFIX = 'retrieval/'

/** A group of sources whose text is kept together. */
export interface Segment {
  id: string
  sources: number
  passages: number
  characters: number
  /** How many of its sources, counted from the first, are in the vector store. */
  embedded: number
}

/** An index's one record. Replacing it is the commit point of every change. */
export interface Head {
  version: number
  name: string
  store: string
  /** Its `collection` is random, for a store may serve several tenants or homes. */
  vectors?: { model: string; width: number; collection: string }
  segments: Segment[]
  /** Segments that are not in use, and whose blobs may exist. Blobs cannot be listed. */
  garbage: string[]
  /** Sources whose old text may still be in the vector store. */
  stale: string[]
}

/** The key of an index's record. It is a digest, so a name can be any text. */
export function keyOf(name: string): string {
  return PREFIX + createHash('sha256').update(name.normalize()).digest('hex').slice(0, 32)
}

/** An index's record, if there is such an index. */
export function readHead(store: Store, name: string): Promise<Head | undefined> {
  return headAt(store, keyOf(name))
}

/** An index's record, or an error that names the indexes that there are. */
export async function requireHead(store: Store, name: string): Promise<Head> {
  const head = await readHead(store, name)
  if (head) return head
  const names = (await allHeads(store)).map((other) => other.name)
  throw new AddonError('E_INDEX_UNKNOWN', `There is no index "${name}"`, {
    hint: `${suggest(name, names)} An index is made by adding to it.`,
    fixes: [{ action: 'add-to-index', index: name }],
  })
}

/** The record of every index. */
export async function allHeads(store: Store): Promise<Head[]> {
  const heads: Head[] = []
  for (const key of await store.keys(PREFIX)) {
    const head = await headAt(store, key)
    if (head) heads.push(head)
  }
  return heads
}

/** What is listed of an index. */
export function describe({ name, store, vectors, segments }: Head): IndexInfo {
  return {
    name,
    sources: total(segments, 'sources'),
    passages: total(segments, 'passages'),
    store,
    model: vectors?.model ?? null,
  }
}

/** The sum of one count over segments. */
export function total(segments: Segment[], count: Exclude<keyof Segment, 'id'>): number {
  return segments.reduce((sum, segment) => sum + segment[count], 0)
}

async function headAt(store: Store, key: string): Promise<Head | undefined> {
  const head = await store.get<Head>(key)
  if (!head) return undefined
  refuseNewer(placeOf(store, key), head.version, FORMAT_VERSION)
  if ([head.segments, head.garbage, head.stale].every(Array.isArray)) return head
  throw new AddonError('E_FILE_UNREADABLE', `The stored record "${key}" is not that of an index`, {
    hint: 'Restore it from a backup, or delete it and add the sources again.',
  })
}
