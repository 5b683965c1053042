import { OpenAI } from 'openai'
import { type Connection, NO_KEY } from '../connection.js'
import { modelFetch } from '../model-fetch.js'
import { parseOrText } from '../reason.js'

/** A client that takes nothing from the environment, where the keys of others are. */
export function createClient({ baseURL, apiKey }: Connection): OpenAI {
  return new OpenAI({
    baseURL,
    apiKey: apiKey || NO_KEY,
    fetch: async (url, options) => {
      const headers = declaredHeaders(new Headers(options?.headers), apiKey || NO_KEY)
      return withReason(await modelFetch(url, { ...options, headers }))
    },
    adminAPIKey: null,
    organization: null,
    project: null,
    webhookSecret: null,
    logLevel: 'off',
  })
}

/** The client adds the headers of OPENAI_CUSTOM_HEADERS, and has no option against that. */
function declaredHeaders(headers: Headers, apiKey: string): Headers {
  const own = new Headers({ authorization: `Bearer ${apiKey}`, 'content-type': 'application/json' })
  const ambient = (process.env.OPENAI_CUSTOM_HEADERS ?? '').matchAll(/^([^:\n]+):(.*)$/gm)
  for (const [, given = '', value = ''] of ambient) {
    const name = given.trim()
    if (headers.get(name) !== value.trim()) continue
    const replaced = own.get(name)
    if (replaced) headers.set(name, replaced)
    else headers.delete(name)
  }
  if (headers.get('authorization') === `Bearer ${NO_KEY}`) headers.delete('authorization')
  return headers
}

/** Of a refusal's body, the client keeps only the key `error`, which not every server has. */
async function withReason(response: Response): Promise<Response> {
  if (response.status < 400) return response
  const body = parseOrText(await response.text())
  const { error } = Object(body)
  return Response.json({ error: error && typeof error === 'object' ? error : body }, response)
}
