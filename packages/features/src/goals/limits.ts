import { AddonError } from '@addons/core'

/** What one add-on may store and run. `docs/limits.md` states the same. */
export const LIMITS = {
  /** Active watches, and again active schedules. As many finished ones are kept. */
  jobs: 100,
  atOnce: 8,
  idChars: 200,
  definitionChars: 64_000,
  verdictChars: 16_000,
  loopTurns: 10_000,
  shortestInterval: '5s',
  shortestPromptInterval: '1m',
  /** Even what is due now waits this long, so that a job that makes itself anew cannot spin. */
  soonestMs: 1_000,
  turnMs: 3_600_000,
  keptMs: 86_400_000,
} as const

/** The error for a watch, schedule or goal loop that is described wrongly. */
export function invalid(message: string, hint: string): AddonError {
  return new AddonError('E_SCHEDULE_INVALID', message, { hint })
}

/** Refuses a value whose JSON is longer than `most` characters. */
export function assertSmall(what: string, value: unknown, most: number): void {
  if (JSON.stringify(value).length <= most) return
  throw new AddonError('E_TOO_LARGE', `${what} is longer than ${most} characters of JSON`, {
    hint: "Keep large data in the add-on's dataDir, and refer to it.",
  })
}
