import assert from 'node:assert/strict'
import { test } from 'node:test'
import { testPlugin } from '@addons/plugin/testkit'
import Greeter from '../src/index.js'

test('greets by name, with the greeting that is set', async (t) => {
  const kit = await testPlugin(Greeter)
  t.after(() => kit.close())

  assert.equal(await kit.call('greet', { name: 'Ada' }), 'Hello, Ada!')
  await kit.set('greeting', 'Welcome')
  assert.equal(await kit.call('greet', { name: 'Ada' }), 'Welcome, Ada!')
})

test('is offered to a model, which can call it', async (t) => {
  const kit = await testPlugin(Greeter)
  t.after(() => kit.close())

  assert.match((await kit.prepare()).system, /greet them/)
  const turn = await kit.play('I am Ada.', [
    { calls: [{ name: 'greet', args: { name: 'Ada' } }] },
    'Nice to meet you.',
  ])
  assert.equal(turn.calls[0]?.result, 'Hello, Ada!')
})
