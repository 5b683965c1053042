import { createHost } from '@addons/host'
import { BaseLLM } from '@addons/llm'
import { toLlamaLLM } from '@addons/llm/llamaindex'
import { checkContract, llmContract, testLLM } from '@addons/llm/testkit'
import { standard } from '@addons/standard'
import { AnthropicProvider } from '@addons/standard/anthropic'
import { OpenAIProvider } from '@addons/standard/openai'
import { expect, onTestFinished, test } from 'vitest'
import { says, startAimock, startScripted } from '../../../test/support/model-server.js'
import { startProvider } from '../../../test/support/providers/index.js'

test.each([
  ['openai', OpenAIProvider],
  ['anthropic', AnthropicProvider],
])('%s keeps the contract against aimock', async (id, Provider) => {
  const { mock, url } = await startAimock()
  mock.on({ predicate: ({ messages }) => messages.at(-1)?.role === 'tool' }, { content: 'Sunny' })
  mock.onMessage('Weather', { toolCalls: [{ name: 'get_weather', arguments: '{"city":"Oslo"}' }] })
  mock.onMessage('hello', { content: 'Hello there' })
  const sample = { model: 'big', embeddingModel: 'small', toolPrompt: 'Weather?' }
  const options = { api_base: url, api_key: 'sk-test' }
  await checkContract(llmContract, () => testLLM(Provider, { id, options }), sample)
  expect(mock.getRequests().map(({ path }) => path)).toContain(
    id === 'openai' ? '/v1/embeddings' : '/v1/messages',
  )
})

test("anthropic waits out aimock's 429, on a base URL with no /v1", async () => {
  const { mock } = await startAimock()
  mock.onMessage('Hi', { content: 'Hello' })
  mock.nextRequestError(429, { message: 'Slow down' })
  const kit = await testLLM(AnthropicProvider, { id: 'anthropic', options: { api_base: mock.url } })
  onTestFinished(() => kit.close())
  expect((await kit.ask('big', 'Hi')).text).toBe('Hello')
  expect(mock.getRequests().map(({ response }) => response.status)).toEqual([429, 200])
})

test('anthropic gets its signed thinking back, and runs its remote tool itself', async () => {
  const block = (index, content_block, ...deltas) => [
    { type: 'content_block_start', index, content_block },
    ...deltas.map((delta) => ({ type: 'content_block_delta', index, delta })),
    { type: 'content_block_stop', index },
  ]
  const input = (partial_json) => ({ type: 'input_json_delta', partial_json })
  const answer = [
    { type: 'message_start', message: { id: 'm', usage: { input_tokens: 7 } } },
    ...block(
      0,
      { type: 'thinking', thinking: '' },
      { type: 'thinking_delta', thinking: 'Hm' },
      { type: 'signature_delta', signature: 'signed' },
    ),
    ...block(1, { type: 'server_tool_use', id: 's', name: 'web_search' }, input('{"query":"x"}')),
    ...block(2, { type: 'tool_use', id: 'a', name: 'now' }),
    { type: 'message_delta', delta: { stop_reason: 'tool_use' }, usage: { output_tokens: 3 } },
    { type: 'message_stop' },
  ]
  const { url, requests } = await startScripted(answer, answer, answer)
  const options = { api_base: url, api_key: 'sk-test', 'remote_tools.web_search': true }
  const kit = await testLLM(AnthropicProvider, { id: 'anthropic', options })
  onTestFinished(() => kit.close())
  const { parts } = await kit.ask('big', 'Hi')
  expect(parts).toMatchObject([
    { type: 'reasoning', text: 'Hm' },
    { call: { name: 'now', arguments: '{}' } },
    { reason: 'tool_calls', usage: { inputTokens: 7, outputTokens: 3 } },
  ])
  const messages = [
    { role: 'user', content: 'Hi' },
    { role: 'assistant', content: '', toolCalls: [parts[1].call], extra: parts[2].extra },
    { role: 'tool', callId: 'a', name: 'now', content: 'No clock', isError: true },
  ]
  await kit.ask('big', { messages })
  expect(requests[0].headers['x-api-key']).toBe('sk-test')
  expect(requests[0].body.tools).toEqual([
    { type: 'web_search_20250305', name: 'web_search', max_uses: 5 },
  ])
  expect(requests[1].body.messages.slice(1)).toMatchObject([
    {
      content: [
        { type: 'thinking', thinking: 'Hm', signature: 'signed' },
        { type: 'server_tool_use' },
        { type: 'tool_use' },
      ],
    },
    { content: [{ type: 'tool_result', tool_use_id: 'a', is_error: true }] },
  ])

  // The turn ended before the search had a result, and Claude refuses a search without one.
  await kit.ask('big', { messages: [...messages, { role: 'user', content: 'Never mind' }] })
  expect(requests[2].body.messages[1].content.map(({ type }) => type)).toEqual([
    'thinking',
    'tool_use',
  ])
})

test('a route goes to the factory of its name, then to a built-in, then to default', async () => {
  const { url } = await startScripted(says('built-in'))
  const env = { OPENAI_BASE_URL: url, ANTHROPIC_BASE_URL: url }
  const host = await createHost({ builtins: standard, env })
  onTestFinished(() => host.close())
  const router = Object.assign(new BaseLLM(), { id: 'router' })
  for (const name of ['anthropic', 'default']) {
    router.addProviderFactory(name, (model) =>
      toLlamaLLM(async function* () {
        yield { type: 'text', text: `${name} for ${model.provider}` }
      }, model),
    )
  }
  await host.add(router)
  const answers = []
  for (const provider of ['anthropic', 'openai', 'other']) {
    answers.push((await host.chat('Hi', { model: `${provider}/big` }).result()).text)
  }
  expect(answers).toEqual(['anthropic for anthropic', 'built-in', 'default for other'])
})

test.each([
  [true, ['text', 'image']],
  [false, ['text']],
])("anthropic's list says whether a model sees (%s), and its window", async (vision, input) => {
  const { options } = await startProvider('anthropic', { vision, window: 8000 })
  const kit = await testLLM(AnthropicProvider, { id: 'anthropic', options })
  onTestFinished(() => kit.close())
  expect(await kit.models()).toMatchObject([{ input, ctx: 8000 }])
})
