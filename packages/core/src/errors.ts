import { type Advice, type Fix, readFixes, wordHint } from './fix.js'

const BRAND = Symbol.for('addons.error')

/** A stable name for one kind of failure. `docs/errors.md` lists ours; add-ons may coin their own. */
export type ErrorCode = `E_${string}`

/** What an `AddonError` can carry beside its code and message. */
export interface AddonErrorOptions extends Advice {
  /** The id of the add-on that the failure belongs to. */
  addon?: string
  /** The failure that led to this one. */
  cause?: unknown
}

/** An error as plain data. */
export interface ErrorData extends Advice {
  /** The kind of failure. */
  code: ErrorCode
  /** What went wrong. */
  message: string
  /** The id of the add-on that it belongs to. */
  addon?: string
}

/** A failure with a stable code, its cause in the message and its fix in the hint. */
export class AddonError extends Error {
  /** The kind of failure. Test this, and not the message. */
  readonly code: ErrorCode
  /** What to do about it, in words that are true in any front end. */
  readonly hint: string | undefined
  /** The steps of the hint, as data. */
  readonly fixes: readonly Fix[] | undefined
  /** The id of the add-on that it belongs to. */
  readonly addon: string | undefined

  constructor(code: ErrorCode, message: string, options: AddonErrorOptions = {}) {
    super(message, options.cause === undefined ? undefined : { cause: options.cause })
    this.code = code
    this.fixes = readFixes(options.fixes)
    this.hint = this.fixes ? wordHint({ hint: options.hint, fixes: this.fixes }) : options.hint
    this.addon = options.addon
  }

  /** The error as plain data, without its stack or cause. */
  toJSON(): ErrorData {
    const { code, message, hint, fixes, addon } = this
    return { code, message, hint, addon, ...(fixes && { fixes }) }
  }
}
Object.defineProperties(AddonError.prototype, {
  name: { value: 'AddonError', writable: true },
  [BRAND]: { value: true },
})

/** Recognises an `AddonError` from any copy of this package, which `instanceof` cannot. */
export function isAddonError(value: unknown, code?: ErrorCode): value is AddonError {
  if (typeof value !== 'object' || value === null || !(BRAND in value)) return false
  return code === undefined || (value as unknown as AddonError).code === code
}

/** The message of anything that was thrown. */
export function messageOf(thrown: unknown): string {
  const message = (thrown as Error | null | undefined)?.message
  if (typeof message === 'string') return message
  try {
    return typeof thrown === 'object' ? JSON.stringify(thrown) : String(thrown)
  } catch {
    return 'a value that cannot be printed'
  }
}

/** Throws if what is stored at `place` has a later format version than `known`, the latest that is read. */
export function refuseNewer(place: string, found: unknown, known: number): void {
  if (typeof found !== 'number' || found <= known) return
  throw new AddonError(
    'E_FORMAT_NEWER',
    `${place} has format version ${found}, and this program reads up to ${known}`,
    { hint: 'A newer program wrote it. Update this one. Nothing has been changed.' },
  )
}

/** What to throw when the import of an optional package has failed. `user` is what needed it. */
export function missingPackage(user: string, name: string, cause: unknown): unknown {
  // Node and bundlers word it in their own ways. Any other failure is not for lack of a package.
  if (!/cannot find|could not resolve/i.test(messageOf(cause))) return cause
  const message = `${user} needs the package "${name}", which is not installed`
  return new AddonError('E_DEPENDENCY_MISSING', message, {
    hint: `Add ${name} to the app's dependencies.`,
    cause,
  })
}
