// Model servers on loopback. Each has a `url` to use as the base URL, and stops when the test ends.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync } from 'node:fs'
import { createServer, type IncomingHttpHeaders, type Server, type ServerResponse } from 'node:http'
import type { AddressInfo } from 'node:net'
import { delimiter, join } from 'node:path'
import { json } from 'node:stream/consumers'
import { setTimeout } from 'node:timers/promises'
import { onTestFinished } from 'vitest'
import { root, tempDir } from './files.js'
import { tinyGguf } from './tiny-gguf.js'

const LOOPBACK = '127.0.0.1'

/** aimock, a protocol server that we did not write. Give it answers with `mock.on(match, answer)`. */
export async function startAimock() {
  const { LLMock } = await import('@copilotkit/aimock')
  const mock = await LLMock.create({ host: LOOPBACK, port: 0 })
  onTestFinished(() => mock.stop())
  return { mock, url: `${mock.url}/v1` }
}

/** The events of one stream (text and bytes are sent as they are), or a function that answers. */
export type Scripted = (object | string | Uint8Array)[] | ((response: ServerResponse) => unknown)

/** One chunk of a streamed answer. */
export const delta = (fields: object, finish_reason: string | null = null) => ({
  choices: [{ index: 0, delta: fields, finish_reason }],
})
export const DONE = 'data: [DONE]\n\n'

/** A whole, well-formed answer of text. */
export const says = (content: string): Scripted => [delta({ content }), delta({}, 'stop'), DONE]

/** An answer that is not a stream, such as an HTTP error. It is not retried. */
export const answersJson =
  (status: number, body: object): Scripted =>
  (response) =>
    response
      .writeHead(status, { 'content-type': 'application/json', 'x-should-retry': 'false' })
      .end(JSON.stringify(body))

/** Gives the answers in order, one for each request, however malformed they are. */
export async function startScripted(...answers: Scripted[]) {
  // biome-ignore lint/suspicious/noExplicitAny: tests look into any part of a body
  const requests: { headers: IncomingHttpHeaders; body: any }[] = []
  const server = createServer(async (request, response) => {
    if (request.method === 'GET') return response.writeHead(404).end()
    requests.push({ headers: request.headers, body: await json(request) })
    const answer =
      answers.shift() ?? answersJson(500, { error: { message: 'The script has ended' } })
    if (typeof answer === 'function') return answer(response)
    response.writeHead(200, { 'content-type': 'text/event-stream' })
    for (const event of answer) {
      const raw = typeof event === 'string' || event instanceof Uint8Array
      response.write(raw ? event : `data: ${JSON.stringify(event)}\n\n`)
      // So that they arrive apart.
      await setTimeout(1)
    }
    response.end()
  })
  const port = await listen(server)
  const stop = () => new Promise((resolve) => server.close(resolve).closeAllConnections())
  onTestFinished(async () => void (await stop()))
  return { requests, stop, url: `http://${LOOPBACK}:${port}/v1` }
}

const program = process.platform === 'win32' ? 'llama-server.exe' : 'llama-server'

/** Where llama.cpp's server is. Without it, skip: `describe.skipIf(!llamaServer)`. */
export const llamaServer =
  // biome-ignore lint/suspicious/noUndeclaredEnvVars: tests do not run under turbo
  process.env.LLAMA_SERVER ||
  [join(root, '.tools', 'llama', 'bin'), ...(process.env.PATH ?? '').split(delimiter)]
    .map((folder) => join(folder, program))
    .find((path) => existsSync(path))

// llama-server works out from a chat template how a call is written. Here it is `@{...}$`.
const TOOL_TEMPLATE = `{% for tool in tools or [] %}{{ tool | tojson }}{% endfor %}
{%- for message in messages %}<|im_start|>{{ message.role }}
{{ message.content or '' }}
{%- for call in message.tool_calls or [] %}@{"name": "{{ call.function.name }}", "arguments": {{ call.function.arguments | tojson }}}\${% endfor %}<|im_end|>
{% endfor %}
{%- if add_generation_prompt %}<|im_start|>assistant
{% endif %}`

/**
 * Fields of a request that get one call out of `startLlama({ tools: true })`. The bias makes the
 * model begin a call (token 67 is `@`) and end as soon as it may (token 2); the server's grammar,
 * which it builds from the tools, does the rest.
 */
export const LLAMA_CALLS = {
  tool_choice: 'required',
  temperature: 0,
  logit_bias: { 2: 100, 67: 90 },
}

/** The real llama-server on a model of random weights. Every answer is `tokens` nonsense words, and with `embeddings` it embeds too. */
export async function startLlama({
  tokens = 16,
  context = 2048,
  embeddings = false,
  tools = false,
} = {}) {
  if (!llamaServer) throw new Error('There is no llama-server. Set LLAMA_SERVER to its path.')
  const model = join(tempDir({ 'tiny.gguf': tinyGguf() }), 'tiny.gguf')
  const port = await freePort()
  const flags = `--host ${LOOPBACK} --port ${port} --offline -t 1 -np 1 -n ${tokens} -c ${context}${embeddings ? ' --embeddings --pooling mean' : ''}`
  // A space before the prompt's last words would not fit the grammar of a call.
  const template = tools
    ? [TOOL_TEMPLATE, '--override-kv', 'tokenizer.ggml.add_space_prefix=bool:false']
    : ['chatml']
  const child = spawn(
    llamaServer,
    ['-m', model, ...flags.split(' '), '--chat-template', ...template],
    {
      stdio: ['ignore', 'ignore', 'pipe'],
    },
  )
  let log = ''
  child.stderr.on('data', (chunk) => {
    log += chunk
  })
  await once(child, 'spawn')
  const closed = once(child, 'close')
  onTestFinished(async () => {
    child.kill('SIGKILL')
    await closed
  })
  const origin = `http://${LOOPBACK}:${port}`
  while (child.exitCode === null && child.signalCode === null) {
    const health = await fetch(`${origin}/health`).catch(() => undefined)
    if (health?.ok) return { url: `${origin}/v1` }
    await setTimeout(25)
  }
  throw new Error(`llama-server did not start:\n${log}`)
}

async function listen(server: Server) {
  await once(server.listen(0, LOOPBACK), 'listening')
  return (server.address() as AddressInfo).port
}

async function freePort() {
  const server = createServer()
  const port = await listen(server)
  await new Promise((resolve) => server.close(resolve))
  return port
}
