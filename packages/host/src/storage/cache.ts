import { isRecord } from '@addons/core/internal'
import type { Store } from './storage.js'

const VERSION = 1
/** One unsaved entry in this many is worth a write, so that a run of changes writes in linear time. */
const WORTH_SAVING = 20

interface Stored<Entry> {
  version: number
  basis: string
  entries: Record<string, Entry>
}

/** Entries that can be worked out again. Where it cannot be written, the next start is only slower. */
export class Cache<Entry> {
  protected readonly entries = new Map<string, Entry>()
  readonly #store: Store
  readonly #key: string
  readonly #basis: string
  readonly #unsaved = new Set<string>()

  /** Entries that were made on another `basis` are not used. */
  constructor(store: Store, key: string, basis: string) {
    this.#store = store
    this.#key = key
    this.#basis = basis
  }

  /** Takes what is stored, and keeps what is not saved yet. */
  async load(): Promise<void> {
    const stored = await this.#store.get<Stored<Entry>>(this.#key).catch(() => undefined)
    for (const [name, entry] of this.#read(stored))
      if (!this.#unsaved.has(name)) this.entries.set(name, entry)
  }

  /** Merges what is new with what other hosts wrote. */
  async save(): Promise<void> {
    const names = [...this.#unsaved]
    if (names.length === 0) return
    this.#unsaved.clear()
    const merge = (stored: Stored<Entry> | undefined): Stored<Entry> => {
      const entries = this.#read(stored)
      for (const name of names) {
        const entry = this.entries.get(name)
        if (entry) entries.set(name, entry)
        else entries.delete(name)
      }
      return { version: VERSION, basis: this.#basis, entries: Object.fromEntries(entries) }
    }
    await this.#store.update(this.#key, merge).catch(() => {})
  }

  /** Writes what is new, unless it is little beside the rest. */
  async saveIfWorthwhile(): Promise<void> {
    if (this.#unsaved.size * WORTH_SAVING >= this.entries.size) await this.save()
  }

  forget(name: string): void {
    if (this.entries.delete(name)) this.#unsaved.add(name)
  }

  protected put(name: string, entry: Entry): void {
    this.entries.set(name, entry)
    this.#unsaved.add(name)
  }

  #read(stored: Stored<Entry> | undefined): Map<string, Entry> {
    const usable = stored?.version === VERSION && stored.basis === this.#basis
    return new Map(usable && isRecord(stored.entries) ? Object.entries(stored.entries) : [])
  }
}
