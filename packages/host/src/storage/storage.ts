import { setTimeout as sleep } from 'node:timers/promises'
import type { Undo } from '@addons/core/internal'

/** The tenant that `createHost` itself acts as. No other tenant can have this name. */
export const OPERATOR = ''

const LONGEST_PAUSE_MS = 50

/** Where a host keeps all its state. */
export interface Storage {
  /**
   * Only in a storage that is a home's own files: that home. Any other storage may be other machines'
   * too, so installed add-ons are stored in it, and each host runs a copy.
   */
  readonly home?: string
  /** What all tenants share, such as the registry of installed add-ons. */
  readonly shared: Store
  /** One tenant's own state. Opening it writes nothing. */
  tenant(name: string): Store
  /** The tenants, other than the operator, that have a record or a blob, sorted. */
  tenants(): Promise<string[]>
  /** Releases every lease and watcher. */
  close(): Promise<void>
}

/**
 * Records, blobs, a change feed and leases. A key is text with `/` between its parts. A record is a
 * JSON object, and what a caller gets is its own copy.
 */
export interface Store {
  /** The record, if there is one. */
  get<T extends object>(key: string): Promise<T | undefined>
  /**
   * Replaces a record with what `change` makes of it, atomically among all hosts that share the
   * storage. `undefined` deletes it; a throw leaves it as it was. Resolves to the new record.
   */
  update<T extends object>(
    key: string,
    change: (current: T | undefined) => T | undefined,
  ): Promise<T | undefined>
  /** The keys of the records under a prefix such as `conversations/`, sorted. */
  keys(prefix: string): Promise<string[]>
  /** A blob's bytes, if it is there. */
  getBlob(key: string): Promise<Uint8Array | undefined>
  /** Stores a blob whole, in the place of any other. */
  putBlob(key: string, bytes: Uint8Array): Promise<void>
  /** Removes a blob, if it is there. */
  deleteBlob(key: string): Promise<void>
  /** The keys of the blobs under a prefix, sorted. */
  blobKeys(prefix: string): Promise<string[]>
  /** Only in a storage that carries messages between hosts. */
  readonly messages?: Messages
  /**
   * Hears the key of each record that any host changes. It never keeps the process alive. `keys` says
   * that only these matter, which a store may use to do less.
   */
  watch(listener: (key: string) => void, keys?: readonly string[]): Undo
  /**
   * Takes a lease that one holder has at a time. A dead holder's lease is free at once. Resolves to
   * `undefined` if it is still held after `waitMs` (by default 0).
   */
  lease(name: string, options?: LeaseOptions): Promise<Lease | undefined>
}

/** Messages to the same store in every other host, in the order that each host sent them. */
export interface Messages {
  /** Text arrives as text, and bytes as bytes. The sender never hears its own message. */
  publish(message: string | Uint8Array): Promise<void>
  /** It never keeps the process alive. */
  subscribe(listener: (message: string | Uint8Array) => void): Undo
}

/** How to wait for a lease. */
export interface LeaseOptions {
  /** How long to wait for its holder. By default, not at all. */
  waitMs?: number
  /** Ends the wait. */
  signal?: AbortSignal
}

/** The right to do something that only one holder may do at a time. */
export interface Lease {
  /** Aborts when the lease is released or lost. */
  readonly signal: AbortSignal
  /** Lets another holder have it. */
  release(): Promise<void>
}

/** Repeats `attempt` until it gives a lease or `waitMs` is over. An abort rejects with its reason. */
export async function retryLease<T extends Lease>(
  attempt: () => Promise<T | undefined>,
  { waitMs = 0, signal }: LeaseOptions = {},
): Promise<T | undefined> {
  const deadline = performance.now() + waitMs
  for (let pause = 2; ; pause = Math.min(pause * 2, LONGEST_PAUSE_MS)) {
    signal?.throwIfAborted()
    const lease = await attempt()
    if (lease || performance.now() >= deadline) return lease
    await sleep(Math.random() * pause)
  }
}

/** Those who watch one store. */
export class Listeners<T = string> {
  readonly #entries = new Set<{ hear: (news: T) => void }>()

  /** How many there are. */
  get size(): number {
    return this.#entries.size
  }

  /** Adds one, until the undo. */
  add(hear: (news: T) => void): Undo {
    const entry = { hear }
    this.#entries.add(entry)
    return () => void this.#entries.delete(entry)
  }

  /** Each listener runs apart from the writer, so that its throw cannot fail a finished write. */
  tell(news: T): void {
    for (const entry of this.#entries) {
      queueMicrotask(() => {
        if (this.#entries.has(entry)) entry.hear(news)
      })
    }
  }

  /** Removes them all. */
  clear(): void {
    this.#entries.clear()
  }
}
