import { onTestFinished, vi } from 'vitest'

/** Retries `check` until it passes. `vi.waitFor` alone gives up after a second. */
export const eventually = <T>(check: () => T | Promise<T>, interval = 20) =>
  vi.waitFor(check, { timeout: 45_000, interval })

/**
 * Stops timers until the test ends, so that no time limit expires but by `vi.advanceTimersByTime`.
 * Call it before a host or a kit is opened. `eventually` moves this clock; `expect.poll` does not.
 */
export function stopTimers() {
  vi.useFakeTimers({
    toFake: ['setTimeout', 'clearTimeout', 'setInterval', 'clearInterval', 'performance'],
  })
  onTestFinished(() => void vi.useRealTimers())
}

/** Holds `Date.now` at a moment, until the next call or the end of the test. */
export function holdDate(now: number) {
  const clock = vi.spyOn(Date, 'now').mockReturnValue(now)
  onTestFinished(() => clock.mockRestore())
}

/** Makes the files written so far a second old. The host remembers nothing of a file just saved. */
export const ageFiles = () => holdDate(Date.now() + 1000)
