// A turn of two requests: the model calls 3 of 100 commands, then answers. A stand-in for the model
// replies at once over loopback, and the time that it takes to do so is left out.
import assert from 'node:assert/strict'
import { once } from 'node:events'
import { createServer } from 'node:http'
import { createOpenAICompatible } from '@ai-sdk/openai-compatible'
import { stepCountIs, streamText, tool } from 'ai'
import { z } from 'zod'
import { createHost } from '../../packages/host/dist/index.js'
import { BasePlugin } from '../../packages/plugin/dist/index.js'
import { standard } from '../../packages/standard/dist/index.js'
import { range } from '../in-process.js'

const COMMANDS = 100
const TURNS = 20
const WORDS = range(20).map((index) => `word${index} `)
const DESCRIPTION = 'Add two numbers.'
const add = async ({ a, b }) => a + b

function eventStream(deltas, reason) {
  const choices = [...deltas.map((delta) => ({ delta })), { delta: {}, finish_reason: reason }]
  const chunks = choices.map((choice) =>
    JSON.stringify({ id: 'bench', model: 'bench', choices: [{ index: 0, ...choice }] }),
  )
  return [...chunks, '[DONE]'].map((data) => `data: ${data}\n\n`).join('')
}

const CALLS = eventStream(
  range(3).map((index) => {
    const call = { name: `add_${index}`, arguments: '{"a":1,"b":2}' }
    return { tool_calls: [{ index, id: `call_${index}`, type: 'function', function: call }] }
  }),
  'tool_calls',
)
const ANSWER = eventStream(
  WORDS.map((content) => ({ content })),
  'stop',
)

async function startModel() {
  const model = { busyMs: 0 }
  model.server = createServer(async (request, response) => {
    const body = Buffer.concat(await request.toArray())
    const start = performance.now()
    const { messages, tools } = JSON.parse(body)
    assert.equal(tools.length, COMMANDS)
    const results = messages.filter(({ role, content }) => role === 'tool' && content.includes('3'))
    response.setHeader('content-type', 'text/event-stream')
    response.end(results.length === 3 ? ANSWER : CALLS)
    model.busyMs += performance.now() - start
  })
  await once(model.server.listen(0, '127.0.0.1'), 'listening')
  return Object.assign(model, { url: `http://127.0.0.1:${model.server.address().port}/v1` })
}

async function addCommands(host) {
  const params = ['a', 'b'].map((name) => ({ name, type: 'float', required: true }))
  for (const index of range(COMMANDS)) {
    class Adder extends BasePlugin {
      constructor() {
        super()
        this.addCmd(`add_${index}`, { instruction: DESCRIPTION, effect: 'read', params, run: add })
      }
    }
    await host.add(Adder, { manifest: { id: `adder_${index}` } })
  }
}

function peerTurn(baseURL) {
  const model = createOpenAICompatible({ name: 'bench', baseURL })('bench')
  const tools = Object.fromEntries(
    range(COMMANDS).map((index) => {
      const inputSchema = z.object({ a: z.number(), b: z.number() })
      return [`add_${index}`, tool({ description: DESCRIPTION, inputSchema, execute: add })]
    }),
  )
  return () => streamText({ model, tools, prompt: 'Add.', stopWhen: stepCountIs(2) }).textStream
}

export default async function ({ interleave }) {
  const model = await startModel()
  const builtins = standard.filter(({ manifest }) => manifest.id === 'openai')
  // Both sides then send every command, and neither asks for the list of models.
  const defaults = { max_commands: COMMANDS, context_window: 128_000 }
  const host = await createHost({ builtins, defaults, env: { OPENAI_BASE_URL: model.url } })
  const timed = (turn, textOf) => async () => {
    model.busyMs = 0
    const start = performance.now()
    for (let run = 0; run < TURNS; run++) {
      let text = ''
      for await (const part of turn()) text += textOf(part)
      assert.equal(text, WORDS.join(''))
    }
    return (performance.now() - start - model.busyMs) / TURNS
  }
  try {
    await addCommands(host)
    const { ours, theirs } = await interleave({
      ours: timed(
        () => host.chat('Add.', { model: 'openai/bench' }),
        (part) => (part.type === 'text' ? part.text : ''),
      ),
      theirs: timed(peerTurn(model.url), (text) => text),
    })
    const work = 'Host time for a turn with 3 tool calls, 100 commands'
    return [{ work, peer: 'AI SDK `streamText`', ours, theirs, unit: 'ms', goal: 2 }]
  } finally {
    await host.close()
    model.server.close()
    model.server.closeAllConnections()
  }
}
