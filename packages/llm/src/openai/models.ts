import type { ModelInfo } from '@addons/core'
import type { BaseLLM } from '../base-llm.js'
import { send } from '../retry.js'

const TIMEOUT_MS = 15_000

/** What a server's `/models` lists. */
export async function listModels(provider: BaseLLM): Promise<ModelInfo[]> {
  const client = await provider.getClient()
  const { data } = await send(() => client.models.list({ maxRetries: 0, timeout: TIMEOUT_MS }), {
    provider,
    origin: new URL(client.baseURL).origin,
  })
  return data.map(({ id }) => ({ id, name: id }))
}
