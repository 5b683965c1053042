import { AsyncLocalStorage } from 'node:async_hooks'
import { modelFetch } from './model-fetch.js'

// LlamaIndex takes no signal, and keeps a stream open when its reader leaves.
const current = new AsyncLocalStorage<AbortSignal | undefined>()

/** Runs work whose calls of `cancellableFetch` end when the signal aborts. */
export function withSignal<Result>(signal: AbortSignal | undefined, work: () => Result): Result {
  return current.run(signal, work)
}

/** `fetch`, which ends with the request that it serves. */
export const cancellableFetch: typeof fetch = async (resource, options) => {
  const signal = current.getStore()
  if (!signal) return modelFetch(resource, options)
  const either = options?.signal ? AbortSignal.any([signal, options.signal]) : signal
  return modelFetch(resource, { ...options, signal: either }).catch((error: unknown) => {
    // A client would retry an error, but not a refusal.
    if (signal.aborted) return new Response('Cancelled', { status: 499 })
    throw error
  })
}
