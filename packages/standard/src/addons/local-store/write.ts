import { randomBytes } from 'node:crypto'
import { AddonError } from '@addons/core'
import type { Chunk } from '@addons/vector-store'
import { type Chain, idsIn } from './chain.js'
import { commitSegment } from './files.js'
import { type EncodedDocument, encodeSegment } from './format.js'
import { normalize } from './similarity.js'

/** A segment of this size is never merged to save on files, so adding costs the same at any size. */
const SETTLED_BYTES = 4 * 2 ** 20
const MOST_LIVE_BYTES = 2 ** 31

/** One atomic change of an index. */
export interface Change {
  width: number
  documents: EncodedDocument[]
  removed: readonly string[]
}

/** Groups chunks by document, as bytes. */
export function encodeChunks(chunks: readonly Chunk<Float32Array>[]): EncodedDocument[] {
  const groups = new Map<string, Chunk<Float32Array>[]>()
  for (const chunk of chunks) {
    if (!groups.has(chunk.documentId)) groups.set(chunk.documentId, [])
    groups.get(chunk.documentId)?.push(chunk)
  }
  return Array.from(groups, ([documentId, group]) => {
    const records = group.map(({ id, text, metadata }) =>
      Buffer.from(JSON.stringify({ id, text, metadata })),
    )
    return {
      id: documentId,
      recordBytes: records.map(({ length }) => length),
      vectors: Buffer.concat(group.map(({ vector }) => new Uint8Array(normalize(vector).buffer))),
      records: Buffer.concat(records),
    }
  })
}

/** Commits a change as the next segment, and gives its id. It fails if another writer was first. */
export async function writeChange(chain: Chain, change: Change): Promise<string> {
  const changed = new Set([...change.removed, ...change.documents.map(({ id }) => id)])
  const kept = segmentsToKeep(chain, change, changed)
  const merged = chain.segments.slice(kept)
  const carried: EncodedDocument[][] = []
  for (const segment of merged) {
    carried.push(
      await segment.copy(segment.documents.filter((it) => it.live && !changed.has(it.id))),
    )
  }
  const documents = [...carried.flat(), ...change.documents]
  const removed = new Set(kept > 0 ? [...change.removed, ...merged.flatMap(idsIn)] : [])
  for (const { id } of documents) removed.delete(id)

  const base = chain.segments[kept - 1]
  const parent = base && { number: base.number, id: base.header.id }
  const name = { number: (chain.head?.number ?? 0) + 1, id: randomBytes(16).toString('hex') }
  const parts = encodeSegment({ id: name.id, parent, width: change.width }, documents, [...removed])
  await commitSegment(chain.folder, name, parts, async () => {
    if (!(await chain.isCurrent())) throw new Error('it changed meanwhile')
  })
  return name.id
}

/** All but the small ones at the end, or none once most of the index's bytes are waste. */
function segmentsToKeep(chain: Chain, change: Change, changed: ReadonlySet<string>): number {
  let added = 0
  for (const { vectors, records } of change.documents) added += vectors.length + records.length
  let surviving = chain.liveBytes
  for (const id of changed) {
    const document = chain.documents.get(id)
    if (document) surviving -= document.segment.bytesOf(document)
  }
  if (surviving + added > MOST_LIVE_BYTES) {
    throw new AddonError('E_TOO_LARGE', 'An index of the local store holds at most 2 GiB', {
      hint: 'Spread the documents over several indexes, or use a store on a database.',
    })
  }
  let held = 0
  for (const segment of chain.segments) held += segment.bytes - segment.header.tableBytes
  if (held - surviving > surviving + added) return 0

  let kept = chain.segments.length
  // A change that only removes still takes a file, so it counts as a small one.
  let size = Math.max(added, 4096)
  for (const { bytes } of chain.segments.toReversed()) {
    if (bytes >= SETTLED_BYTES || bytes > 2 * size) break
    size += bytes
    kept--
  }
  return kept
}
