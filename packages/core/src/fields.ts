import { AddonError } from './errors.js'
import { suggest } from './suggest.js'

/** Makes the compiler refuse the keys of `Given` that `Known` lacks, even when `Given` is inferred. */
export type Exact<Given, Known> = Given & Record<Exclude<keyof Given, keyof Known>, never>

/** The error for something that an add-on declares wrongly. */
export function declarationError(message: string, hint: string): AddonError {
  return new AddonError('E_DECLARATION_INVALID', message, { hint })
}

/** Refuses a misspelt field, which would otherwise be ignored without a word. */
export function assertKnownFields(what: string, given: object, known: readonly string[]): void {
  for (const field of Object.keys(given)) {
    if (known.includes(field)) continue
    throw declarationError(`${what} has an unknown field "${field}"`, suggest(field, known))
  }
}

/** Refuses what could not be called when its time comes. */
export function assertFunction(what: string, value: unknown): void {
  if (typeof value === 'function') return
  throw declarationError(`${what} is not a function`, 'Pass a function.')
}

/** Refuses a value that is not one of `choices`. */
export function assertOneOf(what: string, value: unknown, choices: readonly string[]): void {
  if (choices.includes(value as string)) return
  throw declarationError(
    `${what} cannot be ${JSON.stringify(value)}`,
    suggest(String(value), choices),
  )
}
