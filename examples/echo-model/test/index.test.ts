import assert from 'node:assert/strict'
import { test } from 'node:test'
import { checkContract, llmContract, testLLM } from '@addons/llm/testkit'
import { Provider } from '../src/index.js'

test('keeps the contract of a model provider', () =>
  checkContract(llmContract, () => testLLM(Provider), { model: 'echo', embeddingModel: 'letters' }))

test('answers a turn with the prefix that is set', async (t) => {
  const kit = await testLLM(Provider, { options: { prefix: 'Heard:' } })
  t.after(() => kit.close())
  const { text } = await kit.play('Hello', [], { model: `${kit.id}/echo` })
  assert.equal(text, 'Heard: Hello')
})
