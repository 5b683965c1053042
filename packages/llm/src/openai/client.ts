import { modelFetch } from '@addons/core'
import { type ClientOptions, OpenAI } from 'openai'
import { type Connection, NO_KEY } from '../connection.js'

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
export function createClient({ baseURL, apiKey }: Connection): OpenAI {
  return new DeclaredClient({
    baseURL,
    apiKey: apiKey || NO_KEY,
    fetch: modelFetch,
    adminAPIKey: null,
    organization: null,
    project: null,
    webhookSecret: null,
    logLevel: 'off',
  })
}
