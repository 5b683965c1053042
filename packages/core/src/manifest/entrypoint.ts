import * as z from 'zod'
import { checked, distinct } from './fields.js'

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
