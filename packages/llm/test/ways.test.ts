import { BaseLLM } from '@addons/llm'
import { toLlamaEmbedding, toLlamaLLM } from '@addons/llm/llamaindex'
import { checkContract, llmContract, testLLM } from '@addons/llm/testkit'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import {
  answersJson,
  DONE,
  delta,
  llamaServer,
  says,
  startAimock,
  startLlama,
  startScripted,
} from '../../../test/support/model-server.js'
import { Acme, open } from './support.js'
import { skipped } from './waits.js'
import { AiSdk, DIRECT, Llama, WAYS } from './ways.js'

vi.mock('node:timers/promises', async () => (await import('./waits.js')).timers)

const big = { provider: 'acme', id: 'big' }
const piece = (index, fields, id?) =>
  delta({ tool_calls: [{ index, id, type: 'function', function: fields }] })
const twoCalls = [
  delta({ content: 'On it' }),
  piece(0, { name: 'first', arguments: '' }, 'a'),
  piece(0, { arguments: '{"n":' }),
  piece(0, { arguments: '1}' }),
  piece(1, { name: 'second', arguments: '{"n":2}' }, 'b'),
  delta({}, 'tool_calls'),
  DONE,
]
const limited = (after) => (response) =>
  response.writeHead(429, { 'retry-after': after }).end('{"error":{"message":"Slow down"}}')

describe.each(WAYS)('through %s', (_way, Provider) => {
  test('a turn runs streamed calls, and sends their results back', async () => {
    const { url, requests } = await startScripted(twoCalls, says('Done'))
    const kit = await open(Provider, { options: { api_base: url } })
    const { calls } = await kit.play('Go', [], { model: 'acme/big' })
    expect(calls.map(({ result }) => result)).toEqual([{ first: { n: 1 } }, { second: { n: 2 } }])
    expect(requests[0].body.tools.map((tool) => tool.function.name)).toEqual(['first', 'second'])
    expect(requests[1].body.messages.slice(-3)).toMatchObject([
      {
        role: 'assistant',
        tool_calls: [{ id: 'a', function: { arguments: '{"n":1}' } }, { id: 'b' }],
      },
      { role: 'tool', tool_call_id: 'a', content: '{"first":{"n":1}}' },
      { role: 'tool', tool_call_id: 'b' },
    ])
  })

  test('text is passed on before the answer has ended, and leaving closes the stream', async () => {
    const { url } = await startScripted((response) => {
      response.writeHead(200, { 'content-type': 'text/event-stream' })
      response.write(`data: ${JSON.stringify(delta({ content: 'Early' }))}\n\n`)
    })
    const kit = await open(Provider, { options: { api_base: url } })
    const parts = kit.stream('big', 'Hi')[Symbol.asyncIterator]()
    expect((await parts.next()).value).toEqual({ type: 'text', text: 'Early' })
    await parts.return()
  })

  test('llama() runs LlamaIndex tools', async () => {
    // An unwrapped LlamaIndex class sees no call that follows text.
    const answer = Provider === Llama ? twoCalls.slice(1) : twoCalls
    const { url, requests } = await startScripted(answer, says('Done'))
    const provider = new Provider()
    await open(provider, { options: { api_base: url } })
    const llm = await provider.llama(big)
    const tools = ['first', 'second'].map((name) => ({
      metadata: { name, description: name },
      call: ({ n }) => `${name} got ${n}`,
    }))
    const messages = [{ role: 'user', content: 'Go' }]
    const round = await llm.exec({ messages, tools, stream: true })
    for await (const _chunk of round.stream);
    let text = ''
    const next = await llm.chat({ messages: [...messages, ...round.newMessages()], stream: true })
    for await (const chunk of next) text += chunk.delta
    expect(text).toBe('Done')
    expect(requests[1].body.messages.slice(-2)).toMatchObject([
      { role: 'tool', tool_call_id: 'a', content: 'first got 1' },
      { role: 'tool', tool_call_id: 'b', content: 'second got 2' },
    ])
  })

  test("a model has its own arguments and server, which never gets the provider's key", async () => {
    const usual = await startScripted(says('Usual'))
    const other = await startScripted(says('Other'), says('Keyed'))
    const kit = await open(Provider, {
      options: {
        api_base: usual.url,
        api_key: 'sk-usual',
        model_args: '{"small": {"temperature": 0.25}}',
        model_env: {
          small: { api_base: other.url },
          keyed: { api_base: other.url, api_key: 'sk-own' },
        },
      },
    })
    for (const model of ['constructor', 'small', 'keyed']) await kit.ask(model, 'Hi')
    expect(usual.requests[0].headers.authorization).toBe('Bearer sk-usual')
    expect(usual.requests[0].body.temperature).not.toBe(0.25)
    expect(other.requests[0].body.temperature).toBe(0.25)
    expect(JSON.stringify(other.requests)).not.toContain('sk-usual')
    expect(other.requests[1].headers.authorization).toBe('Bearer sk-own')
  })

  test('a refusal has a code, and no key in it', async () => {
    const { url } = await startScripted(answersJson(401, { error: { message: 'Bad sk-own-key' } }))
    const model_env = { big: { api_key: 'sk-own-key' } }
    const kit = await open(Provider, { options: { api_base: url, model_env } })
    await expect(kit.ask('big', 'Hi')).rejects.toMatchObject({
      code: 'E_MODEL_DENIED',
      message: expect.stringContaining('Bad ********'),
    })
  })

  test.skipIf(!llamaServer)('it keeps the contract on the real llama-server', async () => {
    const options = { api_base: (await startLlama({ embeddings: true })).url }
    const sample = { model: 'tiny', embeddingModel: 'tiny' }
    await checkContract(llmContract, () => testLLM(Provider, { id: 'acme', options }), sample)
    const provider = new Provider()
    const kit = await open(provider, { options })
    const [vector] = await kit.embed('tiny', ['Hello'])
    expect(vector).toHaveLength(64)
    const embedding = await provider.llamaEmbeddings(big)
    expect(embedding.similarity(await embedding.getTextEmbedding('Hello'), vector)).toBeCloseTo(
      1,
      4,
    )
    expect((await (await provider.llama(big)).complete({ prompt: 'Hi' })).text).not.toBe('')
  })
})

