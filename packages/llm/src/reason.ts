import { isRecord, messageOf } from '@addons/core/internal'

const MOST_QUOTED = 500

/** What a server said of a failure: its status, its reason, and its code and numbers, such as `n_ctx`. */
export function reasonOf(error: unknown, status?: number): string {
  // The `openai` client keeps the body in `error`, and the AI SDK in `responseBody`.
  const { error: parsed, responseBody } = Object(error)
  const body = error instanceof Error ? parsed || responseBody : error
  const said = body ? explain(body) : quote(messageOf(error))
  return status && !said.startsWith(`${status} `) ? `${status} ${said}` : said
}

/** The value of JSON text, or else the text. */
export function parseOrText(text: string): unknown {
  try {
    return JSON.parse(text)
  } catch {
    return text
  }
}

function explain(given: unknown, depth = 5): string {
  const body = typeof given === 'string' ? parseOrText(given) : given
  const inner = Array.isArray(body) ? body[0] : Object(body).error
  if (inner && typeof inner === 'object' && depth > 0) return explain(inner, depth - 1)
  if (!isRecord(body)) return quote(typeof body === 'string' ? body : JSON.stringify(body))

  const said = [body.error, body.message ?? body.detail].filter(Boolean)
  const text = (said.length > 0 ? said : [body])
    .map((item) => (typeof item === 'string' ? item : JSON.stringify(item)))
    .join(': ')
  const facts = Object.entries(body)
    .filter(([key, value]) => typeof value === (key === 'code' ? 'string' : 'number'))
    .map(([key, value]) => `${key}: ${value}`)
  // OpenRouter passes on the words of the provider behind it.
  const { raw } = Object(body.metadata)
  return [
    quote(text),
    facts.length > 0 ? ` (${quote(facts.join(', '))})` : '',
    raw && depth > 0 ? `: ${explain(raw, depth - 1)}` : '',
  ].join('')
}

/** A proxy may answer with a whole page. It is cut between words, so that no secret is left in half. */
function quote(text: string): string {
  if (text.length <= MOST_QUOTED) return text
  return `${text.slice(0, Math.max(0, text.lastIndexOf(' ', MOST_QUOTED)))}…`
}
