import type { Progress } from '@addons/host'
import { oneLine } from './text.js'

const QUIET_MS = 500

/** Gives a function that shows progress on standard error: a count at most twice a second. */
export function progressNotes(session: { note(text: string): void }): (progress: Progress) => void {
  let last = Number.NEGATIVE_INFINITY
  return ({ done, total, message = '' }) => {
    const now = performance.now()
    if (done !== undefined && done !== total && now - last < QUIET_MS) return
    last = now
    const amount = [done, total].filter((part) => part !== undefined).join('/')
    session.note(`  ${oneLine(`${amount} ${message}`)}`)
  }
}
