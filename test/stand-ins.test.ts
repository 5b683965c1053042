// A stand-in that accepted everything would let every test of a turn pass. So each rule is broken here.
import { expect, test } from 'vitest'
import { startProvider } from './support/providers/index.js'

const schema = { type: 'object', properties: {} }
const user = { role: 'user', content: 'Hi' }
const call = { id: 'a', type: 'function', function: { name: 'now', arguments: '{}' } }
const step = (fields = {}, extra = {}, id = 'a') => [
  user,
  { role: 'assistant', tool_calls: [{ ...call, id, ...extra }], ...fields },
  { role: 'tool', tool_call_id: id, content: 'Noon' },
]
const tool = (parameters = schema) => ({ type: 'function', function: { name: 'now', parameters } })
const picture = { role: 'user', content: [{ type: 'image_url', image_url: { url: 'data:,' } }] }
const said = (...content) => [user, { role: 'assistant', content }, user]
const cached = { type: 'text', text: 'Be brief.', cache_control: { type: 'ephemeral' } }
const item = { type: 'function_call', call_id: 'a', name: 'now', arguments: '{}' }

async function post(name, server, fields, headers = {}) {
  const [path, usual] = {
    responses: ['responses', { input: [user], store: false }],
    anthropic: ['messages', { messages: [user], max_tokens: 100 }],
  }[name] ?? ['chat/completions', { messages: [user] }]
  const response = await fetch(`${server.url}/${path}`, {
    method: 'POST',
    headers: {
      authorization: `Bearer ${server.key}`,
      'x-api-key': server.key,
      'anthropic-version': '2023-06-01',
      ...headers,
    },
    body: JSON.stringify({
      model: server.model.replace(/^\w+\//, ''),
      stream: true,
      ...usual,
      ...fields,
    }),
  })
  return { status: response.status, text: await response.text() }
}

test.each([
  ['chat', 'use /v1/responses', { model: 'gpt-6-luna', tools: [tool()] }],
  ['chat', 'maximum length 128', { tools: Array(129).fill(tool()) }],
  ['chat', 'at the top level', { tools: [tool({ ...schema, anyOf: [schema] })] }],
  ['chat', 'did not have response messages', { messages: step().slice(0, 2) }],
  ['chat', 'maximum length 40', { messages: step({}, {}, 'a'.repeat(41)) }],
  ['chat', 'Unknown parameter', { messages: step({ reasoning_content: '' }) }],
  ['chat', 'context_length_exceeded', { messages: Array(1000).fill(user) }],
  ['responses', 'not persisted', { input: [{ type: 'reasoning', id: 'rs_1', summary: [] }, item] }],
  [
    'responses',
    'invalid_encrypted_content',
    { input: [{ type: 'reasoning', summary: [], encrypted_content: 'x' }, item] },
  ],
  ['responses', 'No tool output', { input: [user, item] }],
  ['responses', "begins with 'fc'", { input: [user, { ...item, id: 'call_1' }] }],
  ['deepseek', 'must be passed back', { messages: [...step(), user], tools: [tool()] }],
  [
    'deepseek',
    'missing items',
    { tools: [tool({ ...schema, properties: { a: { type: 'array' } } })] },
  ],
  ['deepseek', 'unknown variant `image_url`', { messages: [picture] }],
  ['gemini', 'missing a thought_signature', { messages: step() }],
  [
    'gemini',
    'Corrupted',
    { messages: step({}, { extra_content: { google: { thought_signature: 'x' } } }) },
  ],
  ['gemini', 'Cannot find field', { store: false }],
  ['openrouter', 'missing a thought_signature', { messages: step({ reasoning: 'Hm' }) }],
  ['anthropic', 'Found 5', { system: Array(4).fill(cached), cache_control: cached.cache_control }],
  [
    'anthropic',
    'at the top level',
    { tools: [{ name: 'now', input_schema: { ...schema, oneOf: [] } }] },
  ],
  [
    'anthropic',
    'without `tool_result`',
    { messages: said({ type: 'tool_use', id: 'a', input: {} }) },
  ],
  [
    'anthropic',
    'should match pattern',
    { messages: said({ type: 'tool_use', id: 'now:0', input: {} }) },
  ],
  [
    'anthropic',
    'Invalid `signature`',
    { messages: said({ type: 'thinking', thinking: '', signature: 'x' }) },
  ],
  ['anthropic', 'prefill', { messages: said({ type: 'text', text: 'Well,' }).slice(0, 2) }],
])('%s refuses with "%s"', async (name, reason, fields) => {
  const server = await startProvider(name, { window: 1000, otherwise: () => 'Hello' })
  expect((await post(name, server, {})).status).toBe(200)
  expect(await post(name, server, fields)).toEqual({
    status: reason === 'not persisted' ? 404 : 400,
    text: expect.stringContaining(reason),
  })
})

test('anthropic takes thinking after a changed prompt only if it may drop it', async () => {
  const server = await startProvider('anthropic', { otherwise: () => 'Hello' })
  const ask = (fields, headers?) => post('anthropic', server, fields, headers)
  const [, signature] = /"signature":"([^"]+)"/.exec((await ask({})).text)
  const messages = said(
    { type: 'thinking', thinking: '', signature },
    { type: 'text', text: 'Hello' },
  )
  expect((await ask({ messages })).status).toBe(200)

  const changed = { messages, system: 'Be brief.' }
  expect((await ask(changed)).text).toContain('bound to a different conversation')
  const thinking = { type: 'adaptive', block_binding: { prefix_mismatch_behavior: 'drop_block' } }
  expect((await ask({ ...changed, thinking })).status).toBe(400)
  const beta = { 'anthropic-beta': 'thinking-binding-controls-2026-08-01' }
  expect((await ask({ ...changed, thinking }, beta)).status).toBe(200)
})
