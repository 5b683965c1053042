import assert from 'node:assert/strict'
import { test } from 'node:test'
import { testPlugin } from '@addons/plugin/testkit'
import { Board } from '../src/index.js'
import type { Task } from '../src/tasks.js'

test("shows a model's task as text, and clears it once it is done", async (t) => {
  const kit = await testPlugin(Board)
  t.after(() => kit.close())
  const { id } = (await kit.call('add_task', { title: 'Fix <br>' })) as Task
  assert.equal(kit.messages[0]?.topic, 'board.added')

  const view = await kit.view('tasks')
  assert.match(view.html, /Fix &lt;br&gt;/)
  await view.call('mark', { id, checked: true })
  await view.call('clear')
  assert.match(view.html, /Nothing to do/)
  assert.deepEqual(await (await kit.fetch('/tasks')).json(), [])
})
