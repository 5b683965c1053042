import { forAiSdk } from '@addons/host/ai-sdk'
import { forLangChain } from '@addons/host/langchain'
import { forLlamaIndex } from '@addons/host/llamaindex'
import { forOpenAi } from '@addons/host/openai'
import { BasePlugin, Event } from '@addons/plugin'
import { createOpenAICompatible } from '@ai-sdk/openai-compatible'
import { Command, MemorySaver } from '@langchain/langgraph'
import { ChatOpenAI } from '@langchain/openai'
import { OpenAI as LlamaOpenAI } from '@llamaindex/openai'
import { agent } from '@llamaindex/workflow'
import { generateText, streamText } from 'ai'
import { build } from 'esbuild'
import { createAgent, humanInTheLoopMiddleware } from 'langchain'
import OpenAI from 'openai'
import { describe, expect, it, vi } from 'vitest'
import { startAimock } from '../../../test/support/model-server.js'
import { openHost } from './hosts.js'

for (const name of ['LANGSMITH', 'LANGCHAIN']) {
  vi.stubEnv(`${name}_TRACING`, undefined)
  vi.stubEnv(`${name}_TRACING_V2`, undefined)
}

const model = 'gpt-4o-mini'
const apiKey = 'test'
const messages = [{ role: 'user' as const, content: 'Go' }]
const sdkModel = (baseURL) => createOpenAICompatible({ name: 'mock', baseURL })(model)

// Each runs one turn. `signal` goes to the library, where the library hands one to its tools.
const libraries = {
  'the AI SDK': async (host, url, { signal, ...options } = {}) =>
    streamText({
      model: sdkModel(url),
      messages,
      abortSignal: signal,
      ...(await forAiSdk(host, options)),
    }).text,
  LangChain: async (host, baseURL, { signal, ...options } = {}) => {
    const chat = new ChatOpenAI({ model, apiKey, configuration: { baseURL } })
    const assistant = createAgent({ model: chat, ...(await forLangChain(host, options)) })
    return (await assistant.invoke({ messages }, { signal })).messages.at(-1).text
  },
  LlamaIndex: async (host, baseURL, options = {}) => {
    const llm = new LlamaOpenAI({ model, apiKey, baseURL })
    return (await agent({ llm, ...(await forLlamaIndex(host, options)) }).run('Go')).data.result
  },
  openai: async (host, baseURL, { signal, ...options } = {}) =>
    new OpenAI({ apiKey, baseURL }).chat.completions
      .runTools({ model, ...(await forOpenAi(host, { ...options, messages })) }, { signal })
      .finalContent(),
}

/** A host, and a model that makes `calls` and then says "Done". */
async function setUp(calls, { max_commands = 64, ...hostOptions } = {}) {
  const ran = []
  class Kit extends BasePlugin {
    constructor() {
      super()
      this.addCmd('sum', {
        params: [{ name: 'numbers', type: 'list', required: true }],
        run: ({ numbers }) => ran.push('sum') && numbers.map(Number).reduce((a, b) => a + b),
      })
      this.addCmd('record', { run: () => ({ id: 'a1' }) })
      this.addCmd('long', { run: () => 'x'.repeat(50_000) })
      this.addCmd('fail', { run: () => Promise.reject(new Error('Out of paper')) })
      this.addCmd('wipe', { effect: 'destructive', run: () => ran.push('wipe') && 'Wiped' })
      this.addCmd('wait', {
        run: (_, { signal }) => {
          ran.push('wait')
          return new Promise((end) =>
            signal.addEventListener('abort', () => end(ran.push('abort'))),
          )
        },
      })
      this.on(Event.POST_PROMPT_END, (event) => {
        event.data.value += ' Be brief.'
      })
    }
  }
  const host = await openHost({
    defaults: { max_result_chars: 1000, max_commands },
    ...hostOptions,
  })
  await host.add(Kit, { manifest: { id: 'kit' } })
  const { mock, url } = await startAimock()
  const requests = []
  const toolCalls = calls.map(([name, args = {}]) => ({ name, arguments: JSON.stringify(args) }))
  mock.on({ predicate: () => true }, (request) => {
    requests.push(request)
    return request.messages.at(-1).role === 'tool' ? { content: 'Done' } : { toolCalls }
  })
  const told = () =>
    requests
      .at(-1)
      .messages.filter(({ role }) => role === 'tool')
      .map(({ content }) => content)
  return { host, url, ran, requests, told }
}

