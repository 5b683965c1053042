import {
  BaseLLM,
  type Connection,
  type LanguageModelV3,
  type ModelInfo,
  type ModelItem,
  modelFetch,
  type ProviderSetup,
} from '@addons/llm'

/** A model in Anthropic's list. A compatible server may give only the first two fields. */
interface Listed {
  id: string
  display_name: string
  max_input_tokens?: number | null
  max_tokens?: number | null
  capabilities?: Partial<Record<'image_input' | 'thinking', { supported: boolean }>> | null
}

/** Claude models, through Anthropic's provider for the AI SDK. */
export class AnthropicProvider extends BaseLLM {
  override setup(): ProviderSetup {
    return {
      settings: {
        api_key: { env: 'ANTHROPIC_API_KEY' },
        api_base: { env: 'ANTHROPIC_BASE_URL', default: 'https://api.anthropic.com/v1' },
        extra: { api_version: { label: 'API version', default: '2023-06-01', advanced: true } },
      },
      remote_tools: {
        web_search: { tool: true, label: 'Web search', desc: 'Anthropic charges for each search.' },
        web_search_max_uses: { type: 'int', default: 5, min: 1, label: 'Most searches a request' },
      },
    }
  }

  override requiresApiKey(): boolean {
    const base = this.getConfig('api_base')
    return URL.canParse(base) && new URL(base).hostname.endsWith('.anthropic.com')
  }

  // Anthropic's own tools read ANTHROPIC_BASE_URL without the /v1, so people have it set that way.
  override getConnection(model?: ModelItem): Connection {
    const { baseURL, apiKey } = super.getConnection(model)
    return { baseURL: baseURL.replace(/(\/v1)?\/*$/, '/v1'), apiKey }
  }

  override async aiSdk(model: ModelItem): Promise<LanguageModelV3> {
    const { createAnthropic } = await import('@ai-sdk/anthropic')
    const headers = { 'anthropic-version': this.getModelConfig(model, 'api_version') }
    return createAnthropic({ ...this.getConnection(model), headers, fetch: modelFetch })(model.id)
  }

  // Each request repeats the one before it, which Anthropic bills in full unless it is cached.
  override parseArgs(model: ModelItem): Record<string, unknown> {
    const args = super.parseArgs(model)
    const options = Object(args.providerOptions)
    const { cacheControl = { type: 'ephemeral' }, ...others } = Object(options.anthropic)
    const anthropic = { ...others, ...(cacheControl && { cacheControl }) }
    return { ...args, providerOptions: { ...options, anthropic } }
  }

  override defineRemoteTool(name: string): object {
    const args = { maxUses: this.getRemoteToolConfig<number>('web_search_max_uses') }
    return { type: 'provider', id: 'anthropic.web_search_20250305', name, args }
  }

  override async getModels(wanted?: ModelItem): Promise<ModelInfo[]> {
    const client = await this.getClient(wanted)
    const { data } = await client.get<{ data: Listed[] }>('/models', {
      query: { limit: 1000 },
      timeout: 15_000,
      headers: {
        authorization: null,
        'x-api-key': this.getConnection(wanted).apiKey,
        'anthropic-version': this.getConfig('api_version'),
      },
    })
    return data.map(toModelInfo)
  }
}

function toModelInfo({
  id,
  display_name,
  max_input_tokens,
  max_tokens,
  capabilities,
}: Listed): ModelInfo {
  const { image_input, thinking } = capabilities ?? {}
  return {
    id,
    name: display_name,
    ...(image_input && { input: image_input.supported ? ['text', 'image'] : ['text'] }),
    ...(max_input_tokens && { ctx: max_input_tokens }),
    ...(max_tokens && { tokens: max_tokens }),
    ...(thinking && { reasoning: thinking.supported }),
  }
}
