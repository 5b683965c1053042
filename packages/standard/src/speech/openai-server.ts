import { AddonError, type OptionHandle } from '@addons/audio'
import {
  type Advice,
  type BaseAddon,
  type Fix,
  isAddonError,
  messageOf,
} from '@addons/core/internal'
import { modelFetch } from '@addons/llm'

const BASE_HINT = 'For most servers the base URL ends in /v1.'
const MOST_QUOTED = 300

/** The default models of a task: at OpenAI, and at other servers. OpenAI has shut down the `retired`. */
interface Models {
  own: string
  compatible: string
  retired: RegExp
}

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
    return this.key !== '' || !this.#isOpenAI
  }

  /** It is empty if none is set. */
  get key(): string {
    return this.#key.value.trim()
  }

  /** The model to ask for. At OpenAI, its successor takes the place of one that is retired. */
  modelFor(setting: string, { own, compatible, retired }: Models): string {
    const chosen = setting.trim()
    if (!this.#isOpenAI) return chosen || compatible
    if (!retired.test(chosen)) return chosen || own
    this.#addon.log(`OpenAI retires ${chosen}, so ${own} is used`)
    return own
  }

  /** How to give it a key. */
  get keyAdvice(): Advice {
    return { fixes: [{ ...this.#fix('api_key'), secret: true, env: 'OPENAI_API_KEY' }] }
  }

  /** Sends a form or JSON, and gives the answer if it is a success. */
  async post(path: string, body: FormData | object, signal: AbortSignal): Promise<Response> {
    const url = this.url(path)
    const { key } = this
    const isForm = body instanceof FormData
    const headers = {
      ...(key && { authorization: `Bearer ${key}` }),
      ...(!isForm && { 'content-type': 'application/json' }),
    }
    const request = { method: 'POST', headers, body: isForm ? body : JSON.stringify(body), signal }
    const response = await modelFetch(url, request).catch((error) => {
      throw isAddonError(error) ? error : this.unreachable(error)
    })
    if (response.ok && !response.headers.get('content-type')?.includes('html')) return response
    throw this.refusal(response.status, await response.text())
  }

  /** The error for a connection that failed. */
  unreachable(cause: unknown): AddonError {
    // Only the innermost error says what the network, or a proxy, answered.
    if (Object(cause).cause) return this.unreachable(Object(cause).cause)
    const why = messageOf(cause) || Object(cause).code
    const message = `${this.url('').origin} cannot be reached: ${why}`
    return new AddonError('E_MODEL_UNREACHABLE', message, {
      hint: `Is the server running? ${BASE_HINT}`,
      fixes: [this.#fix('api_base')],
    })
  }

  /** The error for an answer that is no success, by its HTTP status or its Realtime error code. */
  refusal(status: number | string, body: string): AddonError {
    const words = body.replace(/\s+/g, ' ')
    // Cut between words, so that no secret is left in half.
    const quoted =
      words.length > MOST_QUOTED ? words.slice(0, MOST_QUOTED).replace(/\S*$/, '…') : words
    const message = `${this.url('').origin} answered ${status}: ${quoted}`
    if ([401, 403, 'invalid_api_key'].includes(status)) {
      return new AddonError('E_MODEL_DENIED', message, this.keyAdvice)
    }
    if (status === 413) {
      return new AddonError('E_TOO_LARGE', message, { hint: 'Compress or split the recording.' })
    }
    const advice: Advice =
      status === 429 || Number(status) >= 500
        ? { hint: "Try again later, or check the account's quota." }
        : { hint: BASE_HINT, fixes: [{ action: 'configure', addon: this.#addon.id }] }
    return new AddonError('E_AUDIO_FAILED', message, advice)
  }

  /** The address of a path under the base URL. */
  url(path: string): URL {
    const base = this.#base.value.trim()
    const url = URL.canParse(base) ? new URL(base) : undefined
    if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password) {
      throw new AddonError(
        'E_SETTING_INVALID',
        `The api_base of ${this.#addon.id} must be an http or https URL, with no password in it`,
        { hint: BASE_HINT, fixes: [this.#fix('api_base')] },
      )
    }
    url.pathname = url.pathname.replace(/\/*$/, path)
    return url
  }

  get #isOpenAI(): boolean {
    return this.url('').hostname.endsWith('.openai.com')
  }

  #fix(option: string): Fix & { action: 'set' } {
    return { action: 'set', addon: this.#addon.id, option }
  }
}
