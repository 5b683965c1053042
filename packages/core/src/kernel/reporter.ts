import type { Backend, LogLevel } from '../declaration.js'
import { AddonError, type ErrorCode, isAddonError, messageOf } from '../errors.js'
import { type Fix, readFixes, wordHint } from '../fix.js'
import { Redactor } from './redactor.js'

/** One line of the host's log. */
export interface LogRecord {
  /** How much it matters. */
  level: LogLevel
  /** Its text, with secrets masked. */
  message: string
  /** What to do about it, as data. The text ends with a line for each. */
  fixes?: readonly Fix[]
  /** The id of the add-on that it is about. */
  addon?: string
  /** The failure that it reports, if any. */
  error?: AddonError
}

/** How to describe a failure that is not already an `AddonError`. */
export interface Blame {
  addon: string
  code: ErrorCode
  /** What was being done, as in "greeter/greet". */
  what: string
  mapStack?: Backend['mapStack']
}

const MOST_CAUSES = 5
const SLIPS: ErrorCode[] = ['E_DECLARATION_INVALID', 'E_TOO_EARLY', 'E_EVENT_UNKNOWN']

/** The one way out for logs and errors, so that no secret leaves in either. */
export class Reporter {
  readonly redactor = new Redactor()
  readonly #sink: (record: LogRecord) => void

  constructor(sink: (record: LogRecord) => void = printProblems) {
    this.#sink = sink
  }

  log(level: LogLevel, message: string, addon?: string, given?: unknown): void {
    const fixes = this.#fixes(given, addon)
    const hint = this.redactor.redact(message)
    this.#sink({ level, message: wordHint({ hint, fixes }), addon, ...(fixes && { fixes }) })
  }

  /** Logs an error that has no caller to throw it to. It must have been through `blame`. */
  report(error: AddonError): void {
    this.#sink({ level: 'error', message: error.message, addon: error.addon, error })
  }

  /** What an add-on threw, as a coded error with its name, the author's lines and no secret. */
  blame(thrown: unknown, { addon, code, what, mapStack }: Blame): AddonError {
    const known = isAddonError(thrown) ? thrown : undefined
    const said = known?.message ?? `${what} failed: ${messageOf(thrown)}`
    const forAuthor = !known || SLIPS.includes(known.code)
    const message = forAuthor ? said + placeOf(thrown, mapStack) : said
    const error = new AddonError(known?.code ?? code, this.redactor.redact(message), {
      hint: known?.hint && this.redactor.redact(known.hint),
      fixes: this.#fixes(known?.fixes, known?.addon ?? addon),
      addon: known?.addon ?? addon,
      cause: this.#copy(known ? known.cause : thrown, mapStack, MOST_CAUSES),
    })
    const frames = this.#frames(thrown, mapStack)
    if (frames) error.stack = `${error.name}: ${error.message}\n${frames}`
    return error
  }

  /** An add-on may suggest a grant only for itself. */
  #fixes(given: unknown, addon: string | undefined): Fix[] | undefined {
    const isOwn = (fix: Fix | undefined): boolean => fix?.action !== 'grant' || fix.addon === addon
    return readFixes(Array.isArray(given) && given.filter(isOwn), this.redactor.redact)
  }

  /** An error may carry a whole request, headers and all, so only its text is kept. */
  #copy(thrown: unknown, mapStack: Blame['mapStack'], depth: number): Error | undefined {
    if (thrown === undefined || depth === 0) return undefined
    const { name, code, cause } = Object(thrown) as NodeJS.ErrnoException
    const inner = this.#copy(cause, mapStack, depth - 1)
    const copy = new Error(this.redactor.redact(messageOf(thrown)), inner && { cause: inner })
    if (typeof name === 'string') copy.name = this.redactor.redact(name)
    copy.stack = `${copy.name}: ${copy.message}\n${this.#frames(thrown, mapStack)}`
    return typeof code === 'string'
      ? Object.assign(copy, { code: this.redactor.redact(code) })
      : copy
  }

  #frames(thrown: unknown, mapStack: Blame['mapStack']): string {
    const { stack } = Object(thrown) as Error
    if (typeof stack !== 'string') return ''
    const lines = this.redactor.redact(mapStack?.(stack) ?? stack).split('\n')
    return lines.filter((line) => /^\s+at /.test(line)).join('\n')
  }
}

/** The innermost of the author's frames, which are those that mapping changes. */
function placeOf(thrown: unknown, mapStack: Blame['mapStack']): string {
  const { stack } = Object(thrown) as Error
  if (typeof stack !== 'string' || !mapStack) return ''
  const frame = mapStack(stack)
    .split('\n')
    .find((line) => !stack.includes(line))
  const place = frame?.match(/([^/\\]+:\d+):\d+\)?$/)?.[1]
  return place ? ` (${place})` : ''
}

function printProblems({ level, message, addon }: LogRecord): void {
  if (level !== 'info') console.error(`[${addon ?? 'addons'}] ${message}`)
}
