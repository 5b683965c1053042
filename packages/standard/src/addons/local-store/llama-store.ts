import { AddonError } from '@addons/core'
import { type Filters, toFloats } from '@addons/vector-store'
import {
  type BaseEmbedding,
  type BaseNode,
  BaseVectorStore,
  MetadataMode,
  TextNode,
  type VectorStoreQuery,
  type VectorStoreQueryResult,
} from 'llamaindex'
import type { LocalIndex } from './local-index.js'

/** A local index as a LlamaIndex vector store. */
export class LlamaStore extends BaseVectorStore<LocalIndex> {
  storesText = true
  /** Where the index remembers nodes. Its retriever prefers them to newer ones with the same id. */
  remembered: Record<string, BaseNode> = {}
  readonly #index: LocalIndex

  constructor(index: LocalIndex, embedModel: BaseEmbedding) {
    super({ embedModel })
    this.#index = index
  }

  client(): LocalIndex {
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
    return this.#index.remove([documentId])
  }

  async query(query: VectorStoreQuery): Promise<VectorStoreQueryResult> {
    if (query.mode !== 'default' || query.docIds) {
      throw new AddonError('E_ARGUMENTS_INVALID', 'The local store searches by similarity only', {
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
