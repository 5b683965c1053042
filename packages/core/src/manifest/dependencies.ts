import validRange from 'semver/ranges/valid.js'
import * as z from 'zod'
import { checked, distinct } from './fields.js'
import type { Dependency } from './types.js'

const PACKAGE_NAME = /^(@[a-z0-9][\w.-]*\/[\w-]|[a-z0-9])[\w.-]*$/i
const TAG = /^[a-z][\w-]*$/i
const LONGEST_RANGE = 256

/** Whether `range` is a semver range. */
export function isRange(range: string): boolean {
  return range.length <= LONGEST_RANGE && validRange(range) !== null
}

function nameFault(name: string): string | undefined {
  if (PACKAGE_NAME.test(name)) return undefined
  if (/^[\w.-]+\s*[<>=!~;[]/.test(name)) {
    return 'is a Python requirement: name an npm package, like "yaml@^2"'
  }
  return 'must name an npm package, not a URL or a path'
}

function versionFault(version: string): string | undefined {
  if (isRange(version) || TAG.test(version)) return undefined
  return /[:/\\]/.test(version)
    ? 'must give a version range, not a URL or a path'
    : 'must give an npm version range, like "^2" or ">=1.2 <3"'
}

function split(requirement: string): Dependency {
  const at = requirement.indexOf('@', 1)
  const name = at < 0 ? requirement : requirement.slice(0, at)
  const version = at < 0 ? '' : requirement.slice(at + 1)
  return { name: name.trim(), version: version.trim() || '*', optional: false }
}

const written = checked((requirement) => {
  const { name, version } = split(requirement)
  return nameFault(name) ?? versionFault(version)
}).transform(split)

const itemised = z.strictObject({
  name: checked(nameFault),
  version: z
    .string()
    .transform((version) => version.trim() || '*')
    .pipe(checked(versionFault))
    .default('*'),
  optional: z.boolean().default(false),
})

/** npm packages as `name@range` or as objects; null means none. */
export const dependencies = z
  .array(z.union([written, itemised], 'must be text like "yaml@^2", or an object with a name'))
  .superRefine(distinct((dependency) => dependency.name))
  .nullable()
  .transform((list) => list ?? [])
