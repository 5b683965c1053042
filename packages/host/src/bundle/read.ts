import { realpathSync } from 'node:fs'
import { resolve } from 'node:path'
import { idFault, isRecord, type Json, nearest, suggest } from '@addons/core/internal'
import { isWithin } from '../paths.js'
import { bundleError, findBundleFile, readYaml } from './file.js'

/** A member that is installed with its bundle. */
export interface SourceMember {
  id: string
  /** As `install` takes it. For a member inside the bundle, it is an absolute path. */
  source: string
  ref?: string
  path?: string
  sha256?: string
}

/** One add-on of a bundle. The app must already have one that is built in. */
export type BundleMember = SourceMember | { id: string; builtin: true }

/** A set of add-ons that are installed together. */
export interface Bundle {
  id: string
  name: string
  description: string
  members: BundleMember[]
  /** The ids of the members to enable. */
  enabled: string[]
  /** Settings, by member and option. The operator's own values win. */
  config: Record<string, Record<string, Json>>
  /** The keys that are present and not acted on, such as `mcp` or `plugins[0].note`. */
  unsupported: string[]
}

const KEYS = ['id', 'name', 'description', 'plugins', 'enabled', 'config']
const MOST_MEMBERS = 200
const MEMBER_KEYS = ['id', 'builtin', 'url', 'source', 'ref', 'path', 'sha256']
const ELSEWHERE = /^([a-z][a-z0-9+.-]*:|[\w.-]+@[\w.-]+:|(www\.)?github\.com\/|[\\/])/i

/** The bundle in `dir`, or undefined if it is not one. One `E_BUNDLE_INVALID` lists every fault. */
export async function readBundle(dir: string): Promise<Bundle | undefined> {
  const file = await findBundleFile(dir)
  if (file === undefined) return undefined
  const fields = await readYaml(file)
  if (!isRecord(fields)) throw bundleError(file, ['it must have the keys "id" and "plugins"'])

  const check = new Check()
  check.keys('', fields, KEYS)
  const id = check.id('id', fields.id)
  const name = check.text('name', fields.name) ?? id
  const description = check.text('description', fields.description) ?? ''
  const members = readMembers(fields.plugins, dir, check)
  const ids = members.map((member) => member.id)
  const enabled = readEnabled(fields.enabled ?? [], ids, check)
  const config = readConfig(fields.config ?? {}, ids, check)
  if (check.faults.length > 0) throw bundleError(file, check.faults)
  return { id, name, description, members, enabled, config, unsupported: check.unsupported }
}

function readMembers(list: unknown, dir: string, check: Check): BundleMember[] {
  if (!Array.isArray(list) || list.length === 0 || list.length > MOST_MEMBERS) {
    check.fault('plugins', `must be a list of 1 to ${MOST_MEMBERS} add-ons`)
    return []
  }
  const members: BundleMember[] = []
  for (const [index, fields] of list.entries()) {
    const member = readMember(fields, `plugins[${index}]`, dir, check)
    if (!member?.id) continue
    if (members.some(({ id }) => id === member.id)) {
      check.fault(`plugins[${index}].id`, `"${member.id}" is listed twice`)
    } else members.push(member)
  }
  return members
}

function readEnabled(list: unknown, ids: string[], check: Check): string[] {
  if (!Array.isArray(list) || list.some((id) => typeof id !== 'string')) {
    check.fault('enabled', 'must be a list of ids')
    return []
  }
  for (const id of list.filter((each) => !ids.includes(each))) {
    check.fault('enabled', `"${id}" is not a member. ${suggest(id, ids)}`)
  }
  return list.length === 0 ? ids : [...new Set<string>(list)]
}

