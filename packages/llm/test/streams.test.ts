import { once } from 'node:events'
import { complete, runTurn } from '@addons/core/turn'
import { describe, expect, test, vi } from 'vitest'
import {
  answersJson,
  DONE,
  delta,
  says,
  startScripted,
} from '../../../test/support/model-server.js'
import { Acme, open } from './support.js'
import { skipped } from './waits.js'

vi.mock('node:timers/promises', async () => (await import('./waits.js')).timers)

const KEY = 'sk-very-secret'

async function serve(...answers) {
  const server = await startScripted(...answers)
  const { kernel } = await open(Acme, { options: { api_base: server.url, api_key: KEY } })
  return { ...server, kernel }
}

const piece = (index, id, name, text, more = {}) => ({
  index,
  id,
  function: { name, arguments: text },
  ...more,
})
const calling = (...pieces) => [
  ...pieces.map((one) => delta({ tool_calls: [one] })),
  delta({}, 'stop'),
  DONE,
]
const _ = undefined

test.each([
  [
    'both at index 0',
    [
      piece(0, 'a', 'first', '{"n":'),
      piece(0, _, _, '1}'),
      piece(0, 'b', 'second', '{"n":'),
      piece(0, _, _, '2}'),
    ],
  ],
  [
    'alternating',
    [
      piece(0, 'a', 'first', ''),
      piece(1, 'b', 'second', '{"n"'),
      piece(0, _, _, '{"n":1}'),
      piece(1, null, null, ':2}'),
    ],
  ],
  [
    'with no index',
    [piece(_, 'a', 'first', '{"n":'), piece(_, '', '', '1}'), piece(_, 'b', 'second', '{"n":2}')],
  ],
  ['with no index or id', [piece(_, _, 'first', '{"n":1}'), piece(_, _, 'second', '{"n":2}')]],
  ['with one id', [piece(0, 'a', 'first', '{"n":1}'), piece(1, 'a', 'second', '{"n":2}')]],
  [
    'with the name in every piece',
    [
      piece(0, 'a', 'first', '{"n"'),
      piece(0, 'a', 'first', ':1}'),
      piece(1, 'b', 'second', { n: 2 }),
    ],
  ],
])('F07: two streamed calls %s stay two calls', async (_title, pieces) => {
  const { kernel, requests } = await serve(calling(...pieces), says('Done'))
  const { calls } = await runTurn(kernel, 'Go').result()
  expect(calls.map(({ result }) => result)).toEqual([{ first: { n: 1 } }, { second: { n: 2 } }])
  const [, said, ...results] = requests[1].body.messages
  expect(new Set(said.tool_calls.map(({ id }) => id)).size).toBe(2)
  expect(results.map(({ tool_call_id }) => tool_call_id)).toEqual(
    said.tool_calls.map(({ id }) => id),
  )
})

describe.each(['', ' ', undefined])('F05: a call with the arguments %j', (text) => {
  const call = piece(_, 'a', 'first', text)
  test.each([
    ['streamed', calling(call)],
    ['not streamed', answersJson(200, { choices: [{ message: { tool_calls: [call] } }] })],
  ])('runs once with {}, %s', async (_title, answer) => {
    const { kernel, requests } = await serve(answer, says('Done'))
    expect((await runTurn(kernel, 'Go').result()).calls).toMatchObject([{ result: { first: {} } }])
    expect(requests[1].body.messages[1].tool_calls[0].function.arguments).toBe('{}')
  })
})

test('F35: a character split between chunks, as bytes or as escapes, arrives whole', async () => {
  const bytes = Buffer.from(`data: ${JSON.stringify(delta({ content: 'a😀' }))}\n\n`)
  const inside = bytes.indexOf('😀') + 2
  const halves = [delta({ content: 'b\ud83c' }), delta({ content: '\udf89' }, 'stop')]
  const { kernel } = await serve([bytes.subarray(0, inside), bytes.subarray(inside), ...halves])
  const texts = []
  for await (const part of runTurn(kernel, 'Go')) if (part.type === 'text') texts.push(part.text)
  expect(texts).toEqual(['a😀', 'b', '🎉'])
})

test('reasoning and usage are passed on, and what a server attaches to a call is sent back', async () => {
  const extra_content = { google: { thought_signature: 'sig' } }
  const usage = { choices: [], usage: { prompt_tokens: 7, completion_tokens: 2 } }
  const { kernel, requests } = await serve(
    [
      ': ping\n\n',
      delta({ reasoning_content: 'Hm' }),
      usage,
      ...calling(piece(0, 'a', 'first', '{}', { extra_content })),
    ],
    [delta({ content: 'Done' }), usage, 'data: [DONE]'],
  )
  const parts = []
  for await (const part of runTurn(kernel, 'Go')) parts.push(part)
  expect(parts[0]).toEqual({ type: 'reasoning', text: 'Hm' })
  expect(parts.at(-1)).toEqual({
    type: 'finish',
    reason: 'stop',
    text: 'Done',
    usage: { inputTokens: 14, outputTokens: 4 },
  })
  expect(requests[1].body.messages[1].tool_calls[0].extra_content).toEqual(extra_content)
})

