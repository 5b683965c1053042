import {
  AddonError,
  type AddonErrorOptions,
  type ErrorData,
  isAddonError,
  messageOf,
} from '@addons/core/internal'
import { hintOf } from './fixes.js'
import type { Session } from './session.js'
import { toJson } from './terminal/text.js'

/** How a command ended: with the value that `--json` gives, or with what it threw. */
export type Outcome = { value: unknown } | { error: unknown }

const DETAILS = Symbol('details')

/** A mistake in how the command was written, which ends it with status 2. */
export function usageError(message: string, options: AddonErrorOptions): AddonError {
  return new AddonError('E_USAGE', message, options)
}

/** Keeps what a failed command found or did: `--json` gives these fields beside `error`. */
export function withDetails(error: AddonError, details: object): AddonError {
  return Object.assign(error, { [DETAILS]: details })
}

/** Prints how a command ended, and gives the exit status. */
export function report(outcome: Outcome, session: Session): number {
  if (session.stdout.abandoned) return 0
  if ('value' in outcome) {
    if (session.json) session.stdout.line(toJson(outcome.value ?? {}))
    return 0
  }
  const { error } = outcome
  const { code, message, hint, fixes, addon } = describe(error)
  if (session.json) {
    const details = (Object(error) as { [DETAILS]?: object })[DETAILS]
    session.stdout.line(toJson({ error: { code, message, hint, fixes }, ...details }))
  } else {
    printError(error, session)
  }
  if (!isAddonError(error) && error instanceof Error) session.stderr.line(error.stack ?? '', 'dim')
  return code === 'E_USAGE' && addon === undefined ? 2 : 1
}

/** Shows a failure's code, cause and fix. */
export function printError(error: unknown, { stdout, stderr }: Session): void {
  const { code, message, hint } = describe(error)
  stdout.endLine()
  stderr.endLine()
  stderr.write(`error ${code}: `, 'red')
  stderr.line(message)
  if (hint) stderr.line(hint.replace(/^/gm, '  '))
}

function describe(error: unknown): ErrorData {
  if (isAddonError(error)) return { ...error.toJSON(), hint: hintOf(error) }
  return {
    code: 'E_UNCAUGHT',
    message: messageOf(error),
    hint: 'This is a fault in addons or in an add-on. Report it with the stack trace.',
  }
}
