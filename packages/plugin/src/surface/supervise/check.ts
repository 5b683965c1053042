import { assertKnownFields, declarationError } from '@addons/core/internal'
import type { SuperviseOptions } from './types.js'

type Rule = [accepts: (value: unknown) => boolean, expected: string]

const isSeconds = (value: unknown): value is number => Number.isFinite(value) && Number(value) >= 0
const FUNCTION: Rule = [(value) => typeof value === 'function', 'a function']
const BOOLEAN: Rule = [(value) => typeof value === 'boolean', 'true or false']
const PERIOD: Rule = [(value) => isSeconds(value) && value > 0, 'a number of seconds above 0']

const RULES: Record<keyof SuperviseOptions, Rule> = {
  name: [
    (value) => typeof value === 'string' && /^[a-z0-9][a-z0-9_-]{0,63}$/.test(value),
    'up to 64 lower-case letters, digits, - and _',
  ],
  autostart: BOOLEAN,
  loop: BOOLEAN,
  breath: [
    (value) => isSeconds(value) || typeof value === 'function',
    'a number of seconds, or a function that gives one',
  ],
  maxBackoff: PERIOD,
  onCrash: FUNCTION,
  interval: PERIOD,
  stallTicks: [(value) => Number.isInteger(value) && Number(value) > 0, 'a whole number above 0'],
  progress: FUNCTION,
  stallCheck: FUNCTION,
}

/** Refuses a slip in what `supervise` was given. */
export function checkEngine(work: unknown, options: SuperviseOptions): void {
  if (typeof work !== 'function')
    throw declarationError('supervise() was given no work', 'Pass a function after the plugin.')
  assertKnownFields('An engine', options, Object.keys(RULES))
  for (const [field, value] of Object.entries(options)) {
    const [accepts, expected] = RULES[field as keyof SuperviseOptions]
    if (value !== undefined && !accepts(value))
      throw declarationError(`An engine has a wrong ${field}`, `Make it ${expected}.`)
  }
}
