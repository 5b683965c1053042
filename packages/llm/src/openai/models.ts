import type { ModelInfo, ModelItem } from '@addons/core/internal'
import type { OpenAI } from 'openai'
import type { Provider } from '../provider.js'
import { send } from '../retry.js'

const QUICK = { maxRetries: 0, timeout: 15_000 }
const LOAD_MS = 90_000

/** A listed model, with what servers add to OpenAI's fields. */
interface Listed {
  id: string
  /** OpenRouter and Together. */
  context_length?: number
  /** Groq. */
  context_window?: number
  /** vLLM and SGLang. */
  max_model_len?: number
  /** Mistral. */
  max_context_length?: number
  /** llama-server. Its `n_ctx_train` is not what it serves. */
  meta?: { n_ctx?: number }
  /** OpenRouter. */
  architecture?: { input_modalities?: string[] }
}

/** What a server's `/models` lists. */
export async function listModels(provider: Provider, wanted?: ModelItem): Promise<ModelInfo[]> {
  const client = await provider.getClient(wanted)
  const { data } = await send(() => client.models.list(QUICK), {
    provider,
    origin: new URL(client.baseURL).origin,
  })
  const models = data.map(describe)
  // Ollama ends each name in a tag, and takes a name without one as `latest`.
  const own = models.find(({ id }) => id === wanted?.id || id === `${wanted?.id}:latest`)
  if (!wanted || !own || own.ctx || !models.every(({ id }) => id.includes(':'))) return models
  const ctx = await ollamaWindow(client, own.id).catch(() => undefined)
  return models.map((model) => (model === own ? { ...model, id: wanted.id, ctx } : model))
}

function describe(model: Listed): ModelInfo {
  const { id, context_length, context_window, max_model_len, max_context_length, meta } = model
  const sizes = [meta?.n_ctx, max_model_len, context_length, context_window, max_context_length]
  const ctx = sizes.find((size) => typeof size === 'number' && size > 0)
  const input = model.architecture?.input_modalities
  return { id, name: id, ...(ctx && { ctx }), ...(Array.isArray(input) && { input }) }
}

/**
 * Ollama drops what does not fit, with no error. It settles a model's window on loading it, and
 * tells that only in its own API.
 */
async function ollamaWindow(client: OpenAI, model: string): Promise<number | undefined> {
  const api = client.baseURL.replace(/\/v1\/?$/, '/api')
  // With no prompt, this only loads the model, as the next request would.
  await client.post(`${api}/generate`, { ...QUICK, timeout: LOAD_MS, body: { model } })
  const { models } = await client.get<{ models: { name: string; context_length?: number }[] }>(
    `${api}/ps`,
    QUICK,
  )
  return models.find(({ name }) => name === model)?.context_length
}
