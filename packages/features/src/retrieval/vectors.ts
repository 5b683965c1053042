import { randomUUID } from 'node:crypto'
import { AddonError } from '@addons/core'
import { findProvider, type Mounted } from '@addons/host'
import { IndexClient, STORE_POINT, type StoreData } from '@addons/vector-store/client'
import type { Embedder } from './embedder.js'
import { type Head, total } from './head.js'
import type { Document } from './segments.js'
import type { Passage, RetrievalHost, WorkOptions } from './types.js'
import type { Writer } from './writer.js'

/** How many passages are embedded between saves, which is the most work that a kill wastes. */
const BETWEEN_SAVES = 256

/** The enabled store of this name. */
export function storeNamed(host: RetrievalHost, name: string): Mounted<StoreData> {
  return findProvider(host.contributions(STORE_POINT), name, 'vector store')
}

/** How many numbers a model's vectors have, which also shows that it answers. */
export async function widthOf(embedder: Embedder): Promise<number> {
  return (await embedder.embed(['width']))[0]?.length ?? 0
}

/** Refuses a model other than the index's: even at one width, their vectors cannot be compared. */
export function assertSameModel({ name, vectors }: Head, model: string, width: number): void {
  if (!vectors || (vectors.model === model && vectors.width === width)) return
  throw new AddonError(
    'E_INDEX_MISMATCH',
    `The index "${name}" has ${vectors.width}-wide vectors from ${vectors.model}, and ${model} now gives ${width}-wide ones of its own. Rebuild it to use that model`,
    {
      hint: 'Either rebuild it, or go back to its model.',
      fixes: [
        { action: 'rebuild-index', index: name },
        { action: 'set', addon: 'app', option: 'embedding_model', value: vectors.model },
      ],
    },
  )
}

/** Whether the vector store lacks some of the index's text, or has some that is gone. */
export function isBehind({ segments, stale }: Head): boolean {
  return stale.length > 0 || total(segments, 'embedded') < total(segments, 'sources')
}

/** Brings the vector store up to the index's text. With no model, it only removes. */
export async function catchUp(
  host: RetrievalHost,
  writer: Writer,
  embedder: Embedder | undefined,
  { signal, onProgress }: WorkOptions,
): Promise<void> {
  if (writer.head.stale.length > 0) {
    const client = clientOf(host, writer.head, signal)
    await client.removeDocuments(writer.head.stale)
    await client.persist()
    await writer.save({ stale: [] })
  }
  if (!embedder) return
  const { segments } = writer.head
  const progress = { done: 0, total: total(segments, 'sources') - total(segments, 'embedded') }
  for (const { id, sources, embedded } of segments) {
    if (embedded === sources) continue
    let reached = embedded
    for (const batch of batchesOf((await writer.segments.documents(id)).slice(embedded))) {
      onProgress?.({ ...progress, message: `Embedding with ${embedder.model}` })
      await embedInto(host, writer, embedder, batch, signal)
      reached += batch.length
      progress.done += batch.length
      await writer.save({
        segments: writer.head.segments.map((segment) =>
          segment.id === id ? { ...segment, embedded: reached } : segment,
        ),
      })
    }
  }
}

/** Deletes an index's vectors. Its text stays, and counts as not embedded. */
export async function dropVectors(
  host: RetrievalHost,
  writer: Writer,
  signal?: AbortSignal,
): Promise<void> {
  if (!writer.head.vectors) return
  const client = clientOf(host, writer.head, signal)
  const segments = writer.head.segments.map((segment) => ({ ...segment, embedded: 0 }))
  await writer.save({ segments })
  await client.remove()
  await writer.save({ vectors: undefined, stale: [] })
}

/** The passages nearest to a vector. */
export async function searchVectors(
  host: RetrievalHost,
  head: Head,
  vector: number[],
  k: number,
  signal?: AbortSignal,
): Promise<Passage[]> {
  if (head.segments.length === 0) return []
  const matches = await clientOf(host, head, signal).query({ vector, k })
  if (matches.length === 0) {
    throw new AddonError(
      'E_INDEX_MISMATCH',
      `The store "${head.store}" no longer has the vectors of the index "${head.name}"`,
      { fixes: [{ action: 'rebuild-index', index: head.name }] },
    )
  }
  return matches.map(({ documentId, text, score }) => ({ source: documentId, text, score }))
}

async function embedInto(
  host: RetrievalHost,
  writer: Writer,
  embedder: Embedder,
  documents: Document[],
  signal?: AbortSignal,
): Promise<void> {
  const { model } = embedder
  const pieces = documents.flatMap(({ entry, passages }) =>
    passages.map((text) => ({ id: randomUUID(), documentId: entry.source, text, metadata: {} })),
  )
  storeNamed(host, writer.head.store)
  const vectors = await embedder.embed(pieces.map(({ text }) => text))
  if (!writer.head.vectors) {
    const width = vectors[0]?.length ?? 0
    await writer.save({ vectors: { model, width, collection: `index-${randomUUID()}` } })
  }
  for (const { length } of vectors) assertSameModel(writer.head, model, length)
  const client = clientOf(host, writer.head, signal)
  await client.add(pieces.map((piece, place) => ({ ...piece, vector: vectors[place] as number[] })))
  await client.persist()
}

/** A document is never divided, for a store replaces it whole. */
function* batchesOf(documents: Document[]): Generator<Document[]> {
  let batch: Document[] = []
  let passages = 0
  for (const document of documents) {
    batch.push(document)
    passages += document.passages.length
    if (passages < BETWEEN_SAVES) continue
    yield batch
    batch = []
    passages = 0
  }
  if (batch.length > 0) yield batch
}

function clientOf(host: RetrievalHost, head: Head, signal?: AbortSignal): IndexClient {
  return new IndexClient(storeNamed(host, head.store), head.vectors?.collection ?? '', { signal })
}
