import {
  type Advice,
  isAddonError,
  type MaybePromise,
  messageOf,
  wordHint,
} from '@addons/core/internal'

/** What `doctor` was looking at. */
export type Check =
  | 'home'
  | 'manifest'
  | 'pin'
  | 'files'
  | 'dependencies'
  | 'policy'
  | 'commands'
  | 'settings'
  | 'locale'
  | 'load'
  | 'features'

/** Something that `doctor` found wrong. */
export interface Finding {
  /** A failure keeps something that should work from working. A warning does not. */
  severity: 'failure' | 'warning'
  /** The check that found it. */
  check: Check
  /** Absent if it is about no one add-on. */
  addon?: string
  /** What is wrong, with secrets masked. */
  cause: string
  /** What to do about it. */
  fix: string
  /** The steps of `fix`, as data. */
  fixes?: Advice['fixes']
}

type Problem = Advice & { message: string }

/** An error as a failure. */
export function failureOf(check: Check, error: Problem, addon?: string): Finding {
  const fix = wordHint(error) || (addon ? `Correct ${addon}, or update it.` : 'Correct it.')
  return { severity: 'failure', check, addon, cause: error.message, fix, fixes: error.fixes }
}

/** What is wrong, and what to do about it, as a warning. */
export function warningOf(check: Check, problem: Problem, addon?: string): Finding {
  return { ...failureOf(check, problem, addon), severity: 'warning' }
}

/** Runs a check. What it throws is a finding too, and stops no other check. */
export async function attempt(
  check: Check,
  addon: string | undefined,
  run: () => MaybePromise<Finding[]> | MaybePromise<void>,
): Promise<Finding[]> {
  try {
    return (await run()) ?? []
  } catch (thrown) {
    const error = isAddonError(thrown) ? thrown : { message: messageOf(thrown) }
    return [failureOf(check, error, addon)]
  }
}
