import { basename, dirname } from 'node:path'
import {
  type BaseEmbedding,
  BaseStore,
  type Chunk,
  type LLM,
  type Match,
  type Query,
  type VectorStoreIndex,
} from '@addons/vector-store'
import { Address } from '../address.js'
import type { Database } from '../database.js'
import { borrowDatabase } from './pools.js'
import { URL_OPTION } from './url-option.js'
import { VectorIndex } from './vector-index.js'

/** Exact search over vectors in PostgreSQL, which every host on that database shares. */
export class PgvectorStore extends BaseStore {
  url = this.addOption('url', 'text', URL_OPTION)
  #database: Database | undefined

  override create(id: string): Promise<void> {
    return this.#index(id).create()
  }

  override async get(id: string, llm?: LLM, embedModel?: BaseEmbedding): Promise<VectorStoreIndex> {
    const { indexFromChunks } = await import('@addons/vector-store/llamaindex')
    return indexFromChunks(this.#index(id), llm, embedModel)
  }

  /** Has nothing to do: every change is committed when it returns. */
  override store(): void {}

  override exists(id: string): Promise<boolean> {
    return this.#index(id).exists()
  }

  override addChunks(id: string, chunks: readonly Chunk<Float32Array>[]): Promise<void> {
    return this.#index(id).append(chunks, [...new Set(chunks.map(({ documentId }) => documentId))])
  }

  override search(id: string, query: Query<Float32Array>): Promise<Match[]> {
    return this.#index(id).search(query)
  }

  override removeDocument(id: string, documentId: string): Promise<void> {
    return this.removeDocuments(id, [documentId])
  }

  override removeDocuments(id: string, documentIds: readonly string[]): Promise<void> {
    return this.#index(id).removeDocuments(documentIds)
  }

  override remove(id: string): Promise<void> {
    return this.#index(id).remove()
  }

  override async truncate(id: string): Promise<void> {
    await this.remove(id)
    await this.create(id)
  }

  #index(id: string): VectorIndex {
    const tenant = this.#tenant()
    if (!this.#database) {
      const { value } = this.url
      const { database, release } = borrowDatabase(
        tenant ? new Address(value).selfContained : value,
      )
      this.defer(release)
      this.#database = database
    }
    return new VectorIndex(this.#database, tenant, this.prefix + id)
  }

  /** A tenant's folder is `tenants/<its name, escaped>` on every machine. The operator's is not. */
  #tenant(): string {
    const { home, profile = dirname(dirname(this.dataDir)) } = this.host.paths
    return profile !== home && basename(dirname(profile)) === 'tenants' ? basename(profile) : ''
  }
}
