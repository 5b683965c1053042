import { AddonError, type OptionHandle } from '@addons/audio'
import { type BaseAddon, messageOf, modelFetch } from '@addons/core'

const MOST_QUOTED = 300

/** A server with OpenAI's audio API, and the two settings that lead to it. */
export class OpenAIServer {
  readonly #addon: BaseAddon
  readonly #key: OptionHandle<string>
  readonly #base: OptionHandle<string>

  constructor(addon: BaseAddon) {
    this.#addon = addon
    this.#key = addon.addOption('api_key', 'text', {
      label: 'API key',
      description: 'A server of your own may need none.',
      secret: true,
      env: 'OPENAI_API_KEY',
    })
    this.#base = addon.addOption('api_base', 'text', {
      label: 'Base URL',
      value: 'https://api.openai.com/v1',
      env: 'OPENAI_BASE_URL',
    })
  }

  /** Whether there is a key, or a server that may need none. */
  get isConfigured(): boolean {
    return this.#key.value.trim() !== '' || !this.#url('').hostname.endsWith('.openai.com')
  }

  /** How to give it a key. */
  get keyHint(): string {
    return `Run: ${this.#fix('api_key')} (or set OPENAI_API_KEY)`
  }

  /** Sends a form or JSON, and gives the answer if it is a success. */
  async post(path: string, body: FormData | object, signal: AbortSignal): Promise<Response> {
    const url = this.#url(path)
    const key = this.#key.value.trim()
    const isForm = body instanceof FormData
    const headers = {
      ...(key && { authorization: `Bearer ${key}` }),
      ...(!isForm && { 'content-type': 'application/json' }),
    }
    const request = { method: 'POST', headers, body: isForm ? body : JSON.stringify(body), signal }
    const response = await modelFetch(url, request).catch((error) => {
      const why = messageOf(error.cause ?? error) || error.cause?.code
      throw new AddonError('E_MODEL_UNREACHABLE', `${url.origin} cannot be reached: ${why}`, {
        hint: `Is the server running? ${this.#baseHint}`,
      })
    })
    if (response.ok && !response.headers.get('content-type')?.includes('html')) return response
    throw this.#refusal(url.origin, response.status, await response.text())
  }

  #refusal(origin: string, status: number, body: string): AddonError {
    const words = body.replace(/\s+/g, ' ')
    // Cut between words, so that no secret is left in half.
    const quoted =
      words.length > MOST_QUOTED ? words.slice(0, MOST_QUOTED).replace(/\S*$/, '…') : words
    const message = `${origin} answered ${status}: ${quoted}`
    if (status === 401 || status === 403) {
      return new AddonError('E_MODEL_DENIED', message, { hint: this.keyHint })
    }
    if (status === 413) {
      return new AddonError('E_TOO_LARGE', message, { hint: 'Compress or split the recording.' })
    }
    const hint =
      status === 429 || status >= 500
        ? "Try again later, or check the account's quota."
        : `See the settings with: addons config list ${this.#addon.id}. ${this.#baseHint}`
    return new AddonError('E_AUDIO_FAILED', message, { hint })
  }

  #url(path: string): URL {
    const base = this.#base.value.trim()
    const url = URL.canParse(base) ? new URL(base) : undefined
    if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password) {
      throw new AddonError(
        'E_SETTING_INVALID',
        `The api_base of ${this.#addon.id} must be an http or https URL, with no password in it`,
        { hint: this.#baseHint },
      )
    }
    url.pathname = url.pathname.replace(/\/*$/, path)
    return url
  }

  get #baseHint(): string {
    return `For most servers the base URL ends in /v1: ${this.#fix('api_base')}`
  }

  #fix(option: string): string {
    return `addons config set ${this.#addon.id} ${option} <value>`
  }
}
