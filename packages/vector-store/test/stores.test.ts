import { readFileSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { BaseStore } from '@addons/vector-store'
import {
  checkContract,
  indexIn,
  reopen,
  storeContract,
  testStore,
} from '@addons/vector-store/testkit'
import { BaseEmbedding, Document, SentenceSplitter, Settings, TextNode } from 'llamaindex'
import { describe, expect, onTestFinished, test } from 'vitest'
import { JsonStore } from '../../../examples/json-store/src/index.js'
import { LocalStore } from '../../standard/src/addons/local-store/index.js'
import { filesIn } from './support.js'

class Letters extends BaseEmbedding {
  seen: string[] = []
  constructor(readonly width: number) {
    super()
  }
  async getTextEmbedding(text) {
    this.seen.push(text)
    await new Promise(setImmediate)
    const vector = new Array(this.width).fill(0)
    for (const letter of text) vector[letter.charCodeAt(0) % this.width]++
    return vector
  }
}

async function open(Store) {
  const opened = { store: undefined as BaseStore, kit: undefined }
  opened.kit = await testStore(() => {
    opened.store = new Store()
    return opened.store
  })
  onTestFinished(() => opened.kit.close())
  return opened
}

const chunk = (documentId, fields = {}) => ({
  ...{ id: '1', documentId, text: documentId, metadata: {}, vector: [1, 0] },
  ...fields,
})

describe.each([
  ['the local store', LocalStore],
  ['SimpleVectorStore, wrapped', JsonStore],
])('%s', (_, Store) => {
  test.each(storeContract)('$name', ({ run }) => run(() => testStore(Store)))

  test('F26: two add-ons at once each use their own model, and set no global one', async () => {
    const use = async (word, model) => {
      const { store } = await open(Store)
      await store.create('docs')
      const index = await store.get('docs', undefined, model)
      await index.insert(new Document({ id_: word, text: word }))
      const [hit] = await index.asRetriever().retrieve(`${word}?`)
      return [hit.node.text, model.seen]
    }
    expect(await Promise.all([use('cats', new Letters(8)), use('dogs', new Letters(16))])).toEqual([
      ['cats', ['cats', 'cats?']],
      ['dogs', ['dogs', 'dogs?']],
    ])
    expect(() => Settings.embedModel).toThrow()
  })

  test('a query engine answers with the LLM given to get()', async () => {
    const { store } = await open(Store)
    const llm = {
      metadata: { contextWindow: 4096 },
      complete: async ({ prompt }) => ({ text: prompt.includes('Cats purr') ? 'They purr' : '?' }),
    }
    await store.create('docs')
    const index = await store.get('docs', llm, new Letters(8))
    await index.insert(new Document({ text: 'Cats purr' }))
    expect(String(await index.asQueryEngine().query({ query: 'Cats?' }))).toBe('They purr')
    expect(() => Settings.llm).toThrow()
  })

  test('F27: no node of a deleted document stays in any file', async () => {
    const opened = await open(Store)
    const { store, kit } = opened
    await store.create('docs')
    const index = await store.get('docs', undefined, new Letters(8))
    const long = (word, count) =>
      Array.from({ length: count }, (_, n) => `${word} number ${n}.`).join(' ')
    const splitter = new SentenceSplitter({ chunkSize: 64, chunkOverlap: 0 })
    await index.insertNodes(
      splitter.getNodesFromDocuments([
        new Document({ id_: 'kept', text: long('Harmless', 90) }),
        new Document({ id_: 'gone', text: long('Confidential', 30) }),
      ]),
    )
    await store.store('docs', index)
    const docs = indexIn(kit, 'docs')
    const all = () => docs.query({ vector: new Array(8).fill(1), k: 100 })
    const onDisk = () => filesIn(store.getPath('docs')).map((file) => readFileSync(file, 'latin1'))
    const before = await all()
    expect(before.filter(({ documentId }) => documentId === 'gone').length).toBeGreaterThan(1)
    expect(onDisk().join()).toContain('Confidential')

    await docs.removeDocuments(['gone'])
    await docs.persist()
    expect(onDisk().join().includes('Confidential')).toBe(false)
    await reopen(kit)
    expect(await all()).toEqual(before.filter(({ documentId }) => documentId === 'kept'))
    expect(opened.store).not.toBe(store)
  })

  test('F28: another width is refused with both widths, and no byte changes', async () => {
    const { store, kit } = await open(Store)
    const docs = indexIn(kit, 'docs')
    await docs.add([chunk('a', { vector: new Array(8).fill(1) })])
    await docs.persist()
    const bytes = () => filesIn(dirname(store.getPath('docs'))).map((file) => readFileSync(file))
    const before = bytes()
    const vector = new Array(16).fill(1)
    const refusal = {
      code: 'E_VECTOR_WIDTH',
      message: expect.stringMatching(/8.*16/),
      hint: expect.stringContaining('rebuild'),
    }
    await expect(docs.add([chunk('a', { vector })])).rejects.toMatchObject(refusal)
    await expect(docs.query({ vector, k: 1 })).rejects.toMatchObject(refusal)
    await docs.persist()
    expect(bytes()).toEqual(before)
    await docs.truncate()
    await docs.add([chunk('a', { vector })])
    expect(await docs.query({ vector, k: 1 })).toHaveLength(1)
  })

  test('stopping saves what was not persisted, whatever the ids are', async () => {
    const { kit } = await open(Store)
    const ids = ['__proto__', 'constructor', 'a/b']
    await indexIn(kit, 'docs').add(ids.map((id) => chunk(id)))
    await reopen(kit)
    await indexIn(kit, 'docs').removeDocuments(['constructor'])
    const found = await indexIn(kit, 'docs').query({ vector: [1, 0], k: 5 })
    expect(found.map(({ documentId }) => documentId).sort()).toEqual(['__proto__', 'a/b'])
  })
})

test('F28: the local store refuses a wider model through LlamaIndex too', async () => {
  const { store } = await open(LocalStore)
  const narrow = await store.get('docs', undefined, new Letters(8))
  await narrow.insertNodes([new TextNode({ text: 'one' })])
  const wide = await store.get('docs', undefined, new Letters(16))
  await expect(wide.insertNodes([new TextNode({ text: 'two' })])).rejects.toThrow(/8.*16/)
  await expect(wide.asRetriever().retrieve('one')).rejects.toThrow(/8.*16/)
})

test('the contract fails stores that do not delete, filter or save', async () => {
  class Careless extends JsonStore {
    async removeDocument() {}
    search(id, query) {
      return super.search(id, { ...query, filters: undefined })
    }
  }
  class Forgetful extends JsonStore {
    async store(id, index) {
      if (!this.exists(id)) await super.store(id, index)
    }
  }
  const check = (Store) => checkContract(storeContract, () => testStore(Store), undefined)
  await expect(check(Careless)).rejects.toThrow(/filters by[\s\S]*replaces all[\s\S]*removes a/)
  await expect(check(Forgetful)).rejects.toThrow(/keeps what was persisted/)
})

test.each([
  ['{"version":1,"wi', 'E_FILE_UNREADABLE'],
  ['null', 'E_FILE_UNREADABLE'],
  ['{"version":1}', 'E_FILE_UNREADABLE'],
  ['{"version":2}', 'E_FORMAT_NEWER'],
])('the width file %s is refused by name', async (text, code) => {
  const { store, kit } = await open(JsonStore)
  const docs = indexIn(kit, 'docs')
  await docs.add([chunk('a')])
  writeFileSync(`${store.getPath('docs')}.width.json`, text)
  const refusal = { code, message: expect.stringContaining('docs.width.json') }
  await expect(docs.add([chunk('b')])).rejects.toMatchObject(refusal)
})

test('a store without get() is refused at load', async () => {
  class Partial extends BaseStore {
    create() {}
    store() {}
  }
  await expect(testStore(Partial)).rejects.toThrow('has no get()')
})

test('names stay in one folder, and differ on every file system', async () => {
  const { store, kit } = await open(LocalStore)
  for (const name of ['', '.', '..', '../x', 'a/b', 'a\\b', 'a\0', 'x'.repeat(300)]) {
    await expect(indexIn(kit, name).remove()).rejects.toMatchObject({ code: 'E_ID_INVALID' })
  }
  const paths = ['docs', 'Docs', 'docs.', 'docs%2e', 'nul', 'C:', 'żółć'].map((n) =>
    store.getPath(n),
  )
  expect(new Set(paths.map((path) => path.toLowerCase())).size).toBe(paths.length)
  expect(new Set(paths.map(dirname)).size).toBe(1)
  expect(paths).not.toContain(join(dirname(paths[0]), 'nul'))
  expect(store.getPath('é'.normalize('NFD'))).toBe(store.getPath('é'.normalize('NFC')))
})

test('bad input is refused before anything is created', async () => {
  const docs = indexIn((await open(LocalStore)).kit, 'docs')
  const filtered = (filter) => docs.query({ vector: [1], k: 1, filters: { filters: [filter] } })
  for (const attempt of [
    () => docs.add([chunk('a', { vector: [1, Number.NaN] })]),
    () => docs.add([chunk('a', { vector: [1, null] })]),
    () => docs.add([chunk('a', { vector: [1, '1'] })]),
    () => docs.add([chunk('a', { vector: [] })]),
    () => docs.add([chunk('a'), chunk('a')]),
    () => docs.add([chunk('')]),
    () => docs.query({ vector: [1], k: 0 }),
    () => filtered({ key: 'a', operator: '=', value: 1 }),
    () => filtered({ key: 'a', operator: 'in', value: 1 }),
    () => filtered({ key: "it's", operator: '==', value: 1 }),
  ]) {
    await expect(attempt()).rejects.toMatchObject({ code: 'E_ARGUMENTS_INVALID' })
  }
  expect(await docs.exists()).toBe(false)
})
