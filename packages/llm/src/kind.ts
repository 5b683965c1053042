import {
  AddonError,
  type Call,
  declarationError,
  type Kind,
  MODEL_POINT,
  type ModelPart,
  type ModelRequest,
  type ProviderData,
} from '@addons/core'
import type { BaseLLM } from './base-llm.js'
import { readSetup, SETTINGS } from './setup.js'

/** How a host runs add-ons of type `llm`. */
export const llmKind: Kind<BaseLLM> = {
  type: 'llm',
  base: 'BaseLLM',
  onDemand: [
    ...['setup', 'isOpenaiCompatible', 'requiresApiKey', 'getClient', 'getName'],
    ...['getConfigId', 'getSettingsSchema', 'hasConfig', 'getConfig', 'setConfig'],
  ],

  declare(provider, { alone, overrides }) {
    if (provider.id.includes('/')) {
      throw declarationError(
        `The provider's id "${provider.id}" has a slash`,
        'Remove it: in provider/model, the first slash ends the id.',
      )
    }
    const settings = readSetup(provider.setup(), alone ? '' : `${provider.getConfigId()}.`)
    // A required option stops the whole add-on, so in other cases each request checks the key.
    const key = settings.get('api_key')
    if (key && alone && !overrides.has('requiresApiKey') && provider.requiresApiKey()) {
      key.option.required = true
    }
    for (const [key, setting] of settings) {
      const { name, type, ...fields } = setting.option
      provider.addOption(name, type, fields as never)
      provider[SETTINGS].set(key, setting)
    }
    const data: ProviderData = { name: provider.id }
    provider.contribute(MODEL_POINT, data, (request: ModelRequest, call) =>
      answer(provider, request, call),
    )
  },
}

async function answer(
  provider: BaseLLM,
  request: ModelRequest,
  call: Call,
): Promise<AsyncIterable<ModelPart>> {
  if (!provider.isOpenaiCompatible()) {
    throw new AddonError('E_MODEL_FAILED', `The provider ${provider.id} has no way to a model`, {
      hint: 'Its setup() must return openai_compatible: true.',
    })
  }
  const { streamChat } = await import('./openai/chat.js')
  return streamChat(provider, request, call.signal)
}
