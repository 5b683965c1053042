import { AddonError, nearest } from '@addons/core/internal'
import { compareVersions } from '@addons/core/internal/manifest'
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

/** The one entry that `written` means. If any trusted catalog lists it, only those have a say. */
export function choose(written: string, readings: readonly Reading[]): CatalogEntry {
  const id = written.trim().toLowerCase()
  const trusted = readings.filter((reading) => reading.trusted)
  const deciding = trusted.some((reading) => newest(id, reading)) ? trusted : readings
  const offers = deciding.flatMap((reading) => newest(id, reading) ?? [])
  const [offer, ...others] = offers

  // Otherwise anyone could take an id over, by listing it and waiting for its catalog to fail.
  const obstacle = deciding
    .filter((reading) => !newest(id, reading))
    .flatMap((reading) => reading.problems)
    .find((problem) => problem.severity === 'error' || problem.id === id)
  if (obstacle) {
    const message = `"${id}" cannot be looked up. ${obstacle.message}`
    if (!offer) throw new AddonError(obstacle.code, message, obstacle)
    throw new AddonError(obstacle.code, message, {
      hint: 'Another catalog lists that id, perhaps for another add-on. You can take that one.',
      fixes: [{ action: 'retry', option: 'catalog', value: offer.catalog }],
    })
  }
  if (!offer) throw unlisted(id, readings)
  if (others.every(({ sha256 }) => sha256 !== undefined && sha256 === offer.sha256)) return offer
  const places = offers.map(({ catalog, version }) => `${catalog} (${version})`).join(', ')
  throw new AddonError('E_CATALOG_AMBIGUOUS', `Several catalogs list "${id}": ${places}`, {
    fixes: offers.map(({ catalog }) => ({ action: 'retry', option: 'catalog', value: catalog })),
  })
}

function newest(id: string, { entries }: Reading): CatalogEntry | undefined {
  return entries
    .filter((entry) => entry.id === id)
    .sort((a, b) => compareVersions(b.version, a.version))[0]
}

function unlisted(id: string, readings: readonly Reading[]): AddonError {
  if (readings.length === 0) {
    return new AddonError('E_NOT_IN_CATALOG', `There is no catalog in which to look up "${id}"`, {
      hint: 'If you meant a folder, check its path.',
      fixes: [{ action: 'add-catalog' }],
    })
  }
  const match = nearest(
    id,
    readings.flatMap(({ entries }) => entries.map((entry) => entry.id)),
  )
  return new AddonError('E_NOT_IN_CATALOG', `No catalog lists "${id}"`, {
    hint: match ? `Did you mean "${match}"?` : 'Check the id.',
  })
}
