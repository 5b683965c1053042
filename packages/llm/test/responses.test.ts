import { runTurn } from '@addons/core/turn'
import { expect, test } from 'vitest'
import { answersJson, startScripted } from '../../../test/support/model-server.js'
import { Acme, open } from './support.js'

class Responding extends Acme {
  usesResponsesApi() {
    return true
  }
}

const answer = (...items) => [
  ...items.map((item) => ({ type: 'response.output_item.done', item })),
  { type: 'response.completed', response: {} },
]
const reasoning = { type: 'reasoning', id: 'rs_1', summary: [] }
const call = { type: 'function_call', call_id: 'a', name: 'first', arguments: '{}' }

/** Takes a turn, and gives the items that the last request had between the question and the result. */
async function sentBack(...answers) {
  const { url, requests } = await startScripted(...answers)
  const { kernel } = await open(Responding, { options: { api_base: url } })
  await runTurn(kernel, 'Go').result()
  return requests.at(-1).body.input.filter(({ type }) => type && type !== 'function_call_output')
}

test('a call goes back without its id if its reasoning cannot go back', async () => {
  expect(await sentBack(answer(reasoning, { ...call, id: 'fc_1' }), answer())).toEqual([call])
})

test('a call that is refused for want of its reasoning is sent again without its id', async () => {
  const message =
    "Item 'fc_1' of type 'function_call' was provided without its required 'reasoning' item: 'rs_1'."
  const refusal = answersJson(400, { error: { message } })
  expect(await sentBack(answer({ ...call, id: 'fc_1' }), refusal, answer())).toEqual([
    { ...call, call_id: expect.any(String) },
  ])
})

test.each([
  { type: 'error', message: 'Out of order' },
  { type: 'error', error: { message: 'Out of order' } },
])('the event %j fails the turn', async (event) => {
  await expect(sentBack([event])).rejects.toThrow('Out of order')
})
