import { randomUUID } from 'node:crypto'
import { AddonError } from '@addons/core'
import type { Lease, Store } from '@addons/host'
import { FORMAT_VERSION, type Head, keyOf, readHead, type Segment } from './head.js'
import { type Document, type Entry, Segments } from './segments.js'
import type { WorkOptions } from './types.js'

/** A segment takes more sources until it has this much. Changing a source rewrites its segment. */
const FULL = { sources: 500, characters: 500_000 }

const DEFAULT_STORE = 'local-store'

/** A segment to write. */
interface Draft {
  documents: Document[]
  embedded: number
}

/** Runs `work` as an index's only writer, among all processes. */
export async function writing<T>(
  store: Store,
  name: string,
  { signal, onProgress }: WorkOptions,
  work: (writer: Writer) => Promise<T>,
): Promise<T> {
  const key = keyOf(name)
  let lease = await store.lease(key, { signal, waitMs: 500 })
  if (!lease) onProgress?.({ message: `Waiting for other work on the index "${name}"` })
  lease ??= await store.lease(key, { signal, waitMs: Number.POSITIVE_INFINITY })
  if (!lease) throw lost(name)
  try {
    const writer = new Writer(store, lease, name, await readHead(store, name))
    await writer.sweep()
    return await work(writer)
  } finally {
    await lease.release()
  }
}

/** Changes an index's text. New segments are written beside the old, so a kill leaves one or the other. */
export class Writer {
  readonly segments: Segments
  /** Whether the index has been stored. */
  exists: boolean
  head: Head
  readonly #store: Store
  readonly #lease: Lease
  #held: Map<string, { entry: Entry; segment: string }> | undefined

  constructor(store: Store, lease: Lease, name: string, head: Head | undefined) {
    this.#store = store
    this.#lease = lease
    this.segments = new Segments(store, name)
    this.exists = head !== undefined
    this.head = head ?? {
      version: FORMAT_VERSION,
      name,
      store: DEFAULT_STORE,
      segments: [],
      garbage: [],
      stale: [],
    }
  }

  /** Every source in the index. */
  async held(): Promise<Map<string, { entry: Entry; segment: string }>> {
    if (this.#held) return this.#held
    this.#held = new Map()
    for (const { id } of this.head.segments) {
      for (const entry of await this.segments.entries(id)) {
        this.#held.set(entry.source, { entry, segment: id })
      }
    }
    return this.#held
  }

  /** Adds or replaces documents and removes sources, all or none. */
  async commit(added: Document[], removed: string[] = []): Promise<void> {
    const held = await this.held()
    const sources = [...removed, ...added.map(({ entry }) => entry.source)]
    const leaving = new Set(sources.filter((source) => held.has(source)))
    const retired = new Set([...leaving].map((source) => held.get(source)?.segment))
    const unfilled = this.head.segments.findLast(({ id }) => !retired.has(id))
    if (added.length > 0 && unfilled && !isFull(unfilled)) retired.add(unfilled.id)

    const drafts: Draft[] = []
    const stays = ({ entry }: Document): boolean => !leaving.has(entry.source)
    for (const { id, embedded } of this.head.segments.filter(({ id }) => retired.has(id))) {
      await this.segments.assertReplaceable(id)
      const documents = await this.segments.documents(id)
      place(drafts, documents.filter(stays), documents.slice(0, embedded).filter(stays).length)
    }
    place(drafts, added, 0)

    const written = drafts.map((draft) => ({ ...draft, id: randomUUID() }))
    await this.save({ garbage: [...this.head.garbage, ...written.map(({ id }) => id)] })
    for (const { id, documents } of written) await this.segments.write(id, documents)
    const { segments, stale, vectors, garbage } = this.head
    await this.save({
      segments: [
        ...segments.filter(({ id }) => !retired.has(id)),
        ...written.map((draft) => ({ id: draft.id, ...countsOf(draft) })),
      ],
      garbage: [
        ...garbage.filter((id) => !written.some((draft) => draft.id === id)),
        ...segments.filter(({ id }) => retired.has(id)).map(({ id }) => id),
      ],
      stale: vectors ? [...stale, ...leaving] : [],
    })
    for (const source of leaving) held.delete(source)
    for (const { id, documents } of written) {
      for (const { entry } of documents) held.set(entry.source, { entry, segment: id })
    }
    await this.sweep()
  }

  /** Notes the new stamps of files whose text is as it was. */
  async restamp(stamps: Map<string, string>): Promise<void> {
    const held = await this.held()
    for (const id of new Set([...stamps.keys()].flatMap((key) => held.get(key)?.segment ?? []))) {
      const entries = await this.segments.entries(id)
      await this.segments.writeEntries(
        id,
        entries.map((entry) => ({ ...entry, stamp: stamps.get(entry.source) ?? entry.stamp })),
      )
    }
  }

  async save(changes: Partial<Head>): Promise<void> {
    const head = { ...this.head, ...changes }
    await this.#replace(head)
    this.head = head
  }

  /** Deletes the segments that are no longer in use, or that a killed process never finished. */
  async sweep(): Promise<void> {
    if (this.head.garbage.length === 0) return
    for (const id of this.head.garbage) await this.segments.delete(id)
    await this.save({ garbage: [] })
  }

  /** Deletes all the text, and then the index. */
  async destroy(): Promise<void> {
    for (const { id } of this.head.segments) await this.segments.assertReplaceable(id)
    await this.save({ segments: [], garbage: this.head.segments.map(({ id }) => id) })
    await this.sweep()
    await this.#replace(undefined)
  }

  async #replace(head: Head | undefined): Promise<void> {
    if (this.#lease.signal.aborted) throw lost(this.head.name)
    await this.#store.update(keyOf(this.head.name), () => head)
    this.exists = head !== undefined
  }
}

/** Joins documents to the last draft if it has room, and its embedded ones would still come first. */
function place(drafts: Draft[], documents: Document[], embedded: number): void {
  if (documents.length === 0) return
  const last = drafts.at(-1)
  if (last && !isFull(countsOf(last)) && (!embedded || last.embedded === last.documents.length)) {
    last.documents = [...last.documents, ...documents]
    last.embedded += embedded
  } else {
    drafts.push({ documents, embedded })
  }
}

function countsOf({ documents, embedded }: Draft): Omit<Segment, 'id'> {
  const passages = documents.flatMap((document) => document.passages)
  const characters = passages.reduce((sum, { length }) => sum + length, 0)
  return { sources: documents.length, passages: passages.length, characters, embedded }
}

/** Whether this much is enough for one segment. */
export function isFull({ sources, characters }: typeof FULL): boolean {
  return sources >= FULL.sources || characters >= FULL.characters
}

function lost(name: string): AddonError {
  return new AddonError('E_BUSY', `This host no longer holds the index "${name}"`, {
    hint: 'What was done is kept. Run it again to finish.',
  })
}
