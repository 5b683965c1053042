import { isDeepStrictEqual } from 'node:util'
import { sleep } from './sleep.js'
import type { SuperviseOptions, Work } from './types.js'

/** How one unit of work ended. */
export type Outcome =
  | { type: 'finished'; result: unknown }
  | { type: 'crashed'; error: unknown }
  | { type: 'stalled' | 'stopped' }

/** Runs one unit under the watchdog. One that ignores its signal is left behind, not waited for. */
export async function runUnit(
  work: Work,
  options: SuperviseOptions,
  stopped: AbortSignal,
): Promise<Outcome> {
  const unit = new AbortController()
  const watchdog = new AbortController()
  const { promise, resolve } = deferred<Outcome>()
  const abandon = (type: 'stalled' | 'stopped'): void => resolve({ type })
  const onStop = (): void => {
    abandon('stopped')
    unit.abort()
  }
  const onError = (error: unknown): void => resolve({ type: 'crashed', error })
  stopped.addEventListener('abort', onStop)
  if (options.progress || options.stallCheck)
    untilStalled(options, watchdog.signal).then(() => abandon('stalled'), onError)
  const attempt = async (): Promise<unknown> => work(unit.signal)
  attempt().then((result) => resolve({ type: 'finished', result }), onError)

  const outcome = await promise
  stopped.removeEventListener('abort', onStop)
  watchdog.abort()
  if (outcome.type !== 'finished') unit.abort()
  return outcome
}

async function untilStalled(options: SuperviseOptions, signal: AbortSignal): Promise<void> {
  const { interval = 90, stallTicks = 3, progress, stallCheck } = options
  // A copy, for the work may change the same object in place.
  const measure = async (): Promise<unknown> => structuredClone(await progress?.())
  let last = await measure()
  for (let ticks = 0; ticks < stallTicks; ) {
    await sleep(interval, signal)
    if (signal.aborted) return
    const now = await measure()
    const stuck = isDeepStrictEqual(now, last) && (!stallCheck || (await stallCheck()))
    ticks = stuck ? ticks + 1 : 0
    last = now
  }
}

function deferred<T>(): { promise: Promise<T>; resolve(value: T): void } {
  let resolve: (value: T) => void = () => {}
  const promise = new Promise<T>((settle) => {
    resolve = settle
  })
  return { promise, resolve }
}
