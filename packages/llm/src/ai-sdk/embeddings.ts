import type { ModelItem } from '@addons/core'
import type { EmbeddingModelV3 } from '@ai-sdk/provider'
import type { Embedder } from '../embeddings.js'
import type { Provider } from '../provider.js'
import { send } from '../retry.js'
import { callOptionsOf } from './arguments.js'
import type { AiSdkEmbeddingModel } from './models.js'

/** Embeds through an AI SDK embedding model. */
export async function aiSdkEmbedder(
  provider: Provider,
  made: AiSdkEmbeddingModel,
  model: ModelItem,
): Promise<Embedder> {
  const options = callOptionsOf(provider, model, 'embeddings', made)
  return {
    name: `${model.provider}/${model.id}`,
    limit: await made.maxEmbeddingsPerCall,
    async embed(values, abortSignal) {
      const { embeddings } = await send(
        () => (made as EmbeddingModelV3).doEmbed({ ...options, values, abortSignal }),
        { provider, model: model.id },
        abortSignal,
      )
      return embeddings
    },
  }
}
