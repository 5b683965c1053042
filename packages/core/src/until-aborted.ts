import type { MaybePromise } from './data.js'

/** Waits for something that cannot be stopped, such as a person's answer, until `signal` aborts. */
export function untilAborted<T>(
  signal: AbortSignal | undefined,
  wait: () => MaybePromise<T>,
): Promise<T> {
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted()
    const abort = (): void => reject(signal?.reason)
    signal?.addEventListener('abort', abort)
    Promise.resolve()
      .then(wait)
      .then(resolve, reject)
      .finally(() => signal?.removeEventListener('abort', abort))
  })
}
