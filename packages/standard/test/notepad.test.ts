import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { testTool } from '@addons/tool/testkit'
import { expect, onTestFinished, test } from 'vitest'
import { Notepad } from '../src/addons/notepad/index.js'

async function open() {
  const notepad = new Notepad()
  const kit = await testTool(notepad, { id: 'notepad' })
  onTestFinished(() => kit.close())
  const [tab] = (await kit.click('notepad.title')).tabs
  return { kit, tab, stored: () => readFileSync(join(notepad.dataDir, '1.txt'), 'utf8') }
}

test('the last edit wins, in whatever order they arrive, and outlives its tab', async () => {
  const { kit, tab, stored } = await open()
  await Promise.all([1, 3, 2].map((count) => tab.view.call('save', { text: `<${count}>`, count })))
  expect(stored()).toBe('<3>')
  await kit.workspace.close(tab.id)
  expect((await kit.click('notepad.add')).tabs[0].view.html).toContain('&lt;3&gt;')
})

test('what another window wrote is kept', async () => {
  const { kit, tab, stored } = await open()
  const other = await kit.workspace.drawAnother(tab.id)
  await other.render()
  await other.call('save', { text: 'theirs', count: 1 })
  const { kept } = await tab.view.call('save', { text: 'mine', count: 1 })
  expect([stored(), readFileSync(kept, 'utf8')]).toEqual(['mine', 'theirs'])
})
