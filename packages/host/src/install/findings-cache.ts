import { AddonError, type ErrorData, isRecord } from '@addons/core'
import type { Location } from '../registry/locations.js'
import type { Store } from '../storage/storage.js'
import type { Findings } from './examine.js'

const VERSION = 1
/** Stands for the add-on's folder in a message, which must stay true when the home moves. */
const FOLDER = '\0'
/** One unsaved entry in this many is worth a write, so a run of installs writes in linear time. */
const WORTH_SAVING = 20

interface Entry extends Omit<Findings, 'problem'> {
  stamp: string
  problem?: ErrorData
}

interface Stored {
  version: number
  basis: string
  entries: Record<string, Entry>
}

/** Remembers what was found in each folder for as long as its stamp stays the same. */
export class FindingsCache {
  readonly #store: Store
  readonly #key: string
  readonly #basis: string
  #entries = new Map<string, Entry>()
  #loading: Promise<void> | undefined
  #unsaved = 0

  /** Findings that were made on another `basis` are not used. */
  constructor(store: Store, key: string, basis: string) {
    this.#store = store
    this.#key = key
    this.#basis = basis
  }

  /** Reads the stored record, the first time. */
  load(): Promise<void> {
    this.#loading ??= this.#store.get<Stored>(this.#key).then(
      (stored) => {
        if (stored?.version !== VERSION || stored.basis !== this.#basis) return
        if (isRecord(stored.entries)) this.#entries = new Map(Object.entries(stored.entries))
      },
      () => {},
    )
    return this.#loading
  }

  get(location: Location, stamp: string): Findings | undefined {
    const entry = this.#entries.get(keyOf(location))
    if (entry?.stamp !== stamp) return undefined
    const { manifest, digest, fingerprint, problem } = entry
    if (!problem) return { manifest, digest, fingerprint }
    const message = problem.message.split(FOLDER).join(location.dir)
    return {
      manifest,
      digest,
      fingerprint,
      problem: new AddonError(problem.code, message, problem),
    }
  }

  set(location: Location, stamp: string, findings: Findings): void {
    const problem = findings.problem?.toJSON()
    if (problem) problem.message = problem.message.replaceAll(location.dir, FOLDER)
    this.#entries.set(keyOf(location), { ...findings, stamp, problem })
    this.#unsaved++
  }

  /** Forgets all but these. That alone is no reason to write. */
  keepOnly(locations: readonly Location[]): void {
    const keys = new Set(locations.map(keyOf))
    for (const key of this.#entries.keys()) if (!keys.has(key)) this.#entries.delete(key)
  }

  /** Writes what is new. Where it cannot, as in a read-only home, the next start is only slower. */
  async save(): Promise<void> {
    if (this.#unsaved === 0) return
    this.#unsaved = 0
    const entries = Object.fromEntries(this.#entries)
    await this.#store
      .update<Stored>(this.#key, () => ({ version: VERSION, basis: this.#basis, entries }))
      .catch(() => {})
  }

  /** Writes what is new, unless it is little beside the rest. */
  async saveIfWorthwhile(): Promise<void> {
    if (this.#unsaved * WORTH_SAVING >= this.#entries.size) await this.save()
  }
}

function keyOf({ type, id }: Location): string {
  return `${type}/${id}`
}
