import type { InvokeOptions, Mounted } from '@addons/core/internal/kernel'
import type { Chunk, Match, Query, StoreData, StoreRequest } from './shapes.js'
import { toBytes } from './vectors.js'

export * from './shapes.js'

/** A mounted store, or anything else that reaches one. */
export type StoreEndpoint = Pick<Mounted<StoreData>, 'invoke'>

/** One named index of a store. An index that does not exist reads as an empty one. */
export class IndexClient {
  /** The index's name in its store. */
  readonly name: string
  readonly #send: <Result>(request: StoreRequest) => Promise<Result>

  constructor(store: StoreEndpoint, name: string, options?: InvokeOptions) {
    this.name = name
    this.#send = (request) => store.invoke(request, options)
  }

  /** Whether the index has been created. */
  exists(): Promise<boolean> {
    return this.#send({ operation: 'exists', index: this.name })
  }

  /** Adds documents, creating the index if need be. Each loses its earlier chunks, so pass it whole. */
  async add(chunks: readonly Chunk[]): Promise<void> {
    const packed = chunks.map((chunk) => ({ ...chunk, vector: toBytes(chunk.vector) }))
    await this.#send({ operation: 'add', index: this.name, chunks: packed })
  }

  /** The nearest chunks, best first. */
  async query(query: Query): Promise<Match[]> {
    const packed = { ...query, vector: toBytes(query.vector) }
    return this.#send({ operation: 'query', index: this.name, query: packed })
  }

  /** Removes every chunk of these documents. An unknown id is ignored. */
  removeDocuments(documentIds: readonly string[]): Promise<void> {
    const ids = [...documentIds]
    return this.#send({ operation: 'removeDocuments', index: this.name, documentIds: ids })
  }

  /** Makes the changes so far durable. Call it once after a run of changes. */
  persist(): Promise<void> {
    return this.#send({ operation: 'persist', index: this.name })
  }

  /** Empties the index, which then takes vectors of any width. */
  truncate(): Promise<void> {
    return this.#send({ operation: 'truncate', index: this.name })
  }

  /** Deletes the index. */
  remove(): Promise<void> {
    return this.#send({ operation: 'remove', index: this.name })
  }
}
