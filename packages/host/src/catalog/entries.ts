import { AddonError, idFault, isAddonError, isRecord } from '@addons/core/internal'
import { canonicalType, toSemver } from '@addons/core/internal/manifest'
import { invalid, optionalText, requiredText } from './fields.js'
import { movingRefOf } from './refs.js'
import { sourceOf } from './source.js'
import type { CatalogEntry, CatalogProblem, CatalogResults } from './types.js'

/** The catalog whose entries are being read. */
export interface Listing {
  location: string
  address: string
  trusted: boolean
  /** The app's own add-on types. */
  types: readonly string[] | undefined
}

const MOST_SKIPPED = 1000

/** Reads a catalog's list. A bad entry is skipped with a warning, and the others stay. */
export function readEntries(list: unknown[], listing: Listing): CatalogResults {
  const entries = new Map<string, CatalogEntry>()
  const problems: CatalogProblem[] = []
  const catalog = listing.location
  for (const [index, fields] of list.entries()) {
    const id =
      isRecord(fields) && typeof fields.id === 'string' ? fields.id.trim().toLowerCase() : ''
    const known = idFault(id) === undefined
    const warn = (what: string, hint: string): void => {
      const message = `Entry ${index + 1}${known ? ` (${id})` : ''} of ${catalog} ${what}`
      const about = known ? { id } : {}
      problems.push({
        severity: 'warning',
        catalog,
        ...about,
        code: 'E_CATALOG_INVALID',
        message,
        hint,
      })
    }
    try {
      if (!isRecord(fields)) throw invalid('it must be an object')
      const entry = readEntry(fields, listing)
      const key = `${entry.id}@${entry.version}`
      if (entries.has(key)) throw invalid(`version ${entry.version} is listed twice`)
      entries.set(key, entry)
      const moving = movingRefOf(fields, entry.source)
      if (moving) {
        warn(`follows ${moving}, which moves`, "Ask the catalog's owner to name a tag or a commit.")
      }
    } catch (error) {
      if (!isAddonError(error)) throw error
      warn(`is skipped: ${error.message}`, "Ask the catalog's owner to correct it.")
      if (index - entries.size >= MOST_SKIPPED) throw hopeless(catalog, problems)
    }
  }
  return { entries: [...entries.values()], problems }
}

function readEntry(fields: Record<string, unknown>, listing: Listing): CatalogEntry {
  const id = requiredText(fields, 'id').toLowerCase()
  const fault = idFault(id)
  if (fault) throw invalid(`"id" ${fault}`)
  const type = canonicalType(requiredText(fields, 'type'), listing.types)
  if (!type) throw invalid('"type" is not an add-on type of this app')
  const version = requiredText(fields, 'version')
  if (!toSemver(version)) throw invalid('"version" must be like 1.2.0')
  const sha256 = optionalText(fields, 'sha256')?.toLowerCase()
  if (sha256 && !/^[0-9a-f]{64}$/.test(sha256)) throw invalid('"sha256" must be 64 hex digits')
  const trusted = listing.trusted && fields.trusted === true
  const official = listing.trusted && fields.official === true
  if ((trusted || official) && !sha256) throw invalid('a trusted or official entry needs "sha256"')
  return {
    id,
    type,
    version,
    name: requiredText(fields, 'name'),
    description: requiredText(fields, 'description'),
    author: requiredText(fields, 'author'),
    source: sourceOf(fields, listing.address),
    ...(sha256 && { sha256 }),
    trusted,
    official,
    catalog: listing.location,
  }
}

function hopeless(catalog: string, problems: CatalogProblem[]): AddonError {
  return new AddonError(
    'E_CATALOG_INVALID',
    `${catalog} has more than ${MOST_SKIPPED} bad entries`,
    {
      hint: `Check that it is a catalog of add-ons. ${problems.at(-1)?.message}`,
    },
  )
}
