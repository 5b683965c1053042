import { type Match, type Metadata, passes, type Query } from '@addons/vector-store'
import pLimit from 'p-limit'
import type { ChunkRecord, Segment, StoredDocument } from './segment.js'
import { dot, normalize } from './similarity.js'

const FILES_AT_ONCE = 8

interface Hit {
  document: StoredDocument
  row: number
  score: number
}

/** Scores every live row that passes the filters. The segments must be loaded. */
export function nearest(segments: readonly Segment[], query: Query<Float32Array>): Hit[] {
  const { k, filters } = query
  const wanted = Float64Array.from(normalize(query.vector))
  const best = (all: Hit[]): Hit[] => all.sort((one, other) => other.score - one.score).slice(0, k)
  let hits: Hit[] = []
  let toBeat = Number.NEGATIVE_INFINITY
  for (const { documents, vectors = [], metadata = [] } of segments) {
    for (const document of documents) {
      for (let row = document.start; document.live && row < document.end; row++) {
        if (filters && !passes(metadata[row] as Metadata, filters)) continue
        const score = dot(wanted, vectors[row] as Float32Array)
        if (score > toBeat && hits.push({ document, row, score }) === 2 * k) {
          hits = best(hits)
          toBeat = (hits.at(-1) as Hit).score
        }
      }
    }
  }
  return best(hits)
}

/** Reads the text and metadata of hits, which stay on disk until then. */
export async function matchesOf(hits: readonly Hit[]): Promise<Match[]> {
  const records = new Map<Hit, ChunkRecord | undefined>()
  const read = async (segment: Segment): Promise<void> => {
    const own = hits.filter(({ document }) => document.segment === segment)
    const found = await segment.records(own.map(({ row }) => row))
    for (const [at, hit] of own.entries()) records.set(hit, found[at])
  }
  await pLimit(FILES_AT_ONCE).map(new Set(hits.map(({ document }) => document.segment)), read)
  return hits.map((hit) => ({
    ...(records.get(hit) as ChunkRecord),
    documentId: hit.document.id,
    score: Math.max(-1, Math.min(1, hit.score)),
  }))
}
