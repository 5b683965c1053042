import assert from 'node:assert/strict'
import { test } from 'node:test'
import { testPlugin } from '@addons/plugin/testkit'
import Todo from '../src/index.js'

test('shows an item that was added, as text', async (t) => {
  const kit = await testPlugin(Todo)
  t.after(() => kit.close())

  const view = await kit.view('todo')
  await view.call('add', { text: 'Tea & <cake>' })
  assert.ok(view.html.includes('<li>Tea &amp; &lt;cake&gt;</li>'))
})
