import { dirname, join, posix } from 'node:path'
import { AddonError, idFault, isAddonError, isRecord } from '@addons/core/internal'
import { canonicalType, toSemver } from '@addons/core/internal/manifest'
import { parseSource } from '../sources/parse.js'
import type { Source } from '../sources/source.js'
import type { Selected } from './configured.js'
import { gitHubFile, isRemote } from './location.js'
import type { CatalogEntry, CatalogProblem, CatalogResults } from './types.js'

/** The catalog whose entries are being read, and the app's own add-on types. */
type Listing = Selected & { address: string; types?: readonly string[] }

const MOST_SKIPPED = 1000
const ON_THE_NETWORK =
  /^((git\+)?(https?|ssh):\/\/|git:\/\/|npm:|github:|(www\.)?github\.com\/|[\w.-]+@[\w.-]+:)/i
const LOCAL = 'its "url" must be on the network, as its catalog is'
/** The refs whose names alone say that they move. */
export const MOVING_REF =
  /^(head|main|master|trunk|dev|develop|development|latest|next|nightly|stable)$|^(refs\/heads|refs\/remotes|origin)\//i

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
      const about = { catalog, ...(known && { id }) }
      problems.push({ severity: 'warning', ...about, code: 'E_CATALOG_INVALID', message, hint })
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
      if (index - entries.size < MOST_SKIPPED) continue
      const message = `${catalog} has more than ${MOST_SKIPPED} bad entries`
      throw invalid(message, `Check that it is a catalog of add-ons. ${problems.at(-1)?.message}`)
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
  const signer = optionalText(fields, 'signer')
  if (signer && !/^SHA256:[A-Za-z0-9+/]{43}$/.test(signer))
    throw invalid('"signer" must be the SHA256 fingerprint of an SSH key')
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
    ...(signer && { signer }),
    trusted,
    official,
    catalog: listing.location,
  }
}

/** Where the files of an entry in the catalog at `address` are. */
function sourceOf(fields: Record<string, unknown>, address: string): Source {
  const url = optionalText(fields, 'github_url') ?? optionalText(fields, 'url')
  const path = optionalText(fields, 'github_path') ?? optionalText(fields, 'path')
  const ref = optionalText(fields, 'ref')
  if (url === undefined) {
    if (path === undefined) throw invalid('it needs "github_url", "url" or "path"')
    return besideCatalog(inside(path), ref, address)
  }
  const remote = isRemote(address)
  // Decided before the disk is looked at, which on Windows can reach a server.
  if (remote && !ON_THE_NETWORK.test(url)) throw invalid(LOCAL)
  const source = parseSource(url, { ref, path, cwd: remote ? undefined : dirname(address) })
  if (source.kind === 'catalog') throw invalid('its "url" is not a URL, a folder or a file')
  if (source.kind === 'directory' && remote) throw invalid(LOCAL)
  if (source.kind === 'zip' && remote && !isRemote(source.location)) throw invalid(LOCAL)
  return source
}

function besideCatalog(path: string, ref: string | undefined, address: string): Source {
  const isZip = /\.zip$/i.test(path)
  const found = gitHubFile(address)
  if (found) {
    return parseSource(`https://github.com/${found.repository}`, {
      ref: ref ?? found.ref,
      path,
    }) as Source
  }
  if (!isRemote(address)) {
    const place = join(dirname(address), path)
    return isZip ? { kind: 'zip', location: place } : { kind: 'directory', dir: place }
  }
  if (!isZip)
    throw invalid('a web server cannot give a folder, so it needs a "url" or the "path" of a ZIP')
  // The round trip replaces a lone surrogate, which cannot be escaped.
  const escaped = Buffer.from(path).toString().split('/').map(encodeURIComponent).join('/')
  return { kind: 'zip', location: new URL(escaped, address).href }
}

function inside(written: string): string {
  const path = posix.normalize(written.replaceAll('\\', '/').replace(/^\/+/, '')).replace(/\/$/, '')
  if (/^(\.\.(\/|$)|[a-z]:)/i.test(path)) throw invalid('its "path" leaves the catalog\'s folder')
  return path
}

/** Words for what an entry follows, if that moves. One that moves with its own catalog is fine. */
function movingRefOf(fields: Record<string, unknown>, source: Source): string | undefined {
  if (source.kind !== 'git' && source.kind !== 'github') return undefined
  if (source.commit || !(fields.github_url || fields.url || fields.ref)) return undefined
  if (source.ref === undefined) return 'the default branch'
  return MOVING_REF.test(source.ref) ? `the ref "${source.ref}"` : undefined
}

/** The refusal of a catalog, or the reason for which one entry is skipped. */
function invalid(why: string, hint?: string): AddonError {
  return new AddonError('E_CATALOG_INVALID', why, { hint })
}

/** An entry's field, trimmed. Null and blank text count as absent. */
function optionalText(fields: Record<string, unknown>, key: string): string | undefined {
  const value = fields[key] ?? ''
  if (typeof value !== 'string') throw invalid(`"${key}" must be text`)
  return value.trim() || undefined
}

/** A field that every entry has. */
function requiredText(fields: Record<string, unknown>, key: string): string {
  const text = optionalText(fields, key)
  if (text === undefined) throw invalid(`"${key}" is missing`)
  return text
}
