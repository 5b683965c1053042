import { once } from 'node:events'
import { createServer } from 'node:http'
import { json } from 'node:stream/consumers'
import { BaseAgent } from '@addons/agent'
import { createHost } from '@addons/host'
import { BasePlugin } from '@addons/plugin'
import { standard } from '@addons/standard'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { tempDir } from '../../../test/support/files.js'
import { DONE, delta, llamaServer, startLlama } from '../../../test/support/model-server.js'
import { PROVIDERS, startProvider } from '../../../test/support/providers/index.js'

// These tests make hundreds of requests.
vi.setConfig({ testTimeout: 120_000 })

const words = (count, word = 'river') => `${word} `.repeat(count)
const isSummary = ({ messages }) => String(messages[0].content).startsWith('Summarise')
const numbered = (window, tokens) =>
  `This model's maximum context length is ${window} tokens. However, your messages resulted in ${tokens} tokens.`

/** What a strict server has against the order of these messages. */
function faultIn(messages) {
  const [first] = messages.filter(({ role }) => role !== 'system')
  if (first.role !== 'user') return 'The first message must be from the user'
  const open = new Set()
  for (const { role, tool_calls = [], tool_call_id } of messages) {
    if (role === 'tool' && !open.delete(tool_call_id)) return 'A result has no call'
    if (role !== 'tool' && open.size > 0) return 'A call has no result'
    for (const { id } of tool_calls) open.add(id)
  }
  return open.size > 0 ? 'A call has no result' : undefined
}

/** Answers "read <words> [times]" with that many calls, one after another, and all else with words. */
function answerTo(body) {
  if (isSummary(body)) {
    const [code = ''] = /code \d+/.exec(body.messages[1].content) ?? []
    return { content: `They talked. ${code} ${words(150)}` }
  }
  const last = body.messages.at(-1).content
  const [, size, times = 1] =
    /read (\d+)(?: (\d+))?$/.exec(last) ?? /again (\d+) (\d+)/.exec(last) ?? []
  if (!size) return { content: words(30, 'fine') }
  const params = { size: Number(size), left: times - 1 }
  if (!body.tools) return { content: `<tool>${JSON.stringify({ cmd: 'read', params })}</tool>` }
  const call = { name: 'read', arguments: JSON.stringify(params) }
  return { tool_calls: [{ index: 0, id: crypto.randomUUID(), type: 'function', function: call }] }
}

