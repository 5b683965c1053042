/** Rejects as soon as `signal` aborts, whether or not the task heeds it. */
export async function untilAborted<T>(signal: AbortSignal, task: () => Promise<T>): Promise<T> {
  signal.throwIfAborted()
  let abort = (): void => {}
  return new Promise<T>((resolve, reject) => {
    abort = () => reject(signal.reason)
    signal.addEventListener('abort', abort)
    task().then(resolve, reject)
  }).finally(() => signal.removeEventListener('abort', abort))
}
