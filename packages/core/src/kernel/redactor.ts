import { isRecord } from '../data.js'
import { plain } from '../plain.js'

/** What is shown in place of a secret. */
export const MASK = '********'

// Masking anything shorter would garble ordinary words, and show the secret by doing so.
const SHORTEST = 4
const SHORTEST_LINE = 8
// So would masking a stand-in for a key, such as `ollama`, `EMPTY` or `1234`, wherever it occurs.
const ORDINARY = /^([A-Za-z][a-z]{0,10}|[A-Z]{1,11}|\d{1,5})$/
const LABEL = '(?:key|token|secret|password|bearer)'
const IS_LABEL = new RegExp(`${LABEL}$`, 'i')
const LABELLED = new RegExp(`(?<=${LABEL}[\\\\"':= ]{1,8})\\w+|(?<=:)\\w+(?=@)`, 'gi')

/** Masks every secret that an add-on was given, in the forms that it takes inside other text. */
export class Redactor {
  readonly #forms = new Set<string>()
  /** Secrets that read as ordinary text, and so are masked only where they are named as secrets. */
  readonly #words = new Set<string>()
  #longestFirst: string[] | undefined

  learn(secret: unknown): void {
    if (typeof secret === 'object' && secret !== null) {
      for (const part of Object.values(secret)) this.learn(part)
      return
    }
    if (typeof secret !== 'string' && typeof secret !== 'number') return
    const text = String(secret)
    if (text.length < SHORTEST) return
    if (ORDINARY.test(text)) {
      this.#words.add(text)
      return
    }
    const lines = text.split('\n').map((line) => line.trim())
    for (const piece of [text, ...lines.filter((line) => line.length >= SHORTEST_LINE)]) {
      for (const form of formsOf(piece)) this.#forms.add(form)
    }
    this.#longestFirst = undefined
  }

  readonly redact = (text: string): string => {
    this.#longestFirst ??= [...this.#forms].sort((a, b) => b.length - a.length)
    const masked = this.#longestFirst.reduce((rest, form) => rest.replaceAll(form, MASK), text)
    if (![...this.#words].some((word) => masked.includes(word))) return masked
    return masked.replace(LABELLED, (word) => (this.#words.has(word) ? MASK : word))
  }

  /** Masks every text in some data, keys included. While no secret is known, that costs nothing. */
  redactData<T>(data: T): T {
    return this.#forms.size + this.#words.size === 0 ? data : (this.#walk(plain(data), '') as T)
  }

  #walk(value: unknown, key: string): unknown {
    if (typeof value === 'string' || typeof value === 'number') {
      const text = String(value)
      if (this.#forms.has(text) || (this.#words.has(text) && IS_LABEL.test(key))) return MASK
      return typeof value === 'number' || isEncodedFile(key, value) ? value : this.redact(value)
    }
    if (Array.isArray(value)) return value.map((item) => this.#walk(item, key))
    if (!isRecord(value) || value instanceof Uint8Array) return value
    return Object.fromEntries(
      Object.entries(value).map(([name, item]) => [this.redact(name), this.#walk(item, name)]),
    )
  }
}

/** A short secret occurs in the base64 of a picture by chance, and masking it would ruin the picture. */
function isEncodedFile(key: string, text: string): boolean {
  return (key === 'data' || key === 'blob') && text.length > 1024 && !/[^A-Za-z\d+/=]/.test(text)
}

/** As it is, in JSON once and twice, as `console.log` quotes it, in a URL and in a query. */
function formsOf(text: string): string[] {
  return [
    text,
    escapeJson(text),
    escapeJson(escapeJson(text)),
    escapeJson(text).replaceAll('\\"', '"'),
    encodeURIComponent(text.toWellFormed()),
    new URLSearchParams({ '': text }).toString().slice(1),
  ]
}

function escapeJson(text: string): string {
  return JSON.stringify(text).slice(1, -1)
}
