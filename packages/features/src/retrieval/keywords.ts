import { termsOf } from '@addons/core/search'
import type { Head } from './head.js'
import { LENGTHS, rowOf } from './postings.js'
import type { Segments } from './segments.js'
import type { Passage } from './types.js'

/** A longer query, such as a piped document, is searched by its first terms. */
const MOST_TERMS = 256

/** The passages that BM25 ranks highest. */
export async function searchKeywords(
  segments: Segments,
  head: Head,
  query: string,
  k: number,
): Promise<Passage[]> {
  const terms = [...new Set(termsOf(query))].slice(0, MOST_TERMS)
  const counts = new Map(terms.map((term) => [term, {} as Record<number, number>]))
  const places: { segment: string; place: number; length: number }[] = []
  for (const { id } of head.segments) {
    const postings = await segments.postings(id)
    for (const [term, byPassage] of counts) {
      const row = rowOf(postings, term)
      for (let at = 0; at < row.length; at += 2) {
        byPassage[places.length + (row[at] as number)] = row[at + 1] as number
      }
    }
    for (const [place, length] of rowOf(postings, LENGTHS).entries()) {
      places.push({ segment: id, place, length })
    }
  }

  const lengths = places.map(({ length }) => length)
  const read = new Map<string, Omit<Passage, 'score'>[]>()
  const found: Passage[] = []
  for (const { id, score } of (await rank(counts, lengths)).slice(0, k)) {
    const { segment, place } = places[id] as (typeof places)[number]
    const passages =
      read.get(segment) ??
      (await segments.documents(segment)).flatMap(({ entry, passages }) =>
        passages.map((text) => ({ source: entry.source, text })),
      )
    read.set(segment, passages)
    found.push({ ...(passages[place] as Passage), score })
  }
  return found
}

/** MiniSearch is given the totals of the whole index, and the postings of the query's terms alone. */
async function rank(
  counts: Map<string, Record<number, number>>,
  lengths: number[],
): Promise<{ id: number; score: number }[]> {
  const { default: MiniSearch } = await import('minisearch')
  const search = MiniSearch.loadJS(
    {
      serializationVersion: 2,
      documentCount: lengths.length,
      nextId: lengths.length,
      documentIds: { ...lengths.map((_, id) => id) },
      fieldIds: { text: 0 },
      fieldLength: Object.fromEntries(lengths.map((length, id) => [id, [length]])),
      averageFieldLength: [lengths.reduce((sum, length) => sum + length, 0) / lengths.length],
      storedFields: {},
      index: [...counts].map(([term, byPassage]) => [term, { 0: byPassage }]),
    },
    { fields: ['text'], tokenize: () => [...counts.keys()], processTerm: (term) => term },
  )
  // It multiplies by the number of terms matched, which lets a question's small words outvote its subject.
  return search
    .search('query', { bm25: { k: 1.2, b: 0.75, d: 0 } })
    .map(({ id, score, queryTerms }) => ({ id, score: score / queryTerms.length }))
    .sort((one, other) => other.score - one.score || one.id - other.id)
}
