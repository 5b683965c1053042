import assert from 'node:assert/strict'
import { type TestContext, test } from 'node:test'
import { type KitOptions, testPlugin } from '@addons/plugin/testkit'
import { Cipher } from '../src/cipher.js'
import { Notes } from '../src/index.js'
import type { Note } from '../src/notebook.js'

async function open(t: TestContext, options?: KitOptions) {
  const kit = await testPlugin(Notes, options)
  t.after(() => kit.close())
  const add = (text: string, pinned?: boolean) =>
    kit.call('add_note', { text, pinned }) as Promise<Note>
  const find = async (query = '') =>
    ((await kit.call('find_notes', { query })) as Note[]).map(({ text }) => text)
  return { kit, add, find }
}

test('finds the notes that have all the words, up to the limit', async (t) => {
  const { kit, add, find } = await open(t)
  await Promise.all([add('Buy oat milk'), add('Buy stamps'), add('Call Ada')])
  await add('Buy stamps')

  assert.deepEqual(await find('MILK buy'), ['Buy oat milk'])
  assert.equal((await find()).length, 3)
  await kit.set('max_results', 2)
  assert.equal((await find()).length, 2)
})

test("puts pinned notes in the prompt, in the user's language", async (t) => {
  const { kit, add } = await open(t, { app: { lang: 'pl' } })
  await add('Use metric units', true)
  await add('Buy stamps')

  const { system } = await kit.prepare({ system: 'Be kind.' })
  assert.equal(system, 'Be kind.\n\nPrzypięte notatki użytkownika:\n- Use metric units')
})

test('lets a model delete a note only with approval', async (t) => {
  const { kit, add, find } = await open(t)
  const { id } = await add('Buy stamps')
  const steps = [{ calls: [{ name: 'delete_note', args: { id } }] }, 'Done.']

  await kit.play('Forget the stamps', steps, { approve: () => false })
  assert.deepEqual(await find(), ['Buy stamps'])
  await kit.play('Forget the stamps', steps, { approve: () => true })
  assert.deepEqual(await find(), [])
  await assert.rejects(kit.call('delete_note', { id }), { code: 'E_NOTE_UNKNOWN' })
})

test('reads encrypted notes only with their passphrase', async (t) => {
  const { kit, add, find } = await open(t, { options: { passphrase: 'correct horse' } })
  await add('The gate code is 4711')

  await kit.set('passphrase', 'another')
  await assert.rejects(find(), { code: 'E_NOTES_LOCKED' })
  await kit.set('passphrase', 'correct horse')
  assert.deepEqual(await find('gate'), ['The gate code is 4711'])
  assert.doesNotMatch(JSON.stringify(new Cipher('correct horse').seal('gate')), /gate/)
})
