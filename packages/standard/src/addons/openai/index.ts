import { BaseLLM, type ModelItem, type ProviderSetup } from '@addons/llm'

/** Models from OpenAI, or from any server with its API. */
export class OpenAIProvider extends BaseLLM {
  override setup(): ProviderSetup {
    return {
      openai_compatible: true,
      settings: {
        api_key: { env: 'OPENAI_API_KEY', desc: 'A server of your own may need none.' },
        api_base: {
          env: 'OPENAI_BASE_URL',
          default: 'https://api.openai.com/v1',
          desc: 'For Ollama, http://localhost:11434/v1. For llama.cpp, http://localhost:8080/v1.',
        },
        extra: {
          api: {
            type: 'combo',
            label: 'API',
            keys: ['auto', 'responses', 'chat'],
            default: 'auto',
            desc: "auto is Responses at OpenAI's own address, and Chat Completions elsewhere.",
            advanced: true,
          },
        },
      },
    }
  }

  override requiresApiKey(): boolean {
    return isOpenai(this.getConfig('api_base'))
  }

  override usesResponsesApi(model: ModelItem): boolean {
    const api = this.getModelConfig(model, 'api')
    return api === 'auto' ? isOpenai(this.getModelConfig(model, 'api_base')) : api === 'responses'
  }
}

function isOpenai(base: string): boolean {
  return URL.canParse(base) && new URL(base).hostname.endsWith('.openai.com')
}
