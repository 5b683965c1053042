import { readdirSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test, vi } from 'vitest'
import { tempDir } from '../../../test/support/files.js'
import { resolvePaths } from '../src/home.js'
import { Conversations } from '../src/state/conversations.js'
import { diskStorage } from '../src/storage/disk.js'
import { memoryStorage } from '../src/storage/memory.js'
import { OPERATOR } from '../src/storage/storage.js'

const user = (content: unknown) => ({ role: 'user', content })
const long = (count: number) => Array.from({ length: count }, (_, i) => user(`${i}`.repeat(40_000)))

function inMemory() {
  const store = memoryStorage().tenant(OPERATOR)
  return { store, conversations: new Conversations(store) }
}

async function onDisk(home: string) {
  return new Conversations(diskStorage(await resolvePaths(home)).tenant(OPERATOR))
}

test('lists conversations newest first, titled by the first user message', async () => {
  vi.useFakeTimers({ toFake: ['Date'], now: 0 })
  onTestFinished(() => void vi.useRealTimers())
  const { conversations } = inMemory()
  const system = { role: 'system', content: 'Be kind.' }
  await conversations.append('a', [system, user(' Hello\n there ')], { model: 'p/m' })
  vi.setSystemTime(1000)
  await conversations.append('b', [user([{ type: 'image' }, { text: '🙂'.repeat(200) }])])
  vi.setSystemTime(2000)
  await conversations.append('a', [user('Again')])
  expect(await conversations.list()).toEqual([
    { id: 'a', title: 'Hello there', updated: '1970-01-01T00:00:02.000Z' },
    { id: 'b', title: '🙂'.repeat(80), updated: '1970-01-01T00:00:01.000Z' },
  ])
  expect(await conversations.get('a')).toMatchObject({
    model: 'p/m',
    messages: [system, user(' Hello\n there '), user('Again')],
  })
  expect(await conversations.get('c')).toBeUndefined()
})

test('writes no more for the last turns of 2,000 than for the first', async () => {
  const { store, conversations } = inMemory()
  const update = store.update.bind(store)
  let written = 0
  store.update = async (key, change) => {
    const record = await update(key, change)
    written += JSON.stringify(record).length
    return record
  }
  const turns = Array.from({ length: 2000 }, (_, i) => user(`${i} ${'x'.repeat(1000)}`))
  const halves = []
  for (const half of [turns.slice(0, 1000), turns.slice(1000)]) {
    written = 0
    for (const message of half) await conversations.append('a', [message])
    halves.push(written)
  }
  expect(Math.max(...halves) / Math.min(...halves)).toBeLessThan(1.1)
  expect((await conversations.get('a'))?.messages).toEqual(turns)
})

test.each([1, 2, 3])('loses nothing when a long append is cut after %i writes', async (steps) => {
  const { store, conversations } = inMemory()
  const update = store.update.bind(store)
  const spy = vi.spyOn(store, 'update').mockRejectedValue(new Error('crash'))
  for (let step = 0; step < steps; step++) spy.mockImplementationOnce(update)
  await conversations.append('a', long(5))
  spy.mockRestore()
  await conversations.append('a', [user('next')])
  expect((await conversations.get('a'))?.messages).toEqual([...long(5), user('next')])
})

test('deletes all of one conversation and none of another', async () => {
  const { store, conversations } = inMemory()
  for (const id of ['a', 'a/b']) await conversations.append(id, long(5))
  await conversations.delete('a')
  expect(await conversations.get('a')).toBeUndefined()
  expect((await conversations.get('a/b'))?.messages).toEqual(long(5))
  await Promise.all([conversations.append('a/b', long(5)), conversations.delete('a/b')])
  expect(await store.keys('')).toEqual([])
})

test('reports a damaged conversation, and still lists the others', async () => {
  const home = tempDir()
  const conversations = await onDisk(home)
  for (const id of ['a', 'b']) await conversations.append(id, long(3))
  writeFileSync(join(home, 'conversations', 'a.json'), '{')
  rmSync(join(home, 'records', 'conversation-pages', 'b'), { recursive: true })
  expect((await conversations.list()).map(({ id }) => id)).toEqual(['b', 'a'])
  await expect(conversations.get('a')).rejects.toThrow('a.json')
  await expect(conversations.get('b')).rejects.toThrow('is missing')
  await conversations.delete('b')
  expect(readdirSync(join(home, 'conversations'))).toEqual(['a.json'])
})

test('deletes all but a page that is not JSON, and names that one', async () => {
  const home = tempDir()
  const conversations = await onDisk(home)
  await conversations.append('a', long(9))
  const pages = join(home, 'records', 'conversation-pages', 'a')
  const [first] = readdirSync(pages).sort()
  writeFileSync(join(pages, first), '{')
  await expect(conversations.delete('a')).rejects.toThrow(first)
  expect(readdirSync(pages)).toEqual([first])
  expect(await conversations.list()).toEqual([])
})

test('writes each page of a long append once, and its own record twice', async () => {
  const { store, conversations } = inMemory()
  const update = vi.spyOn(store, 'update')
  await conversations.append('a', long(9))
  const areas = update.mock.calls.map(([key]) => key.split('/')[0])
  expect(areas).toEqual(['conversations', ...Array(4).fill('conversation-pages'), 'conversations'])
  expect((await conversations.get('a')).messages).toEqual(long(9))
})
