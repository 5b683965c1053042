import { createHash } from 'node:crypto'
import {
  type BaseNode,
  type BaseVectorStore,
  type MetadataFilters,
  MetadataMode,
  TextNode,
  type VectorStoreIndex,
  VectorStoreQueryMode,
} from 'llamaindex'
import type { Chunk, Match, Query } from '../shapes.js'

/** Stores add to a node's metadata and drop its source, so this key keeps what was given. */
const ORIGINAL = '_chunk'
/** Databases limit the parameters of one statement. */
const BATCH = 1000

/** Adds nodes as `insertNodes` does, but that would embed them again. */
export async function addChunks(
  index: VectorStoreIndex,
  name: string,
  chunks: readonly Chunk<Float32Array>[],
): Promise<void> {
  const vectorStore = vectorStoreOf(index)
  for (let start = 0; start < chunks.length; start += BATCH) {
    const nodes = chunks.slice(start, start + BATCH).map((chunk) => nodeOf(name, chunk))
    await vectorStore.add(nodes)
    if (vectorStore.storesText) continue
    for (const node of nodes) {
      const bare = new TextNode({ ...node, embedding: undefined })
      index.indexStruct.addNode(bare)
      await index.docStore.addDocuments([bare], true)
    }
  }
  await index.indexStore.addIndexStruct(index.indexStruct)
}

export async function search(
  index: VectorStoreIndex,
  { vector, k, filters }: Query<Float32Array>,
): Promise<Match[]> {
  const { ids, similarities, nodes } = await vectorStoreOf(index).query({
    queryEmbedding: Array.from(vector),
    similarityTopK: k,
    mode: VectorStoreQueryMode.DEFAULT,
    filters: filters as MetadataFilters | undefined,
  })
  return ids.map((id, at) => {
    const node = (nodes?.[at] ?? index.indexStruct.nodesDict[id]) as BaseNode
    const original = node.metadata[ORIGINAL]
    return {
      ...(original
        ? JSON.parse(original)
        : { id, documentId: node.sourceNode?.nodeId ?? id, metadata: node.metadata }),
      text: node.getContent(MetadataMode.NONE),
      score: similarities[at] || 0,
    }
  })
}

/** Unlike `deleteRefDoc`, this leaves none of the document's nodes in the document store. */
export async function removeDocument(index: VectorStoreIndex, documentId: string): Promise<void> {
  const vectorStore = vectorStoreOf(index)
  const source = sourceId(documentId)
  const known = await index.docStore.getRefDocInfo(source)
  if (known || vectorStore.storesText) await vectorStore.delete(source)
  if (!known) return
  for (const nodeId of known.nodeIds) index.indexStruct.delete(nodeId)
  await index.docStore.deleteRefDoc(source, false)
  await index.indexStore.addIndexStruct(index.indexStruct)
}

function vectorStoreOf(index: VectorStoreIndex): BaseVectorStore {
  return index.vectorStores.TEXT as BaseVectorStore
}

function nodeOf(name: string, { id, documentId, text, metadata, vector }: Chunk): TextNode {
  return new TextNode({
    id_: uuidOf([name, documentId, id]),
    text,
    embedding: Array.from(vector),
    metadata: { ...metadata, [ORIGINAL]: JSON.stringify({ id, documentId, metadata }) },
    excludedEmbedMetadataKeys: [ORIGINAL],
    excludedLlmMetadataKeys: [ORIGINAL],
    relationships: { SOURCE: { nodeId: sourceId(documentId), metadata: {} } },
  })
}

/** LlamaIndex keys plain objects by this id, where `constructor` would find something else. */
function sourceId(documentId: string): string {
  return documentId in Object.prototype ? `#${documentId}` : documentId
}

/** Several databases take only UUIDs as ids. */
function uuidOf(parts: string[]): string {
  const hash = createHash('sha256').update(JSON.stringify(parts)).digest('hex')
  return hash.replace(/^(.{8})(.{4})(.{3})(.{3})(.{12}).*/, '$1-$2-8$3-8$4-$5')
}
