import type * as z from 'zod'
import type { AddonError } from '../errors.js'
import type { Fix } from '../fix.js'
import { invalidManifest } from '../integrity/manifest-file.js'
import { suggest } from '../suggest.js'
import { quote } from './fields.js'

const MOST_LISTED = 50
const NOUNS: Record<string, string> = {
  string: 'text',
  array: 'a list',
  object: 'an object',
  record: 'an object',
  boolean: 'true or false',
}

export const MISSING = 'is missing'

/** One thing wrong with one field. */
export interface Fault {
  field: string
  message: string
  fix?: Fix
}

/** Words the issues that the schema has no message for. */
export function describeIssue(issue: z.core.$ZodRawIssue): string | undefined {
  switch (issue.code) {
    case 'invalid_type':
      return `must be ${NOUNS[issue.expected] ?? issue.expected}`
    case 'invalid_value':
      return `must be ${issue.values.map((value) => JSON.stringify(value)).join(' or ')}`
    case 'unrecognized_keys': {
      const known = Object.keys((issue.inst as z.ZodObject).shape)
      return `has no key ${issue.keys.map(quote).join(' or ')}. ${suggest(issue.keys[0] ?? '', known)}`
    }
    default:
      return undefined
  }
}

/** Flattens zod's issues; of a union's alternatives, only the one that the author meant counts. */
export function faultsOf(issues: z.core.$ZodIssue[], within: PropertyKey[] = []): Fault[] {
  return issues.flatMap((issue) => {
    const path = [...within, ...issue.path]
    const meant = issue.code === 'invalid_union' ? issue.errors.find(hasRightType) : undefined
    if (meant) return faultsOf(meant, path)
    const absent = issue.code !== 'custom' && issue.input === undefined
    return { field: fieldName(path), message: absent ? MISSING : issue.message }
  })
}

/** One error that lists every fault. */
export function faultsError(file: string, faults: Fault[], addon?: string): AddonError {
  const lines = faults.map(({ field, message }) => `${field}: ${message}`)
  const fixes = faults.flatMap(({ fix }) => fix ?? [])
  return invalidManifest(listFaults(file, lines), addon, fixes)
}

/** The message that says all that is wrong with a file. */
export function listFaults(file: string, faults: readonly string[]): string {
  const lines = faults.slice(0, MOST_LISTED)
  if (faults.length > MOST_LISTED) lines.push(`and ${faults.length - MOST_LISTED} more`)
  const said = faults.length === 1 ? 'is not valid: ' : `has ${faults.length} faults:\n  `
  return `${file} ${said}${lines.join('\n  ')}`
}

function hasRightType(issues: z.core.$ZodIssue[]): boolean {
  return !issues.some(({ code, path }) => code === 'invalid_type' && path.length === 0)
}

function fieldName(path: PropertyKey[]): string {
  const parts = path.map((key) => (typeof key === 'number' ? `[${key}]` : `.${String(key)}`))
  return parts.join('').slice(1)
}