/** A stand-in that refuses whatever passes its window. It counts three bytes as a token, and a picture as 3,000. */
async function startStrict({
  window = 8000,
  listed,
  refusal = numbered,
  answer = answerTo,
  api,
} = {}) {
  const seen = { window, lists: 0, refused: 0, faults: [], taken: [], tokens: 0 }
  const server = createServer(async (request, response) => {
    const send = (status, body) =>
      response
        .writeHead(status, { 'content-type': 'application/json', 'x-should-retry': 'false' })
        .end(JSON.stringify(body))
    if (request.url.startsWith('/api/')) return send(200, api(request.url))
    if (request.method === 'GET') {
      seen.lists++
      return send(200, { data: [{ id: 'small', ...listed }, { id: 'other:8b' }] })
    }
    const body = await json(request)
    const sent = JSON.stringify([body.messages, body.tools])
    const pictures = sent.split('data:image/').length - 1
    const tokens = Math.ceil(Buffer.byteLength(sent) / 3) + pictures * 3000
    const fault = faultIn(body.messages)
    if (fault) seen.faults.push(fault)
    if (fault) return send(400, { error: { message: fault } })
    if (tokens > seen.window && refusal) {
      seen.refused++
      const message = refusal(seen.window, tokens)
      return message ? send(400, { error: { message } }) : response.writeHead(413).end()
    }
    const said = answer(body)
    if (!said) return send(500, { error: { message: 'Out of order' } })
    const usage = { prompt_tokens: Math.min(tokens, seen.window), completion_tokens: 1 }
    seen.taken.push({ ...body, tokens })
    seen.tokens += usage.prompt_tokens
    const events = [delta(said), { ...delta({}, 'stop'), usage }]
    response.writeHead(200, { 'content-type': 'text/event-stream' })
    response.end(events.map((event) => `data: ${JSON.stringify(event)}\n\n`).join('') + DONE)
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => void server.close().closeAllConnections())
  return Object.assign(seen, { url: `http://127.0.0.1:${server.address().port}/v1` })
}

class Reader extends BasePlugin {
  constructor() {
    super()
    const params = ['size', 'left'].map((name) => ({ name, type: 'int', description: name }))
    this.addCmd('read', {
      instruction: 'Reads a page.',
      params,
      run: ({ size, left }) => `${words(size)}${left ? `again ${size} ${left}` : 'The end.'}`,
    })
  }
}

class Relay extends BaseAgent {
  async run(run) {
    return (await run.turn(`Please: ${run.input}`, { history: run.history })).text
  }
}

async function open({ url }, { app, ...options } = {}) {
  const host = await createHost({
    builtins: standard,
    env: { OPENAI_BASE_URL: url },
    log: () => {},
    ...options,
  })
  onTestFinished(() => host.close())
  await host.add(Reader, { manifest: { id: 'reader' } })
  await host.add(Relay, { manifest: { id: 'relay', type: 'agent' } })
  for (const [name, value] of Object.entries({ model: 'openai/small', ...app })) {
    await host.settings.set('app', name, value)
  }
  return host
}

async function chat(host, message, options = { conversation: 'long' }) {
  const turn = host.chat(message, options)
  const notices = []
  for await (const part of turn) if (part.type === 'notice') notices.push(part.text)
  return { notices, ...(await turn.result()) }
}

const talk = (turns, word) =>
  Array.from({ length: turns }, (_, turn) => [
    { role: 'user', content: turn === 0 ? 'My code 4711.' : words(50, word) },
    { role: 'assistant', content: words(50, word) },
  ]).flat()

test('500 turns fit a window of 8,000 tokens that nobody stated, and are stored whole', async () => {
  const server = await startStrict()
  const host = await open(server)
  const turns = []
  for (let turn = 0; turn < 500; turn++) {
    const message = turn % 2 ? `read ${(turn * 37) % 600}` : `My code ${4711 + turn}. ${words(40)}`
    turns.push(await chat(host, message))
  }
  expect(turns.filter(({ text }) => !text.startsWith('fine'))).toEqual([])
  expect(server).toMatchObject({ refused: 1, lists: 1, faults: [] })
  const stored = await host.conversations.get('long')
  expect(stored.messages).toEqual(turns.flatMap(({ messages }) => messages))
  expect(stored.messages).toHaveLength(1500)
  expect(JSON.stringify(stored.messages)).not.toContain('left out')
  expect(turns.reduce((sum, { usage }) => sum + usage.inputTokens, 0)).toBe(server.tokens)

  const asked = server.taken.filter((body) => !isSummary(body))
  expect(asked.at(-1).messages.find(({ role }) => role === 'user').content).toContain('code 4711')
  expect(Math.max(...asked.slice(100).map(({ tokens }) => tokens))).toBeLessThan(6500)
  // Whenever the start of what is sent changes, the user is told, and that is seldom.
  const texts = asked.map(({ messages }) => JSON.stringify(messages).slice(0, -1))
  const changes = texts.filter((text, at) => at > 0 && !text.startsWith(texts[at - 1]))
  expect(changes).toHaveLength(turns.filter(({ notices }) => notices.length > 0).length)
  expect(changes.length).toBeLessThan(100)
})

describe('the window', () => {
  test.each([
    ['OpenRouter', { context_length: 8000 }],
    ['Groq', { context_window: 8000 }],
    ['vLLM', { max_model_len: 8000 }],
    ['Mistral', { max_context_length: 8000 }],
    ['llama-server', { meta: { n_ctx: 8000, n_ctx_train: 128_000 } }],
  ])('is read from a list like that of %s, once a conversation is long', async (_, listed) => {
    const server = await startStrict({ listed })
    const host = await open(server)
    await chat(host, 'Hi')
    expect(server.lists).toBe(0)
    await chat(host, 'Hi', { history: talk(100) })
    await chat(host, 'Hi', { history: talk(200) })
    expect(server).toMatchObject({ lists: 1, refused: 0 })
  })

  test('can be stated', async () => {
    const server = await startStrict()
    await chat(await open(server, { app: { context_window: 8000 } }), 'Hi', { history: talk(100) })
    expect(server).toMatchObject({ lists: 0, refused: 0 })
  })

  test("is asked of Ollama's own API, since it refuses nothing", async () => {
    const models = []
    const api = (path) => {
      if (path === '/api/generate') models.push({ name: 'small:latest', context_length: 4096 })
      return { models }
    }
    const listed = { id: 'small:latest' }
    const server = await startStrict({ window: 4096, listed, api, refusal: null })
    await chat(await open(server), 'Hi', { history: talk(100) })
    expect(Math.max(...server.taken.map(({ tokens }) => tokens))).toBeLessThan(4096)
  })

  test("is asked of the model's own server", async () => {
    const server = await startStrict({
      window: 4096,
      listed: { context_length: 4096 },
      refusal: null,
    })
    const other = await startStrict({ listed: { context_length: 100_000 } })
    const host = await open(other)
    await host.settings.update('openai', { model_env: { small: { api_base: server.url } } })
    await chat(host, 'Hi', { history: talk(100) })
    expect(Math.max(...server.taken.map(({ tokens }) => tokens))).toBeLessThan(4096)
    expect(other.lists).toBe(0)
  })

  test('is asked for when usage shows that a server dropped the start', async () => {
    const server = await startStrict({ window: 4096, refusal: null })
    const { notices } = await chat(await open(server), 'Hi', { history: talk(100) })
    expect(notices).toEqual([expect.stringMatching(/read only 4096 tokens.*context_window/)])
  })

  test.each([
    ['OpenAI', numbered],
    [
      'OpenAI, on input',
      (w, t) =>
        `Input tokens exceed the configured limit of ${w} tokens. Your messages resulted in ${t} tokens.`,
    ],
    ['Anthropic', (w, t) => `prompt is too long: ${t} tokens > ${w} maximum`],
    [
      'Anthropic, with the answer',
      (w, t) =>
        `input length and \`max_tokens\` exceed context limit: ${t} + 9000 > ${w + 9000}, decrease input length`,
    ],
    [
      'Gemini',
      (w, t) => `The input token count (${t}) exceeds the maximum number of tokens allowed (${w}).`,
    ],
    [
      'DeepSeek and vLLM',
      (w, t) =>
        `This model's maximum context length is ${w + 9000} tokens. However, you requested ${t + 9000} tokens (${t} in the messages, 9000 in the completion).`,
    ],
    [
      'OpenRouter',
      (w, t) =>
        `This endpoint's maximum context length is ${w} tokens. However, you requested about ${t} tokens`,
    ],
    [
      'Mistral',
      (w, t) =>
        `Prompt contains ${t} tokens and 0 draft tokens, too large for model with ${w} maximum context length`,
    ],
    [
      'xAI',
      (w, t) => `This model's maximum prompt length is ${w} but the request contains ${t} tokens.`,
    ],
    [
      'Together',
      (w, t) =>
        `The input (${t} tokens) is longer than the model's context length (${w.toLocaleString('en')} tokens).`,
    ],
    [
      'LM Studio',
      (w) => `The model is loaded with context length of only ${w} tokens, which is not enough.`,
    ],
    [
      'llama-server',
      (w, t) =>
        `request (${t} tokens) exceeds the available context size (${w} tokens), try increasing it`,
    ],
  ])('is learned from the refusal of %s', async (_, refusal) => {
    const server = await startStrict({ refusal })
    const host = await open(server)
    await host.conversations.append('long', talk(100))
    await chat(host, 'Hi')
    expect(server.refused).toBe(1)
    expect((await host.conversations.get('long')).fit.window).toBe(8000)
  })

  test.each([
    [
      'Responses',
      'Your input exceeds the context window of this model. Please adjust your input and try again.',
    ],
    ['Groq', 'Please reduce the length of the messages or completion.'],
    ['a bare 413', ''],
  ])('is found by shrinking, after the refusal of %s', async (_, message) => {
    const server = await startStrict({ refusal: () => message })
    const host = await open(server)
    const history = talk(500)
    for (let turn = 0; turn < 60; turn++) {
      history.push(...(await chat(host, words(200), { history })).messages)
    }
    expect(server.taken.at(-1).messages[0].content).toContain('code 4711')
    expect(server.refused).toBeLessThan(12)
  })

  test.each([
    'Request too large for model `small` on tokens per minute (TPM): Limit 6000, Requested 15041, please reduce your message size and try again.',
    "This model's maximum context length is 8000 tokens. However, you requested 29000 tokens (20000 in the messages, 9000 in the completion).",
  ])('is not what is wrong in: %s', async (message) => {
    const server = await startStrict({ refusal: () => message })
    const turn = chat(await open(server), 'Hi', { history: talk(100) })
    await expect(turn).rejects.toMatchObject({ code: 'E_MODEL_FAILED' })
    expect(server.refused).toBe(1)
  })
})

describe('a summary', () => {
  test('is stored with the window, so that another process needs neither again', async () => {
    const server = await startStrict()
    const home = tempDir()
    const first = await open(server, { home })
    await first.conversations.append('long', talk(100))
    expect((await chat(first, 'Hi')).notices).toEqual([expect.stringContaining('summary')])
    await first.close()
    const before = server.taken.length
    const second = await open(server, { home })
    expect((await chat(second, 'Hi')).notices).toEqual([])
    expect(server.taken).toHaveLength(before + 1)
    for (let turn = 0; turn < 20; turn++) await chat(second, words(300))
    expect(server.refused).toBe(1)
  })

  test.each([{}, { agent: { id: 'relay' } }])('is kept for a history, with %j', async (options) => {
    const server = await startStrict()
    const host = await open(server)
    const history = [{ role: 'system', content: 'Be kind.' }, ...talk(100)]
    const { messages } = await chat(host, 'read 9000', { history, ...options })
    const made = server.taken.filter(isSummary).length
    await chat(host, 'Hi', { history: structuredClone([...history, ...messages]), ...options })
    expect(server.taken.filter(isSummary)).toHaveLength(made)
    expect(JSON.stringify(server.taken.at(-1).messages)).toMatch(/Be kind.*code 4711/)

    await chat(host, 'Hi', { history: history.with(1, { role: 'user', content: 'My code 12.' }) })
    expect(server.taken.at(-1).messages[1].content).toContain('code 12')
  })

  test('is set aside for a window that holds everything', async () => {
    const server = await startStrict()
    const host = await open(server, { app: { context_window: 8000 } })
    await chat(host, 'Hi', { history: talk(100) })
    server.window = 100_000
    await host.settings.set('app', 'context_window', 100_000)
    await chat(host, 'Hi', { history: talk(100) })
    expect(server.taken.at(-1).messages).toHaveLength(201)
  })

  test('that fails has old turns dropped, and says so', async () => {
    const server = await startStrict({ answer: (body) => !isSummary(body) && answerTo(body) })
    const { notices, text } = await chat(await open(server), 'Hi', { history: talk(100) })
    expect(text).toContain('fine')
    expect(notices.at(-1)).toContain('no longer sees')
  })

  test('that fails for a passing reason is made in the next turn', async () => {
    let isUp = false
    const server = await startStrict({
      answer: (body) => (isUp || !isSummary(body)) && answerTo(body),
    })
    const host = await open(server)
    await host.conversations.append('long', talk(100))
    await chat(host, 'Hi')
    isUp = true
    await chat(host, 'Hi')
    expect(server.taken.at(-1).messages[0].content).toContain('code 4711')
  })

  test('is made later if the server is down, and nothing is dropped', async () => {
    let isUp = false
    const server = await startStrict({ answer: (body) => isUp && answerTo(body) })
    const host = await open(server)
    await expect(chat(host, 'Hi', { history: talk(100) })).rejects.toThrow('Out of order')
    isUp = true
    await chat(host, 'Hi', { history: talk(100) })
    expect(server.taken.at(-1).messages[0].content).toContain('code 4711')
  })
})

test.each([numbered, () => ''])('reasoning that is sent back gives way (%#)', async (refusal) => {
  const thought = { content: 'Fine', reasoning_content: words(1500) }
  const answer = (body) => (isSummary(body) ? answerTo(body) : thought)
  const server = await startStrict({ refusal, answer })
  const host = await open(server, { app: { model: 'openai/deepseek-small' } })
  for (let turn = 0; turn < 14; turn++) expect((await chat(host, 'Hi')).text).toBe('Fine')
  expect(server.refused).toBeLessThan(3)
})

describe('pictures that fill the window', () => {
  const photo = { name: 'a.jpg', data: Buffer.from('ffd8ff0000000000000000000000', 'hex') }
  const show = (host, ...attachments) => chat(host, 'Look', { conversation: 'long', attachments })

  test.each([
    ['is long', answerTo],
    ['repeats the conversation', ({ messages }) => ({ content: messages[1]?.content ?? 'Fine' })],
  ])('give way to the latest, when the summary %s', async (_, summary) => {
    const answer = (body) => (isSummary(body) ? summary(body) : { content: 'Fine' })
    const server = await startStrict({ window: 4000, answer })
    const host = await open(server)
    for (let turn = 0; turn < 5; turn++) {
      expect((await show(host, photo)).text).toBe('Fine')
      expect(JSON.stringify(server.taken.at(-1).messages.at(-1))).toContain('data:image/')
    }
  })

  test('in one message fail that turn alone', async () => {
    const host = await open(await startStrict({ window: 4000 }))
    await expect(show(host, photo, photo)).rejects.toMatchObject({
      code: 'E_CONTEXT_FULL',
      message: expect.stringContaining('The message is'),
    })
    expect((await chat(host, 'Hi')).text).toContain('fine')
  })
})

describe.each([true, false])('with native tools %s', (nativeTools) => {
  test('one huge result is shortened for the model alone', async () => {
    const server = await startStrict()
    const { notices, messages } = await chat(await open(server), 'read 8000', { nativeTools })
    expect(notices).toEqual([expect.stringContaining('shortened')])
    expect(messages[2].content).toBe(`${words(8000)}The end.`)
    expect(server.taken.at(-1).messages.at(-1).content).toMatch(/left out.*The end/s)
    expect(server.taken.at(-1).tokens).toBeGreaterThan(4000)
  })

  test('a turn of very many steps keeps its question', async () => {
    const server = await startStrict({ window: 3000 })
    const turn = await chat(await open(server), 'read 400 80', { nativeTools, maxSteps: 99 })
    expect(turn.calls).toHaveLength(80)
    expect(server).toMatchObject({ refused: 1, faults: [] })
    const asked = server.taken.at(-1).messages.find(({ role }) => role === 'user')
    expect(asked.content).toMatch(/They talked.*read 400 80$/s)
  })
})

test.each(['река', '河流很长', 'नदी', 'แม่น้ำ', '🌊🌊', '3f9A+0c=='])('%s fits too', async (word) => {
  const server = await startStrict({ listed: { context_length: 8000 } })
  const host = await open(server)
  for (let turn = 0; turn < 30; turn++) await chat(host, words(100, word))
  expect(server.taken.some(isSummary)).toBe(true)
  expect(server.refused).toBe(0)
})

describe.each([numbered, () => ''])('what is too long by itself', (refusal) => {
  test.each([
    ['The message is', words(20_000), undefined],
    ['The system prompt', 'Hi', words(20_000)],
  ])('fails with "%s", and the conversation goes on', async (what, message, system) => {
    const server = await startStrict({ refusal })
    const host = await open(server)
    await host.conversations.append('long', talk(5))
    await expect(chat(host, message, { conversation: 'long', system })).rejects.toMatchObject({
      code: 'E_CONTEXT_FULL',
      message: expect.stringContaining(what),
    })
    expect((await chat(host, 'Hi')).text).toContain('fine')
    expect(server.taken.at(-1).messages[0].content).toContain('code 4711')
  })
})

test.each([1, 2, 3, 4, 5, 6])(
  'turns of random sizes are all answered, with seed %i',
  async (seed) => {
    let state = seed
    const random = (below) => {
      state = (state * 48271) % 2147483647
      return state % below
    }
    const window = 2000 * seed
    const server = await startStrict({ window, refusal: seed % 2 ? numbered : () => '' })
    const host = await open(server)
    const options = {
      conversation: 'long',
      system: words(random(window / 5)),
      nativeTools: seed !== 3,
    }
    for (let turn = 0; turn < 40; turn++) {
      const reading = random(2) ? `read ${random(10 ** (1 + random(4)))} ${1 + random(4)}` : ''
      const { text } = await chat(host, `${words(1 + random(window / 8))}${reading}`, options)
      expect(text).toContain('fine')
    }
    expect(server.faults).toEqual([])
  },
)

test.each(PROVIDERS)('a strict stand-in of %s answers every turn of a long talk', async (name) => {
  const server = await startProvider(name, { window: 4000, otherwise: () => 'Fine.' })
  const host = await open(server, { app: { model: server.model } })
  for (const [option, value] of Object.entries(server.options)) {
    await host.settings.set(server.provider, option, value)
  }
  const call = { calls: [{ name: 'read', arguments: '{"size":300}' }] }
  await host.conversations.append('long', talk(50))
  await chat(host, 'Hi')
  const refused = server.refusals.length
  for (let turn = 0; turn < 4; turn++) {
    server.say(call)
    expect((await chat(host, words(100))).text).toBe('Fine.')
  }
  expect(server.refusals.slice(refused)).toEqual([])
  expect((await host.conversations.get('long')).fit.summary).toBe('Fine.')
})

describe.skipIf(!llamaServer)('the real llama-server', () => {
  test.each([
    ['its list', {}],
    ['its refusal', { context_window: 100_000 }],
  ])('answers a conversation many times its window, which is known from %s', async (_, app) => {
    const host = await open(await startLlama({ context: 2048 }), { app })
    await host.conversations.append('long', talk(25))
    for (let turn = 0; turn < 8; turn++) {
      expect((await chat(host, words(30), { conversation: 'long', tools: false })).text).not.toBe(
        '',
      )
    }
    const { messages, fit } = await host.conversations.get('long')
    expect(messages).toHaveLength(66)
    expect(fit).toMatchObject({ window: 2048, summary: expect.stringMatching(/\w/) })
  })
})
