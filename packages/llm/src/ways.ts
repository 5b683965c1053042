import {
  AddonError,
  type MaybePromise,
  type ModelItem,
  type ModelPart,
  type ModelRequest,
} from '@addons/core/internal'
import type { LLM } from '@llamaindex/core/llms'
import type { AiSdkModel } from './ai-sdk/models.js'
import type { BaseLLM } from './base-llm.js'
import { withSignal } from './cancellable.js'
import type { Embedder } from './embeddings.js'
import { requestFailure } from './failures.js'
import { orAfresh } from './retry.js'

/** Makes the model for a route: an AI SDK language model, or a LlamaIndex LLM. */
export type ProviderFactory = (model: ModelItem) => MaybePromise<AiSdkModel | LLM>

/** Asks through the AI SDK or OpenAI's API, with no LlamaIndex. */
export async function* askDirectly(
  provider: BaseLLM,
  request: ModelRequest,
  signal?: AbortSignal,
): AsyncGenerator<ModelPart> {
  const made = await provider.aiSdk(request.model)
  if (made || !provider.isOpenaiCompatible()) return yield* askMade(provider, made, request, signal)
  const stream = provider.usesResponsesApi(request.model)
    ? (await import('./openai/responses.js')).streamResponse
    : (await import('./openai/chat.js')).streamChat
  yield* orAfresh(request, (refusal) => stream(provider, request, signal, refusal))
}

/** Asks a model object that an add-on has made. */
export async function* askMade(
  provider: BaseLLM,
  made: AiSdkModel | LLM | undefined,
  request: ModelRequest,
  signal?: AbortSignal,
): AsyncGenerator<ModelPart> {
  if (hasMethod<AiSdkModel>(made, 'doStream')) {
    assertVersion(provider, made)
    const { streamAiSdk } = await import('./ai-sdk/chat.js')
    yield* orAfresh(request, (refusal) => streamAiSdk(provider, made, request, signal, refusal))
  } else if (hasMethod<LLM>(made, 'chat')) {
    const { streamLlama } = await import('./llamaindex/chat.js')
    yield* streamLlama(provider, made, request, signal)
  } else {
    throw noModel(provider, request.model, 'an AI SDK language model or a LlamaIndex LLM')
  }
}

/** Embeds through the AI SDK or OpenAI's API. */
export async function directEmbedder(provider: BaseLLM, model: ModelItem): Promise<Embedder> {
  const made = await provider.aiSdkEmbeddings(model)
  if (!made && provider.isOpenaiCompatible()) {
    return (await import('./openai/embeddings.js')).openaiEmbedder(provider, model)
  }
  if (!made?.doEmbed) throw noModel(provider, model, 'an AI SDK embedding model')
  assertVersion(provider, made)
  return (await import('./ai-sdk/embeddings.js')).aiSdkEmbedder(provider, made, model)
}

/** Embeds through the provider's own LlamaIndex embedding. */
export async function llamaEmbedder(provider: BaseLLM, model: ModelItem): Promise<Embedder> {
  const made = await provider.llamaEmbeddings(model)
  if (!made?.getTextEmbeddings) throw noModel(provider, model, 'a LlamaIndex embedding')
  return {
    name: `${model.provider}/${model.id}`,
    limit: made.embedBatchSize,
    embed: (texts, signal) =>
      withSignal(signal, () => made.getTextEmbeddings(texts)).catch((error: unknown) => {
        throw requestFailure(error, { provider, model: model.id })
      }),
  }
}

function hasMethod<Made>(made: unknown, method: keyof Made): made is Made {
  return typeof Object(made)[method] === 'function'
}

function assertVersion(provider: BaseLLM, made: { specificationVersion: string }): void {
  if (['v3', 'v4'].includes(made.specificationVersion)) return
  throw new AddonError(
    'E_INCOMPATIBLE',
    `${provider.id} gave an AI SDK model of specification ${made.specificationVersion}, not v3 or v4`,
    { hint: "Use the release of the model's package that is made for AI SDK 6 or 7." },
  )
}

function noModel(provider: BaseLLM, model: ModelItem, wanted: string): AddonError {
  return new AddonError('E_MODEL_FAILED', `${provider.id} gave no model for "${model.id}"`, {
    hint: `Its add-on must return ${wanted}.`,
  })
}
