import type { Undo } from '@addons/core/internal'
import {
  type Lease,
  type LeaseOptions,
  Listeners,
  OPERATOR,
  retryLease,
  type Storage,
  type Store,
} from './storage.js'

/** Storage that lasts as long as the object does, and touches no file. */
export function memoryStorage(): Storage {
  const shared = new MemoryStore()
  const tenants = new Map<string, MemoryStore>()
  return {
    shared,
    tenant(name) {
      const store = tenants.get(name) ?? new MemoryStore()
      tenants.set(name, store)
      return store
    },
    async tenants() {
      const used = [...tenants].filter(([name, store]) => name !== OPERATOR && !store.empty)
      return used.map(([name]) => name).sort()
    },
    async close() {
      for (const store of [shared, ...tenants.values()]) await store.close()
    },
  }
}

class MemoryStore implements Store {
  // Kept as JSON text, so that a record comes back just as it would from a disk.
  readonly #records = new Map<string, string>()
  readonly #blobs = new Map<string, Uint8Array>()
  readonly #leases = new Map<string, Lease>()
  readonly #listeners = new Listeners()

  get empty(): boolean {
    return this.#records.size + this.#blobs.size === 0
  }

  async get<T extends object>(key: string): Promise<T | undefined> {
    return parse(this.#records.get(key))
  }

  async update<T extends object>(
    key: string,
    change: (current: T | undefined) => T | undefined,
  ): Promise<T | undefined> {
    const before = this.#records.get(key)
    const after: string | undefined = JSON.stringify(change(parse(before)))
    if (after === undefined) this.#records.delete(key)
    else this.#records.set(key, after)
    if (after !== before) this.#listeners.tell(key)
    return parse(after)
  }

  async keys(prefix: string): Promise<string[]> {
    return [...this.#records.keys()].filter((key) => key.startsWith(prefix)).sort()
  }

  async getBlob(key: string): Promise<Uint8Array | undefined> {
    return this.#blobs.get(key)?.slice()
  }

  async putBlob(key: string, bytes: Uint8Array): Promise<void> {
    this.#blobs.set(key, new Uint8Array(bytes))
  }

  async deleteBlob(key: string): Promise<void> {
    this.#blobs.delete(key)
  }

  async blobKeys(prefix: string): Promise<string[]> {
    return [...this.#blobs.keys()].filter((key) => key.startsWith(prefix)).sort()
  }

  watch(listener: (key: string) => void): Undo {
    return this.#listeners.add(listener)
  }

  lease(name: string, options?: LeaseOptions): Promise<Lease | undefined> {
    return retryLease(async () => {
      if (this.#leases.has(name)) return undefined
      const controller = new AbortController()
      const lease: Lease = {
        signal: controller.signal,
        release: async () => {
          if (this.#leases.get(name) === lease) this.#leases.delete(name)
          controller.abort()
        },
      }
      this.#leases.set(name, lease)
      return lease
    }, options)
  }

  async close(): Promise<void> {
    this.#listeners.clear()
    for (const lease of [...this.#leases.values()]) await lease.release()
  }
}

function parse<T>(text: string | undefined): T | undefined {
  return text === undefined ? undefined : JSON.parse(text)
}
