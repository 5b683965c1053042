import { vi } from 'vitest'

const real = process.getBuiltinModule('node:timers/promises')
const LONGEST_REAL_MS = 100

/** Hears the length of each wait that was skipped. */
export const skipped = vi.fn()

/** Stands in for `node:timers/promises`, and skips the waits between retries. */
export const timers = {
  ...real,
  setTimeout(ms, ...rest) {
    if (ms <= LONGEST_REAL_MS) return real.setTimeout(ms, ...rest)
    skipped(ms)
    return real.setTimeout(0, ...rest)
  },
}
