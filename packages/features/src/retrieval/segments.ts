import { AddonError, refuseNewer } from '@addons/core/internal'
import type { Store } from '@addons/host'
import { FORMAT_VERSION, keyOf } from './head.js'
import { postingsOf } from './postings.js'

/** What tells whether a source has changed. */
export interface Entry {
  source: string
  /** The walked folder that it was found in. */
  folder?: string
  /** The file's size and times, if they can be trusted. */
  stamp?: string
  /** The digest of its passages. */
  digest: string
}

/** A source with its text. */
export interface Document {
  entry: Entry
  passages: string[]
}

const PARTS = ['entries', 'passages', 'postings'] as const
type Part = (typeof PARTS)[number]

/** The blobs of one index. Each segment has three, so that adding and querying read only what they need. */
export class Segments {
  readonly #store: Store
  readonly #name: string

  constructor(store: Store, name: string) {
    this.#store = store
    this.#name = name
  }

  entries(id: string): Promise<Entry[]> {
    return this.#read(id, 'entries')
  }

  async documents(id: string): Promise<Document[]> {
    const [entries, passages] = await Promise.all([
      this.entries(id),
      this.#read<string[][]>(id, 'passages'),
    ])
    return entries.map((entry, place) => ({ entry, passages: passages[place] ?? [] }))
  }

  /** Unparsed, for a query needs only a few of its lines. */
  async postings(id: string): Promise<Buffer> {
    const bytes = await this.#bytes(id, 'postings')
    if (bytes.subarray(-2).toString() !== ']}') throw this.#damaged()
    return bytes
  }

  async write(id: string, documents: Document[]): Promise<void> {
    const passages = documents.map((document) => document.passages)
    await this.writeEntries(
      id,
      documents.map(({ entry }) => entry),
    )
    await this.#write(id, 'passages', JSON.stringify(passages))
    await this.#write(id, 'postings', postingsOf(passages.flat()))
  }

  writeEntries(id: string, entries: Entry[]): Promise<void> {
    return this.#write(id, 'entries', JSON.stringify(entries))
  }

  /** Throws if a newer program wrote any part of it. A damaged one may be replaced. */
  async assertReplaceable(id: string): Promise<void> {
    for (const part of PARTS) await this.#stored(id, part)
  }

  async delete(id: string): Promise<void> {
    for (const part of PARTS) await this.#store.deleteBlob(this.#key(id, part))
  }

  #write(id: string, part: Part, json: string): Promise<void> {
    const text = `{"version":${FORMAT_VERSION},"data":${json}}`
    return this.#store.putBlob(this.#key(id, part), new TextEncoder().encode(text))
  }

  async #read<T>(id: string, part: Part): Promise<T> {
    const bytes = await this.#bytes(id, part)
    try {
      return JSON.parse(bytes.toString()).data
    } catch {
      throw this.#damaged()
    }
  }

  async #bytes(id: string, part: Part): Promise<Buffer> {
    const bytes = await this.#stored(id, part)
    if (!bytes) throw this.#damaged()
    return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength)
  }

  async #stored(id: string, part: Part): Promise<Uint8Array | undefined> {
    const bytes = await this.#store.getBlob(this.#key(id, part))
    const [, version] =
      /^\{"version":(\d+)/.exec(new TextDecoder().decode(bytes?.subarray(0, 32))) ?? []
    refuseNewer(`A part of the index "${this.#name}"`, Number(version ?? 0), FORMAT_VERSION)
    return bytes
  }

  #key(id: string, part: Part): string {
    return `${keyOf(this.#name)}/${id}-${part}`
  }

  #damaged(): AddonError {
    return new AddonError(
      'E_FILE_UNREADABLE',
      `A part of the index "${this.#name}" is missing or damaged`,
      {
        fixes: [
          { action: 'remove-index', index: this.#name },
          { action: 'add-to-index', index: this.#name },
        ],
      },
    )
  }
}
