import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { createHost } from '@addons/host'
import { testTool } from '@addons/tool/testkit'
import { expect, onTestFinished, test } from 'vitest'
import { Files } from '../src/addons/file-browser/index.js'
import { Notepad } from '../src/addons/notepad/index.js'

async function open() {
  const notepad = new Notepad()
  const kit = await testTool(notepad, { id: 'notepad' })
  onTestFinished(() => kit.close())
  const [tab] = (await kit.click('Notepad')).tabs
  return { kit, tab, stored: () => readFileSync(join(notepad.dataDir, '1.txt'), 'utf8') }
}

test('the last edit wins, in whatever order they arrive, and outlives its tab', async () => {
  const { kit, tab, stored } = await open()
  await Promise.all([1, 3, 2].map((count) => tab.view.call('save', { text: `<${count}>`, count })))
  expect(stored()).toBe('<3>')
  await kit.workspace.close(tab.id)
  expect((await kit.click('New notepad')).tabs[0].view.html).toContain('&lt;3&gt;')
})

test('what another window wrote is kept', async () => {
  const { kit, tab, stored } = await open()
  const other = await kit.workspace.drawAnother(tab.id)
  await other.render()
  await other.call('save', { text: 'theirs', count: 1 })
  const { kept } = await tab.view.call('save', { text: 'mine', count: 1 })
  expect([stored(), readFileSync(kept, 'utf8')]).toEqual(['mine', 'theirs'])
})

test.each([
  ['notepad.title', Notepad, 'Notatnik'],
  ['files.title', () => new Files(), 'Pliki'],
])('a tool that an app adds by itself brings its words (%s)', async (key, source, word) => {
  const host = await createHost({ defaults: { lang: 'pl' } })
  onTestFinished(() => host.close())
  await host.add(source, { manifest: { id: 'mine', type: 'tool' } })
  expect(host.locale.trans(key, undefined, { addon: 'mine' })).toBe(word)
})
