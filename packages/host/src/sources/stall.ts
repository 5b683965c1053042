import { AddonError } from '@addons/core'

const LONGEST_TIMER_MS = 2 ** 31 - 1

/** Gives `stop` the error for a transfer, unless the timer is refreshed or cleared within `ms`. */
export function onStall(
  shown: string,
  ms: number,
  stop: (error: AddonError) => void,
): NodeJS.Timeout {
  const message = `${shown} sent nothing for ${ms / 1000} s`
  const hint = 'Check the connection, and try again.'
  return setTimeout(
    () => stop(new AddonError('E_TIMEOUT', message, { hint })),
    Math.min(ms, LONGEST_TIMER_MS),
  )
}
