import { AddonError, type ModelItem } from '@addons/core'
import { hasOwnServer } from './per-model.js'
import type { Provider } from './provider.js'
import { fixFor } from './settings.js'

/** A server and its key, under the names that most client libraries take. */
export interface Connection {
  /** An http or https URL. */
  baseURL: string
  /** Empty if none is set and none is required. */
  apiKey: string
}

/** Stands in for the key with a client that cannot be made without one. */
export const NO_KEY = '(none)'

/** A provider's checked `api_base` and `api_key`. */
export function connectionOf(provider: Provider, model?: ModelItem): Connection {
  const baseURL = read(provider, 'api_base', model)
  if (!baseURL) throw missing(provider, 'api_base')
  const url = URL.canParse(baseURL) ? new URL(baseURL) : undefined
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password) {
    const key = baseURL === read(provider, 'api_base') ? 'api_base' : 'model_env'
    throw new AddonError(
      'E_SETTING_INVALID',
      `The api_base of ${provider.id} must be an http or https URL, with no password in it`,
      { hint: 'It looks like http://localhost:11434/v1.', fixes: [fixFor(provider, key)] },
    )
  }
  assertKey(provider, model)
  return { baseURL, apiKey: provider.hasConfig('api_key') ? read(provider, 'api_key', model) : '' }
}

/** Stops a provider that lacks its key before it sends anything. */
export function assertKey(provider: Provider, model?: ModelItem): void {
  if (!provider.hasConfig('api_key') || read(provider, 'api_key', model)) return
  if (model && hasOwnServer(provider, model)) return
  if (provider.requiresApiKey()) throw missing(provider, 'api_key')
}

function read(provider: Provider, key: string, model?: ModelItem): string {
  return (model ? provider.getModelConfig(model, key) : provider.getConfig(key)).trim()
}

function missing(provider: Provider, key: string): AddonError {
  const message = `${provider.id} is not configured: "${key}" is not set`
  return new AddonError('E_SETTING_MISSING', message, { fixes: [fixFor(provider, key)] })
}
