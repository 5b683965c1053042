// Strict stand-ins for the providers' services, on loopback. No model is behind them: each streams
// scripted replies as its service would, and refuses what its service is known to refuse.
import { once } from 'node:events'
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http'
import type { AddressInfo } from 'node:net'
import { json } from 'node:stream/consumers'
import { onTestFinished } from 'vitest'
import { anthropic } from './anthropic.js'
import { deepseek } from './deepseek.js'
import { gemini } from './gemini.js'
import { openai } from './openai.js'
import { openrouter } from './openrouter.js'
import { type Asked, type Json, Refusal, type Reply, refuse } from './service.js'

const SERVICES = {
  responses: openai,
  // The same service, with a model that still takes tools in Chat Completions.
  chat: { ...openai, model: 'gpt-5.4-mini' },
  deepseek,
  openrouter,
  gemini,
  anthropic,
}

/** The name of a stand-in. */
type ProviderName = keyof typeof SERVICES

/** The names of all the stand-ins. */
export const PROVIDERS = Object.keys(SERVICES) as ProviderName[]

interface Options {
  /** The most tokens in a request, at four characters each. */
  window?: number
  /** Whether the model takes pictures. */
  vision?: boolean
  /** Answers once the replies given to `say` have run out. */
  otherwise?: (body: Json) => Reply | string
}

/** Starts a stand-in, which stops when the test ends. It answers only requests for a stream. */
export async function startProvider(name: ProviderName, options: Options = {}) {
  const { window = 1_000_000, vision = name !== 'deepseek', otherwise } = options
  const service = SERVICES[name]
  const key = `key-for-${name}`
  const replies: (Reply | string)[] = []
  const requests: (Asked & { path: string })[] = []
  const refusals: string[] = []

  async function answer(request: IncomingMessage, response: ServerResponse) {
    const { headers, url = '' } = request
    const path = url.replace(/\?.*/, '')
    const given = service.key ? service.key(headers) : headers.authorization?.replace('Bearer ', '')
    if (given !== key) refuse('Invalid API key.', { status: 401, upstream: false })
    if (path === `${service.base}/models`)
      return send(response, 200, service.models({ window, vision }))
    const [, endpoint] =
      Object.entries(service.endpoints).find(([end]) => path === service.base + end) ??
      refuse(`Invalid URL (${request.method} ${path})`, { status: 404, upstream: false })

    const body: Json = await json(request)
    const asked = { path, headers, body, tokens: countTokens(body) }
    requests.push(asked)
    endpoint.check(asked)
    if (!vision && /"type":"(image|image_url|input_image)"/.test(JSON.stringify(body)))
      throw service.noImages()
    if (asked.tokens > window) throw endpoint.tooLong(asked.tokens, window)
    if (!body.stream) throw new Error('This stand-in only streams.')

    const next = replies.shift() ?? otherwise?.(body)
    if (next === undefined) throw new Error('The script has ended.')
    const reply = typeof next === 'string' ? { text: next } : next
    if (reply.refuse) refuse(reply.refuse)
    const events = [...endpoint.stream(reply, asked)]
    response.writeHead(200, { 'content-type': 'text/event-stream' })
    for (const event of events) response.write(typeof event === 'string' ? event : frame(event))
    response.end()
  }

  const server = createServer((request, response) =>
    answer(request, response).catch((error) => {
      const refusal =
        error instanceof Refusal ? error : new Refusal(`The stand-in failed: ${error}`)
      refusals.push(refusal.message)
      send(response, refusal.status, service.error(refusal))
    }),
  )
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(
    async () => void (await new Promise((done) => server.close(done).closeAllConnections())),
  )
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}${service.base}`
  const provider = name === 'anthropic' ? name : 'openai'
  return {
    url,
    key,
    /** The id of the standard add-on that speaks to this service. */
    provider,
    /** Its model, as `host.chat` names it. */
    model: `${provider}/${service.model}`,
    /** The options that point that add-on here. */
    options: { api_base: url, api_key: key, ...(name === 'responses' && { api: name }) },
    /** Every request for an answer, refused or not. */
    requests,
    /** The reason for each refusal. */
    refusals,
    /** Adds replies, one for each request that is accepted. */
    say: (...more: (Reply | string)[]) => void replies.push(...more),
  }
}

/** A picture costs the same however long its data is. */
const countTokens = ({ system, instructions, tools, messages, input }: Json) =>
  Math.ceil(
    JSON.stringify([system, instructions, tools, messages, input], (key, value) =>
      key === 'image_url' || value?.type === 'base64' ? ' '.repeat(1000) : value,
    ).length / 4,
  )

const frame = (event: Json) =>
  `${event.type ? `event: ${event.type}\n` : ''}data: ${JSON.stringify(event)}\n\n`

const send = (response: ServerResponse, status: number, body: object) =>
  response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body))