describe.each(DIRECT)('through %s', (_way, Provider) => {
  test('a 429 is tried three times, and not at all again if the wait is long', async () => {
    const inAnHour = new Date(Date.now() + 3_600_000).toUTCString()
    const { url, requests } = await startScripted(...['0', '0', '0', '3600', inAnHour].map(limited))
    const kit = await open(Provider, { options: { api_base: url } })
    await expect(kit.ask('big', 'Hi')).rejects.toThrow('Slow down')
    expect(requests).toHaveLength(3)
    for (const sent of [4, 5]) {
      await expect(kit.ask('big', 'Hi')).rejects.toMatchObject({
        hint: expect.stringMatching(/wait of 3[56]\d\d seconds/),
      })
      expect(requests).toHaveLength(sent)
    }
  })

  test("aimock's 429 with Retry-After is waited out", async () => {
    const { mock, url } = await startAimock()
    skipped.mockClear()
    mock.onMessage('Hi', { content: 'Hello' })
    mock.nextRequestError(429, { message: 'Slow down' })
    const kit = await open(Provider, { options: { api_base: url } })
    expect((await kit.ask('big', 'Hi')).text).toBe('Hello')
    expect(mock.getRequests().map(({ response }) => response.status)).toEqual([429, 200])
    expect(skipped.mock.calls).toEqual([[1000]])
  })

  test('the calls of an answer that is cut short never run', async () => {
    const { url } = await startScripted(twoCalls.slice(0, -2))
    const kit = await open(Provider, { options: { api_base: url } })
    await expect(kit.ask('big', 'Go')).rejects.toThrow('cut short')
  })
})

