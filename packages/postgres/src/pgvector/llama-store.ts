import { AddonError } from '@addons/core'
import { type Chunk, type Filters, toFloats } from '@addons/vector-store'
import {
  type BaseEmbedding,
  type BaseNode,
  BaseVectorStore,
  MetadataMode,
  TextNode,
  type VectorStoreQuery,
  type VectorStoreQueryResult,
} from '@addons/vector-store/llamaindex'
import type { VectorIndex } from './vector-index.js'

/** An index in the database as a LlamaIndex vector store. */
export class LlamaStore extends BaseVectorStore<VectorIndex> {
  storesText = true
  /** The index's own nodes, which its retriever prefers to those that a query gives. */
  remembered: Record<string, BaseNode> = {}
  readonly #index: VectorIndex

  constructor(index: VectorIndex, embedModel: BaseEmbedding) {
    super({ embedModel })
    this.#index = index
  }

  client(): VectorIndex {
    return this.#index
  }

  async add(nodes: BaseNode[]): Promise<string[]> {
    await this.#index.add(nodes.map(chunkOf))
    return nodes.map((node) => node.id_)
  }

  delete(documentId: string): Promise<void> {
    return this.#index.removeDocuments([documentId])
  }

  async query({
    mode,
    docIds,
    queryEmbedding,
    similarityTopK,
    filters,
  }: VectorStoreQuery): Promise<VectorStoreQueryResult> {
    if (mode !== 'default' || docIds) {
      throw new AddonError(
        'E_ARGUMENTS_INVALID',
        'The pgvector store searches by similarity only',
        {
          hint: 'Use the default mode, and metadata filters in the place of docIds.',
        },
      )
    }
    const result = { nodes: [] as BaseNode[], ids: [] as string[], similarities: [] as number[] }
    const matches = await this.#index.search({
      vector: toFloats(queryEmbedding ?? []),
      k: similarityTopK,
      filters: filters?.filters.length ? (filters as Filters) : undefined,
    })
    for (const { id, documentId, text, metadata, score } of matches) {
      const relationships = { SOURCE: { nodeId: documentId, metadata: {} } }
      const node = new TextNode({ id_: id, text, metadata, relationships })
      const unique = JSON.stringify([documentId, id])
      this.remembered[unique] = node
      result.nodes.push(node)
      result.ids.push(unique)
      result.similarities.push(score)
    }
    return result
  }
}

function chunkOf(node: BaseNode): Chunk<Float32Array> {
  const { id_: id, sourceNode, metadata } = node
  const text = node.getContent(MetadataMode.NONE)
  return {
    id,
    documentId: sourceNode?.nodeId ?? id,
    text,
    metadata,
    vector: toFloats(node.getEmbedding()),
  }
}
