import { AddonError } from '@addons/core'
import {
  BaseEmbedding,
  type BaseVectorStore,
  type LLM,
  Settings,
  SimpleVectorStore,
  type StorageContext,
  storageContextFromDefaults,
  VectorStoreIndex,
} from 'llamaindex'

/** LlamaIndex builds nothing without an embedding model, even where all vectors are given. */
class NoEmbedding extends BaseEmbedding {
  // biome-ignore lint/complexity/noUselessConstructor: the inherited one is protected
  constructor() {
    super()
  }

  async getTextEmbedding(): Promise<number[]> {
    throw new AddonError('E_MODEL_MISSING', 'This index was opened with no embedding model', {
      hint: 'Pass one: get(id, llm, embedModel).',
    })
  }
}

/** Runs `work` with a model that LlamaIndex finds in its `Settings`, for that work alone. */
export function withEmbedding<Result>(
  given: BaseEmbedding | undefined,
  work: (embedModel: BaseEmbedding) => Result,
): Result {
  const embedModel = given ?? new NoEmbedding()
  return Settings.withEmbedModel(embedModel, () => work(embedModel))
}

export async function indexFromStore(
  vectorStore: BaseVectorStore,
  context: StorageContext | undefined,
  llm: LLM | undefined,
  embedModel: BaseEmbedding | undefined,
): Promise<VectorStoreIndex> {
  // LlamaIndex embeds nodes with the store's model, and queries with the index's.
  if (embedModel) vectorStore.embedModel = embedModel
  const index = await withEmbedding(vectorStore.embedModel, async () => {
    const { docStore, indexStore } = context ?? {}
    const storageContext = await storageContextFromDefaults({ docStore, indexStore, vectorStore })
    return VectorStoreIndex.init({ nodes: [], storageContext })
  })
  if (llm) {
    const queryEngine = index.asQueryEngine.bind(index)
    const chatEngine = index.asChatEngine.bind(index)
    index.asQueryEngine = (options) => Settings.withLLM(llm, () => queryEngine(options))
    index.asChatEngine = (options) => Settings.withLLM(llm, () => chatEngine(options))
  }
  return index
}

export function indexFromEmpty(given: BaseEmbedding | undefined): Promise<VectorStoreIndex> {
  return withEmbedding(given, (embedModel) =>
    indexFromStore(new SimpleVectorStore({ embedModel }), undefined, undefined, embedModel),
  )
}
