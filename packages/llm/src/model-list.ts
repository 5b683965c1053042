import { AddonError, type ModelInfo } from '@addons/core/internal'
import type { BaseLLM } from './base-llm.js'
import { assertKey } from './connection.js'
import { requestFailure } from './failures.js'

/** A provider's checked list of models. One that lacks its key is not asked. */
export async function modelsOf(provider: BaseLLM, id?: string): Promise<ModelInfo[]> {
  const wanted = id ? { provider: provider.id, id } : undefined
  assertKey(provider, wanted)
  try {
    const models = await provider.getModels(wanted)
    if (
      Array.isArray(models) &&
      models.every((model) => model?.id && typeof model.id === 'string')
    ) {
      return models.map((model) => ({ ...model, name: String(model.name || model.id) }))
    }
  } catch (error) {
    throw requestFailure(error, { provider })
  }
  throw new AddonError(
    'E_MODEL_FAILED',
    `${provider.id} gave something other than a list of models`,
    {
      hint: 'Its getModels() must return [{ id, name }].',
    },
  )
}
