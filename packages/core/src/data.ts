/** What can be stored, and recorded in a declaration. */
export type Json = string | number | boolean | null | Json[] | { [key: string]: Json | undefined }

/** A value, now or later. */
export type MaybePromise<T> = T | Promise<T>

/** Whether `value` is an object that is neither null nor an array. */
export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
}

/** Whether `value` is a promise, of any library or realm. */
export function isThenable(value: unknown): value is PromiseLike<unknown> {
  return typeof (value as PromiseLike<unknown> | null | undefined)?.then === 'function'
}

/** Continues from a value at once, or from a promise when it resolves. Quick work stays synchronous. */
export function andThen<T, R>(
  value: T | PromiseLike<T>,
  next: (value: T) => MaybePromise<R>,
): MaybePromise<R> {
  return isThenable(value) ? Promise.resolve(value as PromiseLike<T>).then(next) : next(value)
}

/** Turns what `work` throws into a rejection, as `async` does, but with no promise of its own. */
export function rejecting<T>(work: () => Promise<T>): Promise<T> {
  try {
    return work()
  } catch (error) {
    return Promise.reject(error)
  }
}

/** Reads a key that came from outside, so that `constructor` or `__proto__` finds nothing. */
export function own<T>(
  record: Readonly<Record<string, T>> | undefined,
  key: string,
): T | undefined {
  return record !== undefined && Object.hasOwn(record, key) ? record[key] : undefined
}
