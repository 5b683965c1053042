// A longer delay would overflow, and fire at once.
const LONGEST_MS = 2 ** 31 - 1

/** Waits on the global timers, which fake clocks replace. An abort ends the wait early. */
export async function sleep(seconds: number, signal: AbortSignal): Promise<void> {
  let left = seconds * 1000
  do {
    if (signal.aborted) return
    await new Promise<void>((resolve) => {
      const end = (): void => {
        clearTimeout(timer)
        signal.removeEventListener('abort', end)
        resolve()
      }
      const timer = setTimeout(end, Math.min(left, LONGEST_MS))
      signal.addEventListener('abort', end)
    })
    left -= LONGEST_MS
  } while (left > 0)
}
