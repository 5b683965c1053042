import { createOpenAICompatible } from '@ai-sdk/openai-compatible'
import { Acme } from './support.js'

const setup = () => ({
  require_api_key: false,
  settings: { api_key: { env: 'ACME_KEY' }, api_base: { env: 'ACME_URL' } },
})

export class Llama extends Acme {
  setup = setup

  async llama(model) {
    const { OpenAI } = await import('@llamaindex/openai')
    return new OpenAI(this.prepareOpenaiCompatibleArgs(model))
  }

  async llamaEmbeddings(model) {
    const { OpenAIEmbedding } = await import('@llamaindex/openai')
    return new OpenAIEmbedding(this.prepareOpenaiCompatibleArgs(model))
  }
}

export class AiSdk extends Acme {
  setup = setup

  aiSdk(model) {
    return createOpenAICompatible({ name: 'acme', ...this.getConnection(model) })(model.id)
  }

  aiSdkEmbeddings(model) {
    const provider = createOpenAICompatible({ name: 'acme', ...this.getConnection(model) })
    return provider.embeddingModel(model.id)
  }
}

export const DIRECT = [
  ['OpenAI-compatible', Acme],
  ['AI SDK', AiSdk],
]
export const WAYS = [...DIRECT, ['LlamaIndex', Llama]]
