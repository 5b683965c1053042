import {
  type Call,
  EMBEDDING_POINT,
  type EmbeddingRequest,
  type Kind,
  MODEL_LIST_POINT,
  MODEL_POINT,
  type ModelRequest,
} from '@addons/core/internal'
import type { BaseLLM } from './base-llm.js'
import { assertProviderName, type Ways, waysOf } from './capabilities.js'
import { assertKey } from './connection.js'
import { embedAll, readTexts } from './embeddings.js'
import { modelsOf } from './model-list.js'
import { readSetup, SETTINGS } from './setup.js'
import { askDirectly, askMade, directEmbedder, llamaEmbedder } from './ways.js'

/** How a host runs add-ons of type `llm`. */
export const llmKind: Kind<BaseLLM> = {
  type: 'llm',
  base: 'BaseLLM',
  points: [MODEL_POINT, EMBEDDING_POINT, MODEL_LIST_POINT],
  onDemand: [
    ...['setup', 'isOpenaiCompatible', 'requiresApiKey', 'getClient', 'getName'],
    'usesResponsesApi',
    ...['getConfigId', 'getSettingsSchema', 'hasConfig', 'getConfig', 'setConfig'],
    ...['getModelConfig', 'getEnvOverride', 'parseArgs', 'getConnection', 'getModels'],
    ...['aiSdk', 'aiSdkEmbeddings', 'llama', 'llamaEmbeddings', 'prepareOpenaiCompatibleArgs'],
    ...['getRemoteToolsSchema', 'getRemoteTools', 'getRemoteToolConfig', 'setRemoteToolConfig'],
    ...['isRemoteToolEnabled', 'setRemoteToolEnabled', 'supportsRemoteTool', 'defineRemoteTool'],
  ],

  declare(provider, { alone, overrides }) {
    assertProviderName(provider.id)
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
    offer(provider, waysOf(provider, overrides))
  },
}

function offer(provider: BaseLLM, { chat, embeddings }: Ways): void {
  const name = provider.id
  const answer = async (request: ModelRequest, { signal }: Call): Promise<unknown> => {
    assertKey(provider, request.model)
    if (chat === 'direct') return askDirectly(provider, request, signal)
    return askMade(provider, await provider.llama(request.model), request, signal)
  }
  const embed = async (request: EmbeddingRequest, { signal }: Call): Promise<number[][]> => {
    const texts = readTexts(request)
    const model = { provider: name, id: request.model }
    assertKey(provider, model)
    const embedder = embeddings === 'direct' ? directEmbedder : llamaEmbedder
    return embedAll(await embedder(provider, model), texts, signal)
  }
  const list = (args?: { model?: string }): Promise<unknown> => modelsOf(provider, args?.model)
  if (chat) provider.contribute(MODEL_POINT, { name }, answer)
  if (embeddings) provider.contribute(EMBEDDING_POINT, { name, shared: true }, embed)
  if (chat || embeddings) provider.contribute(MODEL_LIST_POINT, { name }, list)
}
