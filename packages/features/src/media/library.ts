import { createHmac, randomBytes, timingSafeEqual } from 'node:crypto'
import { AddonError, APP, isAddonError, isRecord } from '@addons/core/internal'
import { type Tenant, type Versioned, versioned } from '@addons/host'
import { endingOf } from './types.js'

/** What an add-on asks to save. It is not yet checked. */
export interface Saving {
  data: unknown
  mime: unknown
  meta?: unknown
}

/** What is recorded beside a file's bytes. */
interface Details {
  /** Its type, in lower case and without parameters. */
  mime: string
  /** The add-on that saved it. */
  plugin: string
  /** What the add-on saved with it. It is never served. */
  meta: Record<string, unknown>
}

/** A saved file. */
export interface MediaFile extends Details {
  /** Its bytes. */
  data: Uint8Array
  /** When its link stops working. */
  expires: Date
}

const FILES = 'media/files/'
const MOST_BYTES = 64 * 1024 ** 2
const MOST_IN_ALL = 2 * 1024 ** 3
const MOST_META = 64 * 1024
const RECOUNT_MS = 60_000
const DAY_SECONDS = 86_400
const ADDRESS = /(?:^|\/)(([0-9a-f]{32})\.[a-z0-9]+)\?sig=([0-9a-f]{32})(?:[&#]|$)/

// An id holds its file's expiry and size, so that a list of keys is all that pruning reads.
const hex = (value: number, digits: number): string => value.toString(16).padStart(digits, '0')
const newId = (expiry: number, size: number): string =>
  hex(expiry, 9) + hex(size, 7) + randomBytes(8).toString('hex')
const expiryOf = (id: string): number => Number.parseInt(id.slice(0, 9), 16) * 1000
const sizeOf = (id: string): number => Number.parseInt(id.slice(9, 16), 16) || 0

/** One tenant's saved media. */
export class Library {
  readonly #tenant: Tenant
  readonly #key: Versioned<{ key: string }>
  #used = 0
  #countedAt = Number.NEGATIVE_INFINITY

  constructor(tenant: Tenant) {
    this.#tenant = tenant
    this.#key = versioned(tenant.store, 'media/key', {
      version: 1,
      empty: () => ({ key: '' }),
      check: ({ key }) => (typeof key === 'string' ? undefined : '"key" must be text'),
    })
  }

  /** `address` is the file's name with its signature. */
  async save(
    saving: Saving,
    plugin: string,
  ): Promise<{ id: string; mime: string; address: string }> {
    const { data, mime, meta } = checked(saving)
    const days = Number(await this.#tenant.settings.get(APP, 'media_retention_days'))
    const key = await this.#ensureKey()
    await this.#reserve(data.length)
    const id = newId(Math.ceil(Date.now() / 1000 + days * DAY_SECONDS), data.length)
    // The record goes first, since a blob without one could never be found and deleted.
    await this.#details(id).update(() => ({ mime, plugin, meta }))
    await this.#tenant.store.putBlob(FILES + id, data)
    const name = `${id}.${endingOf(mime)}`
    return { id, mime, address: `${name}?sig=${sign(key, name)}` }
  }

  async read(url: string): Promise<MediaFile | undefined> {
    const [, name, id, signature] = ADDRESS.exec(url) ?? []
    if (!name || !id || !signature) return undefined
    const { key } = await this.#key.get()
    const signed = key && timingSafeEqual(Buffer.from(sign(key, name)), Buffer.from(signature))
    if (!signed || expiryOf(id) <= Date.now()) return undefined
    const { mime, plugin, meta } = await this.#details(id).get()
    const data = await this.#tenant.store.getBlob(FILES + id)
    return data && { data, mime, plugin, meta, expires: new Date(expiryOf(id)) }
  }

  /** Deletes what has expired, and counts the rest. */
  async prune(): Promise<void> {
    const { store } = this.#tenant
    let used = 0
    for (const key of await store.keys(FILES)) {
      const id = key.slice(FILES.length)
      if (expiryOf(id) <= Date.now() && !(await this.#isNewer(id))) {
        await store.deleteBlob(key)
        await store.update(key, () => undefined)
      } else used += sizeOf(id)
    }
    this.#used = used
    this.#countedAt = Date.now()
  }

  #isNewer(id: string): Promise<boolean> {
    return this.#details(id)
      .get()
      .then(
        () => false,
        (error) => isAddonError(error, 'E_FORMAT_NEWER'),
      )
  }

  async #reserve(size: number): Promise<void> {
    const fits = (): boolean => this.#used + size <= MOST_IN_ALL
    if (!fits() || Date.now() - this.#countedAt >= RECOUNT_MS) await this.prune()
    if (!fits()) {
      throw new AddonError('E_TOO_LARGE', 'Saved media has reached its limit of 2 GiB', {
        hint: 'Wait for files to expire. To keep new ones for less long, lower the app setting media_retention_days.',
      })
    }
    this.#used += size
  }

  async #ensureKey(): Promise<string> {
    const { key } = await this.#key.get()
    if (key) return key
    const made = randomBytes(32).toString('hex')
    return (await this.#key.update((current) => ({ key: current.key || made }))).key
  }

  #details(id: string): Versioned<Details> {
    return versioned(this.#tenant.store, FILES + id, {
      version: 1,
      empty: () => ({ mime: 'application/octet-stream', plugin: '', meta: {} }),
      check: ({ mime }) => (typeof mime === 'string' ? undefined : '"mime" must be text'),
    })
  }
}

/** It is half of the digest, because a model has to copy it into its answer. */
function sign(key: string, name: string): string {
  return createHmac('sha256', key).update(name).digest('hex').slice(0, 32)
}

function checked({ data, mime, meta = {} }: Saving): Pick<MediaFile, 'data' | 'mime' | 'meta'> {
  if (!(data instanceof Uint8Array) || data.length === 0) {
    throw invalid('no bytes', 'Give a Buffer or a Uint8Array, such as await readFile(path).')
  }
  const type = /^\s*([\w.+-]{1,127}\/[\w.+-]{1,127})\s*(;|$)/.exec(String(mime))?.[1]
  if (!type) throw invalid('no MIME type', 'Give one such as image/png.')
  if (!isRecord(meta) || JSON.stringify(meta).length > MOST_META) {
    throw invalid('meta that it cannot keep', 'Give an object of at most 64 KiB as JSON.')
  }
  if (data.length > MOST_BYTES) {
    const message = `The file has ${data.length} bytes, and the limit is 64 MiB`
    throw new AddonError('E_TOO_LARGE', message, { hint: 'Compress it, or save it in parts.' })
  }
  return { data, mime: type.toLowerCase(), meta }
}

function invalid(what: string, hint: string): AddonError {
  return new AddonError('E_MEDIA_INVALID', `saveMedia() was given ${what}`, { hint })
}