describe.each(Object.entries(libraries))('through %s', (library, turn) => {
  it('sends the hooked prompt and the schemas, and returns results to the model', async () => {
    const { host, url, requests, told } = await setUp([['sum', { numbers: ['1', '2'] }]])
    expect(await turn(host, url, { system: 'Be kind.', only: ['sum'] })).toBe('Done')
    expect(JSON.stringify(requests[0].messages[0].content)).toContain('Be kind. Be brief.')
    const { parameters } = host.commands().find(({ name }) => name === 'sum')
    expect(requests[0].tools).toMatchObject([{ function: { name: 'sum', parameters } }])
    expect(told()).toEqual(['3'])
  })

  it('decodes an argument that came as JSON text', async () => {
    const { host, url, told } = await setUp([['sum', { numbers: '["1", "2"]' }]])
    await turn(host, url)
    expect(told()).toEqual(['3'])
  })

  it('shows the model a structured result with no stray escapes', async () => {
    const { host, url, told } = await setUp([['record']])
    await turn(host, url)
    expect(told()[0].replace(/["\s]/g, '')).toBe('{id:a1}')
  })

  it('tells the model of bad arguments and of failures, and cuts long results', async () => {
    const { host, url, ran, told } = await setUp([['sum'], ['fail'], ['long']])
    expect(await turn(host, url)).toBe('Done')
    const [bad, failed, long] = told()
    expect(bad).toMatch(/^Error E_\w+: .*numbers/s)
    expect(failed).toMatch(/^Error E_COMMAND_FAILED: .*Out of paper/)
    expect(long).toMatch(/^x{500}/)
    expect(long.length).toBeLessThan(1200)
    expect(ran).toEqual([])
  })

  it('runs no destructive command by default', async () => {
    const { host, url, ran, requests } = await setUp([['wipe']])
    await turn(host, url)
    expect(requests).not.toEqual([])
    expect(ran).toEqual([])
  })

  it('asks approve one question at a time, and obeys each answer', async () => {
    const { host, url, ran, told } = await setUp([['wipe'], ['wipe']])
    const steps = []
    const approve = async () => {
      steps.push('asked')
      await new Promise((resolve) => setTimeout(resolve, 10))
      return steps.push('answered') === 2
    }
    await turn(host, url, { approve })
    expect(steps).toEqual(['asked', 'answered', 'asked', 'answered'])
    expect(told()).toEqual(['Wiped', expect.stringContaining('E_NOT_APPROVED')])
    expect(ran).toEqual(['wipe'])
  })

  if (library !== 'the AI SDK') {
    it("falls back on the host's approve", async () => {
      const { host, url, ran } = await setUp([['wipe']], { approve: () => true })
      await turn(host, url)
      expect(ran).toEqual(['wipe'])
    })
  }

  it('searches past max_commands, and keeps to only and to approval', async () => {
    const calls = [
      ['find_commands', { query: 'sum' }],
      ['run_command', { name: 'sum', arguments: { numbers: ['1', '2'] } }],
      ['run_command', { name: 'record' }],
      ['run_command', { name: 'wipe' }],
    ]
    const { host, url, ran, requests, told } = await setUp(calls, { max_commands: 2 })
    await turn(host, url, { only: ['sum', 'wipe', 'long'], approve: () => false })
    const listed = requests[0].tools.map((tool) => tool.function.name)
    expect(listed).toEqual(['find_commands', 'run_command'])
    expect(told()).toEqual([
      expect.stringContaining('numbers'),
      '3',
      expect.stringContaining('E_COMMAND_UNKNOWN'),
      expect.stringContaining('E_NOT_APPROVED'),
    ])
    expect(ran).toEqual(['sum'])
  })

  it('sends a schema with a choice at its root as one object', async () => {
    const { host, url, requests } = await setUp([['record']])
    const choice = (name) => ({ properties: { [name]: { type: 'string' } }, required: [name] })
    const parameters = { type: 'object', anyOf: [choice('id'), choice('url')] }
    const data = { name: 'open', description: '', effect: 'read', parameters }
    await host.attach('odd', { contributions: [{ point: 'command', data, handler: () => ({}) }] })
    await turn(host, url, { only: ['open', 'record'] })
    const sent = requests[0].tools.find((tool) => tool.function.name === 'open').function.parameters
    expect(sent).not.toHaveProperty('anyOf')
    expect(Object.keys(sent.properties)).toEqual(['id', 'url'])
  })

  it('cancels a running command', async () => {
    const { host, url, ran } = await setUp([['wait']])
    const controller = new AbortController()
    const ended = turn(host, url, { signal: controller.signal }).catch(() => {})
    await expect.poll(() => ran).toEqual(['wait'])
    controller.abort()
    await ended
    await expect.poll(() => ran).toEqual(['wait', 'abort'])
  })
})

it('asks about a call that a command makes through the very tools that called it', async () => {
  const approve = vi.fn(() => true)
  const { host, ran } = await setUp([], { approve })
  class Delegate extends BasePlugin {
    constructor() {
      super()
      this.addCmd('delegate', { run: () => Promise.all([use('wipe'), use('wipe')]) })
    }
  }
  await host.add(Delegate, { manifest: { id: 'delegate' } })
  const { tools } = await forLlamaIndex(host)
  const use = (name) => tools.find(({ metadata }) => metadata.name === name).call({})
  expect(await use('delegate')).toEqual(['Wiped', 'Wiped'])
  expect([ran, approve.mock.calls.length]).toEqual([['wipe', 'wipe'], 2])
})

describe("the AI SDK's own approval", () => {
  it.each([
    [generateText, true],
    [generateText, false],
    [streamText, true],
    [streamText, false],
  ])('holds a destructive call until it is answered (%#)', async (generate, approved) => {
    const { host, url, ran } = await setUp([['wipe']])
    const settings = { model: sdkModel(url), ...(await forAiSdk(host)) }
    const first = await generate({ ...settings, messages })
    const { approvalId } = (await first.content).find(({ approvalId }) => approvalId)
    expect(ran).toEqual([])
    const content = [{ type: 'tool-approval-response', approvalId, approved }]
    const history = [...messages, ...(await first.response).messages, { role: 'tool', content }]
    expect(await (await generate({ ...settings, messages: history })).text).toBe('Done')
    expect(ran).toEqual(approved ? ['wipe'] : [])
  })

  it.each([true, false])(
    'holds only the destructive calls of run_command (%s)',
    async (approved) => {
      const calls = [
        ['run_command', { name: 'sum', arguments: { numbers: ['1'] } }],
        ['run_command', { name: 'wipe' }],
      ]
      const { host, url, ran } = await setUp(calls, { max_commands: 2 })
      const settings = { model: sdkModel(url), ...(await forAiSdk(host)) }
      const first = await generateText({ ...settings, messages })
      const { approvalId } = first.content.find(({ approvalId }) => approvalId)
      expect(ran).toEqual(['sum'])
      const content = [{ type: 'tool-approval-response', approvalId, approved }]
      const history = [...messages, ...first.response.messages, { role: 'tool', content }]
      await generateText({ ...settings, messages: history })
      expect(ran).toEqual(approved ? ['sum', 'wipe'] : ['sum'])
    },
  )

  it('is not taken for granted when execute is called directly', async () => {
    const { host, ran } = await setUp([])
    const { tools } = await forAiSdk(host)
    const running = tools.wipe.execute({}, { toolCallId: 'one', messages })
    await expect(running).rejects.toThrow('E_NOT_APPROVED')
    expect(ran).toEqual([])
  })
})

it.each([
  [['wipe'], 64],
  [['run_command', { name: 'wipe' }], 2],
])("lets LangChain's middleware hold the destructive call %j", async (call, max_commands) => {
  const { host, url, ran } = await setUp([call], { max_commands })
  const { tools } = await forLangChain(host, { approved: true })
  const held = tools.filter(({ metadata }) => metadata.effect === 'destructive')
  const interruptOn = Object.fromEntries(held.map(({ name }) => [name, true]))
  const assistant = createAgent({
    model: new ChatOpenAI({ model, apiKey, configuration: { baseURL: url } }),
    tools,
    middleware: [humanInTheLoopMiddleware({ interruptOn })],
    checkpointer: new MemorySaver(),
  })
  const thread = { configurable: { thread_id: 'one' } }
  await assistant.invoke({ messages }, thread)
  expect(ran).toEqual([])
  await assistant.invoke(new Command({ resume: { decisions: [{ type: 'approve' }] } }), thread)
  expect(ran).toEqual(['wipe'])
})

it('marks a failed LangChain call as an error', async () => {
  const { host } = await setUp([])
  const [fail] = (await forLangChain(host, { only: ['fail'] })).tools
  const message = await fail.invoke({ type: 'tool_call', id: 'one', name: 'fail', args: {} })
  expect(message).toMatchObject({ status: 'error', tool_call_id: 'one' })
})

it('keeps the optional peers out of the host itself', async () => {
  const { metafile } = await build({
    entryPoints: ['../src/index.ts'],
    absWorkingDir: import.meta.dirname,
    bundle: true,
    packages: 'external',
    platform: 'node',
    format: 'esm',
    write: false,
    metafile: true,
  })
  const imported = Object.values(metafile.inputs).flatMap(({ imports }) => imports)
  expect(imported.filter(({ path }) => /^(ai$|openai|@langchain)|adapters\//.test(path))).toEqual(
    [],
  )
})
