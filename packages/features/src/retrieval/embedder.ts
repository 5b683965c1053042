import {
  AddonError,
  APP,
  EMBEDDING_POINT,
  type EmbeddingRequest,
  type Provided,
} from '@addons/core'
import { parseModel } from '@addons/core/turn'
import { findProvider } from '@addons/host'
import type { RetrievalHost } from './types.js'

/** Few enough that a model on a laptop answers within `command_timeout`. */
const BATCH = 32

/** The model that `embedding_model` names. */
export interface Embedder {
  model: string
  embed(texts: string[]): Promise<number[][]>
}

/** The embedding model, if one is set. */
export async function embedderOf(
  host: RetrievalHost,
  signal?: AbortSignal,
): Promise<Embedder | undefined> {
  const model = String((await host.settings.get(APP, 'embedding_model')) ?? '').trim()
  if (model === '') return undefined
  return {
    model,
    async embed(texts) {
      const { provider, id } = parseEmbeddingModel(model)
      const providers = host.contributions<Provided>(EMBEDDING_POINT)
      const found = findProvider(providers, provider, 'embedding provider')
      const vectors: number[][] = []
      for (let start = 0; start < texts.length; start += BATCH) {
        const request: EmbeddingRequest = { model: id, texts: texts.slice(start, start + BATCH) }
        const answer = await found.invoke<number[][]>(request, { signal })
        if (answer.length !== request.texts.length) {
          throw new AddonError(
            'E_MODEL_FAILED',
            `${model} gave ${answer.length} vectors for ${request.texts.length} texts`,
            { hint: 'Check that it is an embedding model.', addon: found.addon },
          )
        }
        vectors.push(...answer)
      }
      return vectors
    },
  }
}

function parseEmbeddingModel(model: string): ReturnType<typeof parseModel> {
  try {
    return parseModel(model)
  } catch (cause) {
    throw new AddonError(
      'E_MODEL_MISSING',
      `The embedding model "${model}" is not written as provider/model`,
      {
        hint: 'Run: addons config set app embedding_model <provider>/<model>',
        cause,
      },
    )
  }
}
