import { join } from 'node:path'
import { AddonError, isAddonId, isRecord } from '@addons/core/internal'
import type { Packages } from '../dependencies/packages.js'
import type { Paths } from '../home.js'
import type { Source } from '../sources/source.js'
import { parseRecord, readIfPresent } from '../storage/files.js'
import { checkFormat } from '../storage/format.js'
import type { Provenance } from './addon-files.js'

/** The version of the format that this program writes. */
export const LOCK_VERSION = 1

/** npm packages, less what one machine decided or found: whether scripts ran, and what would build. */
export type LockedPackages = Pick<Packages, 'required' | 'optional' | 'tree'>

/** All that it takes to install one add-on again, exactly as it is. */
export interface LockEntry {
  type: string
  version: string
  source: Source
  sha256: string
  /** Without the marks of trust, which only the operator's own catalogs can give. */
  provenance?: Pick<Provenance, 'catalog' | 'bundle'>
  packages?: LockedPackages
}

/** The content of `addons.lock`. */
export interface Lock {
  version: number
  addons: Record<string, LockEntry>
}

/** The fields without which a source of each kind could give other files next time. */
const EXACT_FIELDS: Record<Source['kind'], string[]> = {
  directory: ['dir'],
  zip: ['location'],
  git: ['url', 'commit'],
  github: ['repository', 'commit'],
  npm: ['name', 'version'],
}

const REPAIR = 'Correct the file, or restore it from version control. It has not been changed.'

/** Where a home keeps its lock. */
export function lockPath(paths: Pick<Paths, 'home'>): string {
  return join(paths.home, 'addons.lock')
}

/** The home's lock, if it has one. One that is damaged or newer is refused. */
export async function readLock(paths: Pick<Paths, 'home'>): Promise<Lock | undefined> {
  const file = lockPath(paths)
  const bytes = await readIfPresent(file)
  if (!bytes) return undefined
  if (/^(<{7}|>{7})/m.test(new TextDecoder().decode(bytes))) {
    throw new AddonError('E_FILE_UNREADABLE', `${file} holds an unresolved merge conflict`, {
      hint: 'Keep one side of each conflict. The file has not been changed.',
      fixes: [{ action: 'sync' }],
    })
  }
  const lock = await parseRecord(bytes, file, REPAIR)
  checkFormat(lock, { version: LOCK_VERSION, check }, file)
  return lock as unknown as Lock
}

function check({ addons }: Record<string, unknown>): string | undefined {
  if (!isRecord(addons)) return '"addons" must be an object'
  for (const [id, entry] of Object.entries(addons)) {
    const fault = isAddonId(id) ? faultOf(entry) : 'is not under a valid id'
    if (fault) return `the entry ${JSON.stringify(id)} ${fault}`
  }
  return undefined
}

function faultOf(entry: unknown): string | undefined {
  if (!isRecord(entry)) return 'must be an object'
  const { source, sha256 } = entry
  const absent = ['type', 'version'].find((field) => typeof entry[field] !== 'string')
  if (absent) return `has no "${absent}"`
  if (typeof sha256 !== 'string' || !/^[0-9a-f]{64}$/.test(sha256)) {
    return 'needs a "sha256" of 64 lower-case hexadecimal digits'
  }
  const { provenance = {}, packages } = entry
  const isText = (value: unknown = ''): boolean => typeof value === 'string'
  if (!isRecord(provenance) || !isText(provenance.catalog) || !isText(provenance.bundle)) {
    return 'has a damaged "provenance"'
  }
  if (packages !== undefined && !isPackages(packages)) return 'has damaged "packages"'
  if (!isRecord(source) || !Object.hasOwn(EXACT_FIELDS, String(source.kind))) {
    return `needs a "source" whose "kind" is one of ${Object.keys(EXACT_FIELDS).join(', ')}`
  }
  const required = EXACT_FIELDS[source.kind as Source['kind']]
  const wrong =
    required.find((field) => !source[field]) ??
    ['ref', 'path', 'range', ...required].find((field) => !isText(source[field]))
  return wrong && `needs text as its source's "${wrong}"`
}

function isPackages(packages: unknown): boolean {
  if (!isRecord(packages)) return false
  const { required, optional, tree } = packages
  return [required, optional, tree].every(isRecord) && Object.values(tree as object).every(isRecord)
}
