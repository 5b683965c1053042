import { once } from 'node:events'
import { createServer } from 'node:http'
import { text } from 'node:stream/consumers'

export const MODEL = 'openai/wide'

const CHUNK = { choices: [{ index: 0, delta: { content: 'Yes.' }, finish_reason: 'stop' }] }
const VECTOR = Array.from({ length: 384 }, (_, index) => index % 10)
const json = (value) => ['application/json', JSON.stringify(value)]
const ANSWERS = {
  '/v1/chat/completions': () => [
    'text/event-stream',
    `data: ${JSON.stringify(CHUNK)}\n\ndata: [DONE]\n\n`,
  ],
  '/v1/embeddings': (asked) =>
    json({ data: JSON.parse(asked).input.map((_, index) => ({ index, embedding: VECTOR })) }),
  '/v1/models': () => json({ data: [{ id: 'wide' }] }),
  '/search': () => json({ results: [{ url: 'https://example.com/', title: 'A page' }] }),
}

/** A model and a search engine on loopback, which always say the same. */
export async function standIn() {
  const server = createServer(async (request, response) => {
    const asked = await text(request)
    const [type, body] = ANSWERS[request.url.split('?')[0]]?.(asked) ?? ['text/plain']
    response.writeHead(body ? 200 : 404, { 'content-type': type, connection: 'close' }).end(body)
  }).listen(0, '127.0.0.1')
  await once(server, 'listening')
  const url = `http://127.0.0.1:${server.address().port}`
  const env = { OPENAI_BASE_URL: `${url}/v1`, OPENAI_API_KEY: 'unused', SEARXNG_BASE_URL: url }
  return { env, close: () => server.close() }
}
