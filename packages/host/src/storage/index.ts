// What an implementation of `Storage` is built from, without the rest of the host.

export { Listeners } from './listeners.js'
export { retryLease } from './retry-lease.js'
export * from './storage.js'
