import { withoutCredentials } from '../sources/credentials.js'
import type { Source } from '../sources/source.js'
import type { Reading } from './read.js'
import type { CatalogEntry, CatalogResults } from './types.js'

/** The entries that have every word of `query`, in any case and with or without accents. */
export function search(query: string, readings: readonly Reading[]): CatalogResults {
  const words = fold(query).split(/\s+/).filter(Boolean)
  const entries = readings
    .flatMap((reading) => reading.entries)
    .map((entry) => ({ entry, rank: rankOf(entry, words) }))
    .filter(({ rank }) => rank >= 0)
    .sort((a, b) => a.rank - b.rank || Number(b.entry.trusted) - Number(a.entry.trusted))
    .map(({ entry }) => ({ ...entry, source: shown(entry.source) }))
  return { entries, problems: readings.flatMap((reading) => reading.problems) }
}

/** Lower is better, and -1 is no match. */
function rankOf(entry: CatalogEntry, words: string[]): number {
  const { id, name, description, author, type } = entry
  const hasAll = (text: string): boolean => words.every((word) => text.includes(word))
  return [
    id === words.join(' '),
    hasAll(fold(`${id} ${name}`)),
    hasAll(fold(`${id} ${name} ${description} ${author} ${type}`)),
  ].indexOf(true)
}

function fold(text: string): string {
  return text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase()
}

function shown(source: Source): Source {
  if (source.kind === 'git') return { ...source, url: withoutCredentials(source.url) }
  if (source.kind === 'zip') return { ...source, location: withoutCredentials(source.location) }
  return source
}