test('embeddings are batched by count and size, and put in order', async () => {
  const reversed = (response) => {
    const data = requests
      .at(-1)
      .body.input.map((text, index) => ({ index, embedding: [text.length] }))
    answersJson(200, { data: data.reverse() })(response)
  }
  const { url, requests } = await startScripted(...Array(3).fill(reversed))
  const kit = await open(Acme, { options: { api_base: url } })
  const lengths = [...Array(100).keys(), 200_000, 200_001]
  const vectors = await kit.embed(
    'small',
    lengths.map((length) => 'x'.repeat(length)),
  )
  expect(vectors.flat()).toEqual([1, ...lengths.slice(1)])
  expect(requests.map(({ body }) => body.input.length)).toEqual([96, 5, 1])
  expect(await kit.embed('small', [])).toEqual([])
  await expect(kit.embed('small', 'text')).rejects.toMatchObject({ code: 'E_ARGUMENTS_INVALID' })
})

test.each([
  [{ model_args: { temperature: 0 } }, 'not keyed by model'],
  [{ model_args: { big: { max_tokens: 5 } } }, '"max_tokens", which is not an option'],
  [{ model_env: { big: { ACME_ULR: 'elsewhere' } } }, '"ACME_ULR", which no setting reads'],
  [{ model_env: { big: { ACME_URL: 'localhost:1' } } }, 'must be an http or https URL'],
])('a slip in %j is refused before anything is sent', async (options, message) => {
  const { url, requests } = await startScripted()
  const kit = await open(AiSdk, { options: { api_base: url, ...options } })
  await expect(kit.ask('big', 'Hi')).rejects.toThrow(message)
  expect(requests).toEqual([])
})

test('a remote tool is sent only when it is on and the model supports it', async () => {
  class Searching extends BaseLLM {
    setup = () => ({
      openai_compatible: true,
      remote_tools: { search: { tool: true }, depth: { type: 'int', default: 2 } },
    })
    supportsRemoteTool = (model) => model.id === 'big'
    defineRemoteTool = (type) => ({ type, depth: this.getRemoteToolConfig('depth') })
  }
  const { url, requests } = await startScripted(says('1'), says('2'), says('3'))
  const provider = new Searching()
  const kit = await open(provider, { options: { api_base: url } })
  await kit.ask('big', 'Hi')
  await provider.setRemoteToolEnabled('search', true)
  for (const model of ['big', 'small']) await kit.ask(model, 'Hi')
  expect(requests.map(({ body }) => body.tools)).toEqual([
    undefined,
    [{ type: 'search', depth: 2 }],
    undefined,
  ])
  expect(Object.keys(provider.getRemoteTools())).toEqual(['search'])
})

test.each([
  [{}, 'no way to a model'],
  [{ type: ['embeddings'], llama() {} }, 'lists embeddings'],
  [{ type: ['llama_index'], llamaEmbeddings() {} }, 'lists llama_index'],
  [{ type: ['embedings'], llama() {} }, 'embedings'],
  [{ type: 'chat', llama() {} }, 'not a list'],
])('a capability that is not there fails the load: %j', async (members, message) => {
  await expect(open(Object.assign(new BaseLLM(), members))).rejects.toThrow(message)
})

test('a provider that lacks its key is not asked for its models', async () => {
  const { url, requests } = await startScripted()
  const provider = Object.assign(new Acme(), {
    requiresApiKey: () => true,
    getModels: () => fetch(url),
  })
  const kit = await open(provider, { options: { api_base: url } })
  await expect(kit.models()).rejects.toMatchObject({ code: 'E_SETTING_MISSING' })
  expect(requests).toEqual([])
})