function readConfig(config: unknown, ids: string[], check: Check): Bundle['config'] {
  if (!isRecord(config)) {
    check.fault('config', "must have members' ids as its keys")
    return {}
  }
  const sections = Object.entries(config).filter(([id, options]) => {
    // A bundle has no say over the host's settings, or over an add-on that is not its member.
    if (!ids.includes(id)) check.unsupported.push(`config.${id}`)
    else if (isRecord(options)) return true
    else if (options !== null) check.fault(`config.${id}`, 'must have option names as its keys')
    return false
  })
  return Object.fromEntries(sections) as Bundle['config']
}

/** Reads one item of `plugins` in the bundle at `dir`. */
function readMember(
  fields: unknown,
  field: string,
  dir: string,
  check: Check,
): BundleMember | undefined {
  if (!isRecord(fields)) return check.fault(field, 'must be like { id, url, ref }')
  check.keys(`${field}.`, fields, MEMBER_KEYS)
  const id = check.id(`${field}.id`, fields.id)
  const text = (key: string): string | undefined => check.text(`${field}.${key}`, fields[key])
  const [url, alias, ref, path] = ['url', 'source', 'ref', 'path'].map(text)
  const sha256 = text('sha256')?.toLowerCase()
  const source = url ?? alias
  if (url && alias) check.fault(field, 'has both "url" and "source", which mean the same')
  if (sha256 && !/^[0-9a-f]{64}$/.test(sha256))
    check.fault(`${field}.sha256`, 'must be 64 hex digits')
  if (typeof (fields.builtin ?? false) !== 'boolean')
    check.fault(`${field}.builtin`, 'must be true or false')

  if (fields.builtin) {
    if (source || ref || path || sha256)
      check.fault(field, 'is built in, so it can have no source or pin')
    return { id, builtin: true }
  }
  const pin = sha256 ? { sha256 } : {}
  if (source && ELSEWHERE.test(source)) {
    return { id, source, ...(ref && { ref }), ...(path && { path }), ...pin }
  }
  if (!source && !path) check.fault(field, 'needs "url", "path" or "builtin: true"')
  else if (ref) check.fault(`${field}.ref`, 'means nothing for a folder inside the bundle')
  const place = resolve(dir, ...[source, path].map((part = '') => part.replaceAll('\\', '/')))
  const fault = source || path ? placeFault(dir, place) : undefined
  if (fault) check.fault(field, `"${[source, path].filter(Boolean).join('/')}" ${fault}`)
  return { id, source: place, ...pin }
}

function placeFault(dir: string, place: string): string | undefined {
  if (!isInside(dir, place)) return 'must be a folder inside the bundle'
  try {
    return isInside(realpathSync(dir), realpathSync(place))
      ? undefined
      : 'is a link that leaves the bundle'
  } catch {
    return 'is not a folder of the bundle'
  }
}

function isInside(dir: string, place: string): boolean {
  return isWithin(dir, place) && !isWithin(place, dir)
}

/** Gathers what is wrong with a bundle, and what in it is not acted on. */
class Check {
  readonly faults: string[] = []
  readonly unsupported: string[] = []

  fault(field: string, message: string): undefined {
    this.faults.push(`${field}: ${message}`)
  }

  /** Trimmed text. Null and blank text count as absent. */
  text(field: string, value: unknown): string | undefined {
    if (value === undefined || value === null) return undefined
    return typeof value === 'string' ? value.trim() || undefined : this.fault(field, 'must be text')
  }

  id(field: string, value: unknown): string {
    const id = typeof value === 'string' ? value.trim() : ''
    const fault = value === undefined ? 'is missing' : idFault(id)
    if (fault) this.fault(field, fault)
    return id
  }

  /** Notes unknown keys. A slip is a fault, for a lost `sha256` or `enabled` changes what runs. */
  keys(prefix: string, fields: object, known: readonly string[]): void {
    for (const key of Object.keys(fields).filter((each) => !known.includes(each))) {
      const meant = nearest(
        key,
        known.filter((each) => !Object.hasOwn(fields, each)),
      )
      if (meant) this.fault(prefix + key, `is not a key. Did you mean "${meant}"?`)
      else this.unsupported.push(prefix + key)
    }
  }
}
