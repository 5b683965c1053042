import validRange from 'semver/ranges/valid.js'
import * as z from 'zod'
import type { Dependency } from './types.js'

const LONGEST_QUOTE = 80

/** A value as a message shows it: escaped, and short. */
export function quote(value: string): string {
  return JSON.stringify(value.length > LONGEST_QUOTE ? `${value.slice(0, LONGEST_QUOTE)}…` : value)
}

/** Records a fault in the field that is being read. */
export function refuse(context: z.RefinementCtx, message: string): never {
  context.addIssue({ code: 'custom', message })
  return z.NEVER
}

/** Text that is trimmed and may not be blank. */
export const text = z.string().trim().regex(/\S/, { error: 'must not be blank', abort: true })

/** Text, or Dify's I18nObject. */
export const translatable = z.union(
  [text, z.object({ en_US: text }).catchall(z.string())],
  'must be text, or an object of translations with "en_US"',
)

/** Text that `fault` finds nothing wrong with. */
export function checked(fault: (value: string) => string | undefined): z.ZodString {
  return text.superRefine((value, context) => {
    const why = fault(value)
    if (why !== undefined) refuse(context, `${quote(value)} ${why}`)
  })
}

/** A check that no two items of a list have the same name. */
export function distinct<T>(
  nameOf: (item: T) => string | undefined,
): (items: T[], context: z.RefinementCtx) => void {
  return (items, context) => {
    const seen = new Set<string>()
    for (const name of items.map(nameOf)) {
      if (name === undefined) continue
      if (seen.has(name)) refuse(context, `lists ${quote(name)} twice`)
      seen.add(name)
    }
  }
}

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

function entrypointFault(entrypoint: string): string | undefined {
  if (/^([a-z]:)?[\\/]/i.test(entrypoint)) return "must be relative to the add-on's folder"
  const [file = '', symbol, ...extra] = entrypoint.split(':')
  if (/\.py[cw]?$/i.test(file)) {
    return 'is Python, and this host runs only TypeScript and JavaScript: port it as docs/porting.md describes'
  }
  if (symbol === undefined || extra.length > 0) {
    return 'must be a file and one of its exports, like "index.ts:default"'
  }
  if (file.split(/[\\/]/).some((part) => part === '' || part === '.' || part === '..')) {
    return 'must be a plain path inside the folder, with no "./", "../" or "//"'
  }
  if (!/\.(m?ts|[mc]?js)$/.test(file)) return 'must name a .ts, .mts, .js, .mjs or .cjs file'
  if (!/^[a-z_$][\w$]*$/i.test(symbol)) return 'must end in the name of an export, or "default"'
  return undefined
}

const one = checked(entrypointFault)
  .meta({ pattern: '^[^:]+\\.(m?ts|[mc]?js):[A-Za-z_$][A-Za-z0-9_$]*\\s*$' })
  .transform((entrypoint) => entrypoint.replaceAll('\\', '/'))

/** One `file:Symbol` or a list of them, read as a list. */
export const entrypoint = z.union(
  [
    one.transform((only) => [only]),
    z
      .array(one)
      .min(1, 'must not be empty')
      .superRefine(distinct((item) => item)),
  ],
  'must be text like "index.ts:default", or a list of them',
)
