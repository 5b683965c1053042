import { mkdir } from 'node:fs/promises'
import {
  type BaseEmbedding,
  BaseStore,
  type Chunk,
  type LLM,
  type Match,
  type Query,
  type VectorStoreIndex,
} from '@addons/vector-store'
import { removeFolder } from './files.js'
import { LocalIndex } from './local-index.js'

/** The default vector store: exact search over binary files, with no server. */
export class LocalStore extends BaseStore {
  readonly #open = new Map<string, LocalIndex>()

  override async create(id: string): Promise<void> {
    await mkdir(this.getPath(id), { recursive: true })
  }

  override async get(id: string, llm?: LLM, embedModel?: BaseEmbedding): Promise<VectorStoreIndex> {
    const { indexFromChunks } = await import('@addons/vector-store/llamaindex')
    return indexFromChunks(this.#index(id), llm, embedModel)
  }

  /** Has nothing to do: every change is durable when it returns. */
  override store(): void {}

  override async addChunks(id: string, chunks: readonly Chunk<Float32Array>[]): Promise<void> {
    await this.#index(id).replace(chunks)
  }

  override async search(id: string, query: Query<Float32Array>): Promise<Match[]> {
    return this.#index(id).search(query)
  }

  override removeDocument(id: string, documentId: string): Promise<void> {
    return this.removeDocuments(id, [documentId])
  }

  override async removeDocuments(id: string, documentIds: readonly string[]): Promise<void> {
    await this.#index(id).removeDocuments(documentIds)
  }

  override async remove(id: string): Promise<void> {
    this.#open.delete(id)
    await removeFolder(this.getPath(id))
  }

  override async truncate(id: string): Promise<void> {
    await this.remove(id)
    await this.create(id)
  }

  #index(id: string): LocalIndex {
    const index = this.#open.get(id) ?? new LocalIndex(id, this.getPath(id))
    this.#open.set(id, index)
    return index
  }
}