test('a request has no empty list of tools, and no name that the API refuses', async () => {
  const { kernel, requests } = await serve(says('Hi'))
  const history = [{ role: 'user', content: 'Hi', name: 'Ada L/ovelace' }]
  await runTurn(kernel, 'Go', { tools: false, history }).result()
  expect(requests[0].body).not.toHaveProperty('tools')
  expect(requests[0].body.messages[0].name).toBe('Ada_L_ovelace')
})

test('leaving the loop closes the connection', async () => {
  let closed: Promise<unknown>
  const { kernel } = await serve((response) => {
    closed = once(response, 'close')
    response.write(`data: ${JSON.stringify(delta({ content: 'Once upon' }))}\n\n`)
  })
  const turn = runTurn(kernel, 'Go')
  for await (const _part of turn) break
  await closed
  expect(await turn.result()).toMatchObject({ reason: 'cancelled', text: 'Once upon' })
})

const refusal = (status, message, code) => answersJson(status, { error: { message, code } })
const dropped = (response) => response.write('data: {"choices":[]}\n\n', () => response.destroy())

test.each([
  [
    'a wrong key',
    refusal(401, `Incorrect key ${KEY}`),
    'E_MODEL_DENIED',
    'Set the option "api_key" of acme',
  ],
  ['an unknown model', refusal(404, 'No such model'), 'E_MODEL_UNKNOWN', "model's name"],
  [
    'a model without tools',
    refusal(400, 'big does not support tools'),
    'E_MODEL_FAILED',
    '"native_tools" of the app to "false"',
  ],
  [
    'a route without tools',
    refusal(404, 'No endpoints found that support tool use.'),
    'E_MODEL_FAILED',
    '"native_tools" of the app to "false"',
  ],
  ['a rate limit', refusal(429, 'Slow down'), 'E_MODEL_FAILED', 'quota'],
  ['a long page', refusal(502, `${KEY} `.repeat(9000)), 'E_MODEL_FAILED', 'Try again'],
  ['a stream that ends early', [delta({ content: 'Half' })], 'E_MODEL_FAILED', 'Try again'],
  ['a stream that ends inside a chunk', ['data: {"choi'], 'E_MODEL_FAILED', 'Try again'],
  ['an error in the stream', [{ error: { message: 'Overloaded' } }, DONE], 'E_MODEL_FAILED', 'log'],
  ['a dropped connection', dropped, 'E_MODEL_FAILED', 'Try again'],
  ['a web page', (response) => response.end('<html>'), 'E_MODEL_FAILED', 'base URL'],
])('%s gives a coded error with the fix, and no key', async (_title, answer, code, fix) => {
  const error = await complete((await serve(answer)).kernel, 'Hi').catch((thrown) => thrown)
  expect(error).toMatchObject({ code, addon: 'acme', hint: expect.stringContaining(fix) })
  expect(error.message.length).toBeLessThan(700)
  expect(error.message + error.stack).not.toContain('sk-')
})

test('a server that is down is named', async () => {
  const { kernel, stop, url } = await serve()
  await stop()
  skipped.mockClear()
  await expect(complete(kernel, 'Hi')).rejects.toMatchObject({
    code: 'E_MODEL_UNREACHABLE',
    message: expect.stringMatching(`${new URL(url).origin}.*ECONNREFUSED`),
    hint: expect.stringContaining('Set the option "api_base" of acme'),
  })
  expect(skipped).toHaveBeenCalledTimes(2)
})

test('a call in a stream that was cut short does not run', async () => {
  const { kernel } = await serve([delta({ tool_calls: [piece(0, 'a', 'first', '')] })])
  let stored: unknown
  const turn = runTurn(kernel, 'Go', { onMessages: (added) => (stored = added) })
  await expect(turn.result()).rejects.toThrow('cut short')
  expect(stored).toEqual([{ role: 'user', content: 'Go' }])
})

test.each(['insufficient_system_resource', 'aborted', 'abort'])(
  'an answer that ends in %s is not taken as whole',
  async (reason) => {
    const { kernel } = await serve([delta({ content: 'Half' }, reason), DONE])
    await expect(complete(kernel, 'Hi')).rejects.toThrow(`cut short: the model failed (${reason})`)
  },
)

test('the closing mark counts even if a comment follows it', async () => {
  const { kernel } = await serve([delta({ content: 'Whole' }), DONE, ': keep-alive\n\n'])
  expect((await runTurn(kernel, 'Hi').result()).text).toBe('Whole')
})