test('many batches pile up no listeners', async () => {
  const warn = vi.spyOn(process, 'emitWarning')
  onTestFinished(() => warn.mockRestore())
  const data = Array.from({ length: 96 }, (_, index) => ({ index, embedding: [1] }))
  const { url } = await startScripted(...Array(12).fill(answersJson(200, { data })))
  const kit = await open(Acme, { options: { api_base: url } })
  expect(await kit.embed('small', Array(96 * 12).fill('x'))).toHaveLength(96 * 12)
  expect(warn).not.toHaveBeenCalled()
})

test('the contract fails a wrong provider', async () => {
  class Wrong extends BaseLLM {
    llama = (model) => toLlamaLLM(async function* () {}, model)
    llamaEmbeddings = () =>
      toLlamaEmbedding(async (texts) => texts.map(({ length }) => [length]).reverse())
    getModels = () => [{ id: 'twice' }, { id: 'twice' }]
  }
  const sample = { model: 'big', embeddingModel: 'small', toolPrompt: 'Weather?' }
  const error = await checkContract(
    llmContract,
    () => testLLM(Wrong, { id: 'wrong' }),
    sample,
  ).catch((thrown) => thrown)
  for (const { name } of llmContract) expect(error.message).toContain(name)
})

describe.each(DIRECT)('through %s', (_way, Provider) => {
  test.each([
    [[{ error: { message: 'Bad key', status: 'INVALID_ARGUMENT' } }], '400 Bad key'],
    [{ detail: 'No such adapter' }, '400 No such adapter'],
    [{ error: 'Bad Request', message: 'No such adapter' }, '400 Bad Request: No such adapter'],
    [
      { error: { message: 'Upstream', metadata: { raw: '{"error":{"message":"Too long"}}' } } },
      '400 Upstream: Too long',
    ],
    [{ error: { message: 'Too long', n_ctx: 256 } }, '400 Too long (n_ctx: 256)'],
    [{ odd: ['form'] }, '400 {"odd":["form"]}'],
  ])('the reason in %j is shown', async (body, reason) => {
    const { url } = await startScripted(answersJson(400, body))
    const kit = await open(Provider, { options: { api_base: url } })
    await expect(kit.ask('big', 'Hi')).rejects.toThrow(`refused the request: ${reason}`)
  })

  test('a refusal with no body shows its status', async () => {
    const { url } = await startScripted((response) => response.writeHead(413).end())
    const kit = await open(Provider, { options: { api_base: url } })
    await expect(kit.ask('big', 'Hi')).rejects.toThrow('refused the request: 413 ')
  })
})

test.each(WAYS)('through %s, an answer that ends in an error fails', async (_way, Provider) => {
  const { url } = await startScripted([delta({ content: 'Half' }), delta({}, 'error'), DONE])
  const kit = await open(Provider, { options: { api_base: url } })
  await expect(kit.ask('big', 'Hi')).rejects.toMatchObject({ code: 'E_MODEL_FAILED' })
})

test('a model of AI SDK 7 gets images and options in its own form, and may be interrupted', async () => {
  const reasons = ['stop', 'interrupted']
  const doStream = vi.fn(async (_options) => ({
    stream: ReadableStream.from([
      { type: 'text-delta', id: '0', delta: 'A dot' },
      {
        type: 'finish',
        finishReason: { unified: reasons.shift() },
        usage: { inputTokens: {}, outputTokens: {} },
      },
    ]),
  }))
  const aiSdk = () => ({ specificationVersion: 'v4', provider: 'acme', doStream })
  const kit = await open(Object.assign(new BaseLLM(), { aiSdk }), {
    options: { model_args: { big: { reasoning: 'low' } } },
  })
  const data = new Uint8Array([1])
  const messages = [{ role: 'user', content: 'Hi', images: [{ mimeType: 'image/png', data }] }]
  expect((await kit.ask('big', { messages })).text).toBe('A dot')
  expect(doStream.mock.calls[0][0]).toMatchObject({
    reasoning: 'low',
    prompt: [{ content: [{ text: 'Hi' }, { type: 'file', data: { type: 'data', data } }] }],
  })
  await expect(kit.ask('big', 'Hi')).rejects.toThrow('cut short')
})
