import { AddonError } from '@addons/core'
import {
  type BaseEmbedding,
  type BaseNode,
  BaseVectorStore,
  type LLM,
  MetadataMode,
  TextNode,
  type VectorStoreIndex,
  type VectorStoreQuery,
  type VectorStoreQueryResult,
} from 'llamaindex'
import type { Chunk, Filters, Match, Query } from '../shapes.js'
import { toFloats } from '../vectors.js'
import { indexFromStore, withEmbedding } from './build.js'

/** An index that keeps and searches chunks by itself. */
export interface ChunkIndex {
  /** Adds chunks, and keeps the others of their documents. */
  append(chunks: readonly Chunk<Float32Array>[]): Promise<void>
  /** Removes every chunk of these documents. */
  removeDocuments(documentIds: readonly string[]): Promise<void>
  /** The nearest chunks, best first. */
  search(query: Query<Float32Array>): Promise<Match[]>
}

/** Presents such an index as LlamaIndex's, for a store's `get` to return. */
export async function indexFromChunks(
  chunks: ChunkIndex,
  llm?: LLM,
  embedModel?: BaseEmbedding,
): Promise<VectorStoreIndex> {
  const store = withEmbedding(embedModel, (model) => new ChunkStore(chunks, model))
  const index = await indexFromStore(store, undefined, llm, undefined)
  store.remembered = index.indexStruct.nodesDict
  return index
}

class ChunkStore extends BaseVectorStore<ChunkIndex> {
  storesText = true
  /** Where the index remembers nodes. Its retriever prefers them to those that a query gives. */
  remembered: Record<string, BaseNode> = {}
  readonly #index: ChunkIndex

  constructor(index: ChunkIndex, embedModel: BaseEmbedding) {
    super({ embedModel })
    this.#index = index
  }

  client(): ChunkIndex {
    return this.#index
  }

  async add(nodes: BaseNode[]): Promise<string[]> {
    const chunks = nodes.map((node) => ({
      id: node.id_,
      documentId: node.sourceNode?.nodeId ?? node.id_,
      text: node.getContent(MetadataMode.NONE),
      metadata: node.metadata,
      vector: toFloats(node.getEmbedding()),
    }))
    await this.#index.append(chunks)
    return chunks.map(({ id }) => id)
  }

  delete(documentId: string): Promise<void> {
    return this.#index.removeDocuments([documentId])
  }

  async query(query: VectorStoreQuery): Promise<VectorStoreQueryResult> {
    if (query.mode !== 'default' || query.docIds) {
      throw new AddonError('E_ARGUMENTS_INVALID', 'This store searches by similarity only', {
        hint: 'Use the default mode, and metadata filters in the place of docIds.',
      })
    }
    const matches = await this.#index.search({
      vector: toFloats(query.queryEmbedding ?? []),
      k: query.similarityTopK,
      filters: query.filters?.filters.length ? (query.filters as Filters) : undefined,
    })
    const nodes = matches.map(({ id, documentId, text, metadata }) => {
      const relationships = { SOURCE: { nodeId: documentId, metadata: {} } }
      return new TextNode({ id_: id, text, metadata, relationships })
    })
    // Two documents may each have a chunk with one id.
    const ids = matches.map(({ id, documentId }) => JSON.stringify([documentId, id]))
    for (const [at, id] of ids.entries()) this.remembered[id] = nodes[at] as BaseNode
    return { nodes, ids, similarities: matches.map(({ score }) => score) }
  }
}
