import { AddonError } from '@addons/core'
import { type ClientOptions, OpenAI } from 'openai'
import { type BaseLLM, fixFor } from '../base-llm.js'

// A client cannot be made without a key, so it gets this one, which is never sent.
const NO_KEY = '(none)'

class DeclaredClient extends OpenAI {
  constructor(options: ClientOptions) {
    super(options)
    // It has added the headers of OPENAI_CUSTOM_HEADERS, and has no option against that.
    this._options.defaultHeaders = options.defaultHeaders
  }

  protected override async prepareRequest(request: RequestInit): Promise<void> {
    const headers = request.headers as Headers
    if (headers.get('authorization') === `Bearer ${NO_KEY}`) headers.delete('authorization')
  }
}

/** A client that takes nothing from the environment, where the keys of others are. */
export function createClient(provider: BaseLLM): OpenAI {
  const baseURL = baseUrlOf(provider)
  const key = provider.getConfig<string>('api_key', '').trim()
  if (!key && provider.requiresApiKey()) throw missing(provider, 'api_key')
  return new DeclaredClient({
    baseURL,
    apiKey: key || NO_KEY,
    adminAPIKey: null,
    organization: null,
    project: null,
    webhookSecret: null,
    logLevel: 'off',
  })
}

function baseUrlOf(provider: BaseLLM): string {
  const base = provider.getConfig('api_base').trim()
  if (!base) throw missing(provider, 'api_base')
  const url = URL.canParse(base) ? new URL(base) : undefined
  if (url && /^https?:$/.test(url.protocol) && !url.username && !url.password) return base
  throw new AddonError(
    'E_SETTING_INVALID',
    `The api_base of ${provider.id} must be an http or https URL, with no password in it`,
    { hint: `It looks like http://localhost:11434/v1. Run: ${fixFor(provider, 'api_base')}` },
  )
}

function missing(provider: BaseLLM, key: string): AddonError {
  return new AddonError(
    'E_SETTING_MISSING',
    `${provider.id} is not configured: "${key}" is not set`,
    {
      hint: `Run: ${fixFor(provider, key)}`,
    },
  )
}
