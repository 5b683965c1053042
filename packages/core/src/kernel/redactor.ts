/** What is shown in place of a secret. */
export const MASK = '********'

// Masking anything shorter would garble ordinary words, and show the secret by doing so.
const SHORTEST = 4
const SHORTEST_LINE = 8

/** Masks every secret that an add-on was given, in the forms that it takes inside other text. */
export class Redactor {
  readonly #forms = new Set<string>()
  #longestFirst: string[] | undefined

  learn(secret: unknown): void {
    if (typeof secret === 'object' && secret !== null) {
      for (const part of Object.values(secret)) this.learn(part)
      return
    }
    if (typeof secret !== 'string' && typeof secret !== 'number') return
    const text = String(secret)
    if (text.length < SHORTEST) return
    const lines = text.split('\n').map((line) => line.trim())
    for (const piece of [text, ...lines.filter((line) => line.length >= SHORTEST_LINE)]) {
      for (const form of formsOf(piece)) this.#forms.add(form)
    }
    this.#longestFirst = undefined
  }

  readonly redact = (text: string): string => {
    this.#longestFirst ??= [...this.#forms].sort((a, b) => b.length - a.length)
    return this.#longestFirst.reduce((masked, form) => masked.replaceAll(form, MASK), text)
  }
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
