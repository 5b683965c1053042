import { setTimeout as sleep } from 'node:timers/promises'
import { AddonError, isAddonError, messageOf, Queues } from '@addons/core/internal'
import { assertWidth, type Chunk, type Match, type Query } from '@addons/vector-store'
import { Chain } from './chain.js'
import { newestIn } from './files.js'
import { matchesOf, nearest } from './search.js'
import { rowsOf, type Segment } from './segment.js'
import { type Change, encodeChunks, writeChange } from './write.js'

const MOST_ATTEMPTS = 200

type Floats = Chunk<Float32Array>

/** One index on disk, which other processes may be reading and changing too. */
export class LocalIndex {
  readonly #name: string
  readonly #chain: Chain
  readonly #queues = new Queues()

  constructor(name: string, folder: string) {
    this.#name = name
    this.#chain = new Chain(folder)
  }

  /** Puts chunks in the place of all that their documents had. */
  replace(chunks: readonly Floats[]): Promise<void> {
    return this.#change(async () => this.#adding(chunks))
  }

  /** Adds chunks to those that their documents have, as LlamaIndex expects. */
  append(chunks: readonly Floats[]): Promise<void> {
    const key = ({ documentId, id }: Floats): string => JSON.stringify([documentId, id])
    return this.#change(async () => {
      const ids = [...new Set(chunks.map(({ documentId }) => documentId))]
      const all: Floats[][] = []
      for (const id of ids) all.push(await this.#chunksOf(id))
      const latest = new Map([...all.flat(), ...chunks].map((chunk) => [key(chunk), chunk]))
      return this.#adding([...latest.values()])
    })
  }

  removeDocuments(documentIds: readonly string[]): Promise<void> {
    return this.#change(async () => {
      const removed = documentIds.filter((id) => this.#chain.documents.has(id))
      if (removed.length === 0) return undefined
      return { width: this.#chain.width ?? 0, documents: [], removed }
    })
  }

  search(query: Query<Float32Array>): Promise<Match[]> {
    const chain = this.#chain
    const unloaded = ({ vectors, metadata }: Segment): boolean =>
      !vectors || (query.filters !== undefined && !metadata)
    return this.#attempt(async () => {
      // A row may be erased while it is loaded. Refreshing afterwards finds that it is not live.
      while (chain.segments.some(unloaded)) {
        for (const segment of chain.segments.filter(unloaded)) {
          if (!segment.vectors) await segment.loadVectors()
          if (query.filters) await segment.loadMetadata()
        }
        await chain.refresh()
      }
      assertWidth(this.#name, chain.width, query.vector.length)
      return matchesOf(nearest(chain.segments, query))
    })
  }

  #adding(chunks: readonly Floats[]): Change | undefined {
    const width = this.#chain.width ?? chunks[0]?.vector.length
    for (const { vector } of chunks) assertWidth(this.#name, width, vector.length)
    if (!width || chunks.length === 0) return undefined
    return { width, documents: encodeChunks(chunks), removed: [] }
  }

  async #chunksOf(documentId: string): Promise<Floats[]> {
    const document = this.#chain.documents.get(documentId)
    if (!document) return []
    const { segment, start } = document
    if (!segment.vectors) await segment.loadVectors()
    return (await segment.records(rowsOf(document))).map((record, at) => {
      return { ...record, documentId, vector: segment.vectors?.[start + at] as Float32Array }
    })
  }

  #change(plan: () => Promise<Change | undefined>): Promise<void> {
    const chain = this.#chain
    return this.#attempt(async () => {
      const change = await plan()
      if (change) {
        const id = await writeChange(chain, change)
        await chain.refresh()
        // A slow writer can take a number that a merge has freed. Making a change twice is harmless.
        if (!chain.segments.some(({ header }) => header.id === id)) throw new Error('overtaken')
      }
      // The change stands whatever happens here, and the next one tidies what this could not.
      if (chain.head) await chain.tidy().catch(() => {})
    }, true)
  }

  /** Runs `work` on the index as it is now, and again if it fails because the index moved on. */
  #attempt<Result>(work: () => Promise<Result>, writes = false): Promise<Result> {
    const chain = this.#chain
    const mark = (): Promise<unknown> =>
      chain.version().catch(() => newestIn(chain.folder).catch(messageOf))
    return this.#queues.run(this.#name, async () => {
      for (let attempt = 1; attempt <= MOST_ATTEMPTS; attempt++) {
        const before = await mark()
        let refreshed = false
        try {
          if (before !== chain.head?.header.id) await chain.refresh()
          refreshed = true
          return await work()
        } catch (error) {
          if (isAddonError(error)) throw error
          if ((await mark()) === before) throw this.#failure(error, writes && refreshed)
          await sleep(Math.random() * Math.min(attempt * 2, 50))
        }
      }
      throw new AddonError('E_BUSY', `Other processes keep changing the index "${this.#name}"`, {
        hint: 'Try again when they have finished.',
      })
    })
  }

  #failure(cause: unknown, writing: boolean): AddonError {
    const where = `The index "${this.#name}" in ${this.#chain.folder}`
    return writing
      ? new AddonError('E_WRITE_FAILED', `${where} cannot be changed: ${messageOf(cause)}`, {
          hint: 'Check the free space and the permissions there. The index is as it was.',
          cause,
        })
      : new AddonError('E_FILE_UNREADABLE', `${where} cannot be read: ${messageOf(cause)}`, {
          hint: 'Restore that folder from a backup, or remove the index and rebuild it.',
          cause,
        })
  }
}
