import { matchWeight, scoreTerm, termsOf } from '@addons/core/internal/search'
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
  const counts = new Map(terms.map((term) => [term, new Map<number, number>()]))
  const places: { segment: string; place: number; length: number }[] = []
  for (const { id } of head.segments) {
    const postings = await segments.postings(id)
    for (const [term, byPassage] of counts) {
      const row = rowOf(postings, term)
      for (let at = 0; at < row.length; at += 2) {
        byPassage.set(places.length + (row[at] as number), row[at + 1] as number)
      }
    }
    for (const [place, length] of rowOf(postings, LENGTHS).entries()) {
      places.push({ segment: id, place, length })
    }
  }

  const lengths = places.map(({ length }) => length)
  const read = new Map<string, Omit<Passage, 'score'>[]>()
  const found: Passage[] = []
  for (const { id, score } of rank([...counts.values()], lengths).slice(0, k)) {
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

/** The passages that have any of the terms, best first. Each map has a term's matches by passage. */
function rank(counts: Map<number, number>[], lengths: number[]): { id: number; score: number }[] {
  const average = lengths.reduce((sum, length) => sum + length, 0) / lengths.length
  const scores = new Float64Array(lengths.length)
  for (const byPassage of counts) {
    const weighted = new Map<number, number>()
    for (const [id, count] of byPassage) {
      weighted.set(id, count * matchWeight(lengths[id] as number, average))
    }
    scoreTerm(scores, weighted)
  }
  return Array.from(scores, (score, id) => ({ id, score }))
    .filter(({ score }) => score > 0)
    .sort((one, other) => other.score - one.score)
}
