import { AddonError, type Declaration, type ErrorData, isRecord } from '@addons/core'
import type { Installed } from '../registry/installed.js'
import type { Store } from '../storage/storage.js'

const KEY = 'cache/declarations'
const VERSION = 1
/** One unsaved record in this many is worth a write, so that enabling many takes linear time. */
const WORTH_SAVING = 20

interface Recorded {
  fingerprint: string
  declaration?: Declaration
  /** It has declared different things from the same files, so it is never deferred. */
  unsteady?: boolean
  /** How its last activation failed. */
  failure?: ErrorData
}

interface Stored {
  version: number
  sdkVersion: string
  records: Record<string, Recorded>
}

type Subject = Pick<Installed, 'id' | 'fingerprint'>

/** What installed add-ons declared when they last ran, so that they need not run to be listed. */
export class Records {
  readonly #store: Store
  readonly #sdkVersion: string
  readonly #unsaved = new Set<string>()
  readonly #records = new Map<string, Recorded>()

  constructor(store: Store, sdkVersion: string) {
    this.#store = store
    this.#sdkVersion = sdkVersion
  }

  /** Takes what is stored, and keeps what is not saved yet. */
  async load(): Promise<void> {
    const stored = this.#read(await this.#store.get<Stored>(KEY).catch(() => undefined))
    for (const [id, record] of stored) if (!this.#unsaved.has(id)) this.#records.set(id, record)
  }

  declaration(addon: Subject): Declaration | undefined {
    const { declaration, unsteady } = this.#of(addon)
    return declaration && unsteady ? { ...declaration, eager: true } : declaration
  }

  failure(addon: Subject): AddonError | undefined {
    const { failure } = this.#of(addon)
    return failure && new AddonError(failure.code, failure.message, failure)
  }

  setDeclaration(addon: Subject, fresh: Declaration): void {
    const record = this.#of(addon)
    const declaration = withoutSecrets(fresh)
    const differs = JSON.stringify(declaration) !== JSON.stringify(record.declaration)
    if (differs) this.#set(addon, { ...record, declaration, unsteady: record.declaration && true })
  }

  setFailure(addon: Subject, error: AddonError | undefined): void {
    const record = this.#of(addon)
    if (record.failure?.message !== error?.message)
      this.#set(addon, { ...record, failure: error?.toJSON() })
  }

  forget(id: string): void {
    if (this.#records.delete(id)) this.#unsaved.add(id)
  }

  /** Merges with what other hosts wrote. Where it cannot write, the next start is only slower. */
  async save(): Promise<void> {
    const ids = [...this.#unsaved]
    if (ids.length === 0) return
    this.#unsaved.clear()
    const merge = (stored: Stored | undefined): Stored => {
      const records = this.#read(stored)
      for (const id of ids) {
        const record = this.#records.get(id)
        if (record) records.set(id, record)
        else records.delete(id)
      }
      return {
        version: VERSION,
        sdkVersion: this.#sdkVersion,
        records: Object.fromEntries(records),
      }
    }
    await this.#store.update(KEY, merge).catch(() => {})
  }

  /** Writes what is new, unless it is little beside the rest. */
  async saveIfWorthwhile(): Promise<void> {
    if (this.#unsaved.size * WORTH_SAVING >= this.#records.size) await this.save()
  }

  #of({ id, fingerprint }: Subject): Recorded {
    const record = this.#records.get(id)
    return record?.fingerprint === fingerprint ? record : { fingerprint }
  }

  #set({ id }: Subject, record: Recorded): void {
    this.#records.set(id, record)
    this.#unsaved.add(id)
  }

  #read(stored: Stored | undefined): Map<string, Recorded> {
    const usable = stored?.version === VERSION && stored.sdkVersion === this.#sdkVersion
    return new Map(usable && isRecord(stored.records) ? Object.entries(stored.records) : [])
  }
}

/** An author may write `value: process.env.TOKEN`, which must not reach the disk. */
function withoutSecrets(declaration: Declaration): Declaration {
  const options = declaration.options.map((option) =>
    option.secret && option.value !== undefined
      ? { ...option, value: undefined, required: undefined }
      : option,
  )
  return { ...declaration, options }
}
