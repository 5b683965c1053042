import assert from 'node:assert/strict'
import { test } from 'node:test'
import { testTool } from '@addons/tool/testkit'
import { Tally } from '../src/index.js'

test('a tab counts, and the dialog shows the total', async (t) => {
  const kit = await testTool(Tally)
  t.after(() => kit.close())

  const { tabs } = await kit.click('Tally')
  await tabs[0]?.view?.call('add')
  await tabs[0]?.view?.call('add')

  const { dialogs } = await kit.click('Total of all tallies')
  assert.equal(dialogs[0]?.view?.html, '<h1>2</h1>')
})

test('an open tab follows the language', async (t) => {
  const kit = await testTool(Tally)
  t.after(() => kit.close())

  await kit.click('Tally')
  await kit.setApp({ lang: 'pl' })
  assert.equal((await kit.state()).tabs[0]?.title, 'Licznik 1')
})
