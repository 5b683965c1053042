import { COMMAND_POINT } from '@addons/core/internal'
import { complete, runTurn } from '@addons/core/turn'
import { testLLM } from '@addons/llm/testkit'
import { OpenAIProvider } from '@addons/standard/openai'
import { describe, expect, onTestFinished, test } from 'vitest'
import {
  llamaServer,
  says,
  startAimock,
  startLlama,
  startScripted,
} from '../../../test/support/model-server.js'

const dir = new URL('../src/addons/openai', import.meta.url)

class WithWeather extends OpenAIProvider {
  constructor() {
    super()
    const parameters = { type: 'object', properties: { city: { type: 'string' } } }
    const command = { name: 'weather', description: 'The weather.', parameters, effect: 'read' }
    this.contribute(COMMAND_POINT, command, ({ city }) => ({ result: `Rain in ${city}` }))
  }
}

async function open(url, source = OpenAIProvider, env = {}) {
  const app = { model: 'openai/some/model' }
  const kit = await testLLM(source, { dir, app, env: { OPENAI_BASE_URL: url, ...env } })
  onTestFinished(() => kit.close())
  return kit.kernel
}

async function read(turn) {
  const parts = []
  for await (const part of turn) parts.push(part)
  return { parts, ...(await turn.result()) }
}

test('it reads the base URL and the key from the variables, and a local server needs no key', async () => {
  const { url, requests } = await startScripted(says('One'), says('Two'))
  expect(await complete(await open(url), 'Hi')).toBe('One')
  expect(await complete(await open(url, OpenAIProvider, { OPENAI_API_KEY: 'sk-mine' }), 'Hi')).toBe(
    'Two',
  )
  expect(requests.map(({ headers }) => headers.authorization)).toEqual([
    undefined,
    'Bearer sk-mine',
  ])
  expect(requests[0].body.model).toBe('some/model')
})

test("OpenAI's own address needs a key, and says so before there is a client", async () => {
  const provider = new OpenAIProvider()
  const kit = await testLLM(provider, { dir })
  onTestFinished(() => kit.close())
  await expect(provider.getClient()).rejects.toMatchObject({
    code: 'E_SETTING_MISSING',
    fixes: [
      { action: 'set', addon: 'openai', option: 'api_key', secret: true, env: 'OPENAI_API_KEY' },
    ],
  })
})

test('a turn with parallel tool calls completes against aimock', async () => {
  const { mock, url } = await startAimock()
  mock.on(
    { toolResultContains: 'Rain in Lima' },
    { content: 'It rains in both Oslo and Lima today.' },
  )
  const toolCalls = ['Oslo', 'Lima'].map((city) => ({ name: 'weather', arguments: { city } }))
  mock.on({ userMessage: 'Oslo and Lima' }, { toolCalls }, { chunkSize: 3 })

  const turn = await read(runTurn(await open(url, WithWeather), 'Weather in Oslo and Lima?'))

  expect(turn).toMatchObject({ reason: 'stop', text: 'It rains in both Oslo and Lima today.' })
  expect(turn.calls.map(({ result }) => result)).toEqual(['Rain in Oslo', 'Rain in Lima'])
  const { messages, tools } = mock.getLastRequest().body
  expect(tools.map((tool) => tool.function.name)).toEqual(['weather'])
  expect(messages.slice(2).map((message) => message.tool_call_id)).toEqual(
    messages[1].tool_calls.map(({ id }) => id),
  )
})

describe.skipIf(!llamaServer)('against the real llama-server', () => {
  test('a turn is streamed, and the conversation goes on', async () => {
    const kernel = await open((await startLlama({ tokens: 16 })).url, WithWeather)
    const first = await read(runTurn(kernel, 'Hello', { system: 'Be brief.' }))
    const texts = first.parts.filter(({ type }) => type === 'text').map(({ text }) => text)
    expect(texts.length).toBeGreaterThan(8)
    expect(texts.join('')).toBe(first.text)
    expect(first).toMatchObject({ reason: 'length', usage: { outputTokens: 16 } })

    const second = await runTurn(kernel, 'Go on', { history: first.messages }).result()
    expect(second.usage.inputTokens).toBeGreaterThan(first.usage.inputTokens)
  })

  test('a prompt that overflows the context says what to do', async () => {
    const kernel = await open((await startLlama({ context: 256 })).url)
    await expect(complete(kernel, 'word '.repeat(500))).rejects.toMatchObject({
      code: 'E_MODEL_FAILED',
      hint: expect.stringContaining('new conversation'),
    })
  })
})

test.each([
  [{}, true],
  [{ api: 'chat' }, false],
  [{ api_base: 'http://localhost:11434/v1' }, false],
  [{ api_base: 'http://localhost:11434/v1', api: 'responses' }, true],
  [{ model_env: { big: { api_base: 'http://localhost:11434/v1' } } }, false],
])('with %j, whether it uses the Responses API is %s', async (options, uses) => {
  const provider = new OpenAIProvider()
  const kit = await testLLM(provider, { dir, options })
  onTestFinished(() => kit.close())
  expect(provider.usesResponsesApi({ provider: 'openai', id: 'big' })).toBe(uses)
})

test('model_args that were written for Chat Completions serve the Responses API', async () => {
  const { mock, url } = await startAimock()
  mock.onMessage('Hi', { content: 'Hello' })
  const seen = await startScripted([{ type: 'response.completed', response: {} }])
  const model_args = { big: { max_tokens: 50, reasoning_effort: 'low', store: true } }
  const kit = await testLLM(OpenAIProvider, {
    dir,
    options: { api_base: url, api: 'responses', model_args },
  })
  onTestFinished(() => kit.close())
  expect((await kit.ask('big', 'Hi')).text).toBe('Hello')
  await kit.set('api_base', seen.url)
  await kit.ask('big', 'Hi')
  expect(seen.requests[0].body).toEqual({
    model: 'big',
    input: [{ role: 'user', content: 'Hi' }],
    max_output_tokens: 50,
    reasoning: { effort: 'low' },
    store: false,
    stream: true,
  })
})
