import { runTurn } from '@addons/core/turn'
import { expect, test } from 'vitest'
import {
  answersJson,
  DONE,
  delta,
  says,
  startScripted,
} from '../../../test/support/model-server.js'
import { Acme, open } from './support.js'

const hi = { role: 'user', content: 'Hi' }
const refusal = (message) => answersJson(400, { error: { message } })
const thinks = (...deltas) => [...deltas.map((one) => delta(one)), ...says('Hello')]
const called = (id, extra?) => [
  hi,
  { role: 'assistant', content: '', toolCalls: [{ id, name: 'first', arguments: '{}', extra }] },
  { role: 'tool', callId: id, name: 'first', content: 'Done' },
]

/** A conversation that keeps its own history. Each turn gives the earlier answers as last sent. */
async function converse(answers, history = []) {
  const { url, requests } = await startScripted(...answers)
  const kit = await open(Acme, { options: { api_base: url } })
  async function turn(options = {}) {
    history.push(...(await runTurn(kit.kernel, 'Go', { history, ...options }).result()).messages)
    return requests.at(-1).body.messages.filter(({ role }) => role === 'assistant')
  }
  return { turn, requests, kit, url }
}

test('reasoning goes back only to the model that wrote it', async () => {
  const { turn } = await converse([thinks({ reasoning_content: 'Hm' }), says('2'), says('3')])
  await turn()
  expect(await turn({ model: 'acme/other' })).toEqual([{ role: 'assistant', content: 'Hello' }])
  expect((await turn())[0].reasoning_content).toBe('Hm')
})

test('reasoning does not go to another path of the same gateway', async () => {
  const { turn, kit, url } = await converse([thinks({ reasoning_content: 'Hm' }), says('2')])
  await turn()
  await kit.set('api_base', `${url}/elsewhere`)
  expect(await turn()).toEqual([{ role: 'assistant', content: 'Hello' }])
})

test("Claude's thinking through OpenRouter is joined, and left out once the prompt changes", async () => {
  const block = { type: 'reasoning.text', format: 'anthropic-claude-v1', index: 0 }
  const pieces = [{ text: 'H' }, { text: 'm' }, { signature: 'signed' }]
  const first = thinks(...pieces.map((piece) => ({ reasoning_details: [{ ...block, ...piece }] })))
  const { turn } = await converse([first, says('2'), says('3')])
  await turn()
  expect((await turn())[0].reasoning_details).toEqual([
    { ...block, text: 'Hm', signature: 'signed' },
  ])
  expect((await turn({ system: 'Be brief.' }))[0]).not.toHaveProperty('reasoning_details')
})

test('reasoning that is refused is left out from then on, and later reasoning is not', async () => {
  const detail = (data) => ({ reasoning_details: [{ type: 'reasoning.encrypted', data }] })
  const { turn, requests } = await converse([
    thinks(detail('old')),
    refusal('The encrypted content could not be verified.'),
    thinks(detail('new')),
    says('3'),
  ])
  await turn()
  await turn()
  expect((await turn()).map((said) => said.reasoning_details?.[0].data)).toEqual([undefined, 'new'])
  expect(requests).toHaveLength(4)
})

test.each([
  [
    'The `reasoning_content` in the thinking mode must be passed back to the API.',
    { reasoning_content: ' ' },
  ],
  [
    'Function call is missing a thought_signature in functionCall parts.',
    {
      tool_calls: [
        { extra_content: { google: { thought_signature: 'skip_thought_signature_validator' } } },
      ],
    },
  ],
  [
    'Tool call id was call_1 but must be a-z, A-Z, 0-9, with a length of 9.',
    { tool_calls: [{ id: expect.stringMatching(/^[a-z\d]{9}$/) }] },
  ],
])("another model's call is mended for a server that says: %s", async (reason, mended) => {
  const { turn, requests } = await converse([refusal(reason), says('1')], called('call_1'))
  const [said] = await turn()
  expect(said).toMatchObject(mended)
  expect(requests[1].body.messages[2].tool_call_id).toBe(said.tool_calls[0].id)
})

test('any other refusal is final', async () => {
  const { turn, requests } = await converse([refusal('No reasoning_effort here')], called('a'))
  await expect(turn()).rejects.toThrow('No reasoning_effort')
  expect(requests).toHaveLength(1)
})

test.each([
  { extra_content: { google: { thought_signature: 'signed' } } },
  {
    reasoning: [
      { type: 'reasoning', text: '', providerOptions: { anthropic: { signature: 'signed' } } },
    ],
  },
])('a call that was stored with %j, from no known server, is sent without it', async (extra) => {
  const { turn } = await converse([says('1')], called('a', extra))
  expect((await turn())[0].tool_calls).toEqual([
    { id: 'a', type: 'function', function: { name: 'first', arguments: '{}' } },
  ])
})

test("LlamaIndex's tool loop sends reasoning back", async () => {
  const call = { index: 0, id: 'a', function: { name: 'first', arguments: '{}' } }
  const { url, requests } = await startScripted(
    [delta({ reasoning_content: 'Hm', tool_calls: [call] }, 'tool_calls'), DONE],
    says('Done'),
  )
  const provider = new Acme()
  await open(provider, { options: { api_base: url } })
  const llm = await provider.llama({ provider: 'acme', id: 'big' })
  const tools = [{ metadata: { name: 'first', description: '' }, call: () => 'Done' }]
  const { newMessages } = await llm.exec({ messages: [hi], tools })
  await llm.chat({ messages: [hi, ...newMessages], tools })
  expect(requests[1].body.messages[1].reasoning_content).toBe('Hm')
})
