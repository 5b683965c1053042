import { existsSync } from 'node:fs'
import { rm } from 'node:fs/promises'
import { join } from 'node:path'
import {
  ADDON_TYPE,
  BaseAddon,
  declarationError,
  folderName,
  type MaybePromise,
} from '@addons/core/internal'
import type {
  BaseEmbedding,
  BaseVectorStore,
  LLM,
  StorageContext,
  VectorStoreIndex,
} from 'llamaindex'
import { indexName } from './names.js'
import type { Chunk, Match, Query } from './shapes.js'
import { assertWidth } from './vectors.js'
import { readWidth, writeWidth } from './width-file.js'

const building = (): Promise<typeof import('./llama/build.js')> => import('./llama/build.js')
const chunking = (): Promise<typeof import('./llama/chunks.js')> => import('./llama/chunks.js')

/** Keeps named indexes of vectors. Override `create`, `get` and `store`; the rest builds on them. */
export abstract class BaseStore extends BaseAddon {
  /** Goes before an index's name in `getPath`. */
  prefix = ''
  /** The indexes that are open, by name. */
  readonly indexes = new Map<string, VectorStoreIndex>()

  /** The manifest `type` that this base class serves. */
  get [ADDON_TYPE](): string {
    return 'vector_store'
  }

  /** Creates an empty index, so that `exists` and `get` find it. */
  create(_id: string): MaybePromise<unknown> {
    throw missing('create')
  }

  /** Loads an index, which is to use these models. */
  get(_id: string, _llm?: LLM, _embedModel?: BaseEmbedding): MaybePromise<VectorStoreIndex> {
    throw missing('get')
  }

  /** Makes an index durable: the one given, or else the one in `indexes`. */
  store(_id: string, _index?: VectorStoreIndex): MaybePromise<void> {
    throw missing('store')
  }

  /** The folder for an index, which may not exist yet. No name leads out of the store's own. */
  getPath(id: string): string {
    const root = join(this.host.paths.idx ?? this.dataDir, '.stores', folderName(this.id))
    return join(root, folderName(this.prefix + indexName(id)))
  }

  /** Whether an index has been created. By default, whether its folder exists. */
  exists(id: string): MaybePromise<boolean> {
    return existsSync(this.getPath(id))
  }

  /** Deletes an index. By default, its folder. */
  async remove(id: string): Promise<void> {
    this.indexes.delete(id)
    await rm(this.getPath(id), { recursive: true, force: true, maxRetries: 3 })
  }

  /** Empties an index. By default, it removes it. */
  truncate(id: string): Promise<void> {
    return this.remove(id)
  }

  /** Removes every chunk of a document, with no embedding model. `store` makes that durable. */
  async removeDocument(id: string, documentId: string): Promise<void> {
    await (await chunking()).removeDocument(await this.#open(id), documentId)
  }

  /** Removes several documents. Override it if the store can do that in one step. */
  async removeDocuments(id: string, documentIds: readonly string[]): Promise<void> {
    for (const documentId of documentIds) await this.removeDocument(id, documentId)
  }

  /** Puts chunks of one width in the place of their documents' earlier ones. */
  async addChunks(id: string, chunks: readonly Chunk<Float32Array>[]): Promise<void> {
    const width = chunks[0]?.vector.length
    if (width === undefined) return
    const stored = await readWidth(this.getPath(id))
    assertWidth(id, stored, width)
    await this.removeDocuments(id, [...new Set(chunks.map(({ documentId }) => documentId))])
    await (await chunking()).addChunks(await this.#open(id), id, chunks)
    if (stored === undefined) await writeWidth(this.getPath(id), width)
  }

  /** The chunks nearest to a vector, best first. */
  async search(id: string, query: Query<Float32Array>): Promise<Match[]> {
    assertWidth(id, await readWidth(this.getPath(id)), query.vector.length)
    return (await chunking()).search(await this.#open(id), query)
  }

  /** An index over a LlamaIndex vector store. It uses these models, and no global ones. */
  async indexFromStore(
    vectorStore: BaseVectorStore,
    storageContext?: StorageContext,
    llm?: LLM,
    embedModel?: BaseEmbedding,
  ): Promise<VectorStoreIndex> {
    return (await building()).indexFromStore(vectorStore, storageContext, llm, embedModel)
  }

  /** An empty index in memory, over a `SimpleVectorStore`. */
  async indexFromEmpty(embedModel?: BaseEmbedding): Promise<VectorStoreIndex> {
    return (await building()).indexFromEmpty(embedModel)
  }

  /** Runs code that needs `Settings.embedModel`, such as a vector store's constructor, without setting it. */
  async withEmbedModel<Result>(
    embedModel: BaseEmbedding | undefined,
    work: (embedModel: BaseEmbedding) => MaybePromise<Result>,
  ): Promise<Result> {
    return (await building()).withEmbedding(embedModel, work)
  }

  async #open(id: string): Promise<VectorStoreIndex> {
    const index =
      this.indexes.get(id) ??
      (await this.withEmbedModel(undefined, (model) => this.get(id, undefined, model)))
    if (!index?.vectorStores?.TEXT) {
      throw declarationError(
        `get("${id}") of ${this.id} did not return a VectorStoreIndex`,
        'Return this.indexFromStore(vectorStore, storageContext, llm, embedModel).',
      )
    }
    this.indexes.set(id, index)
    return index
  }
}

/** The error for a store that lacks one of the three methods that it must have. */
export function missing(method: string): Error {
  return declarationError(
    `The store has no ${method}()`,
    'A store overrides create(id), get(id, llm, embedModel) and store(id, index).',
  )
}
