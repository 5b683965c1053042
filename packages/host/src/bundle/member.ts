import { realpathSync } from 'node:fs'
import { resolve } from 'node:path'
import { isRecord } from '@addons/core/internal'
import { isWithin } from '../paths.js'
import type { Check } from './check.js'
import type { BundleMember } from './types.js'

const KEYS = ['id', 'builtin', 'url', 'source', 'ref', 'path', 'sha256']
const ELSEWHERE = /^([a-z][a-z0-9+.-]*:|[\w.-]+@[\w.-]+:|(www\.)?github\.com\/|[\\/])/i

/** Reads one item of `plugins` in the bundle at `dir`. */
export function readMember(
  fields: unknown,
  field: string,
  dir: string,
  check: Check,
): BundleMember | undefined {
  if (!isRecord(fields)) return check.fault(field, 'must be like { id, url, ref }')
  check.keys(`${field}.`, fields, KEYS)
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
