// What an implementation of `Storage` is built from, without the rest of the host.

export * from './storage.js'
