import { AddonError, nearest } from '@addons/core/internal'
import { compareVersions } from '@addons/core/internal/manifest'
import type { Reading } from './read.js'
import type { CatalogEntry } from './types.js'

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
