import { findProvider } from '@addons/core/internal/kernel'
import { createHost, memoryStorage } from '@addons/host'
import type { Filter } from '@addons/vector-store'
import { IndexClient, STORE_POINT, type StoreData } from '@addons/vector-store/client'
import { checkContract, indexIn, storeContract, testStore } from '@addons/vector-store/testkit'
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest'
import { tempDir } from '../../../test/support/files.js'
import { hasPostgres, startPostgres } from '../../../test/support/postgres.js'
import { pgvectorStore } from '../src/pgvector/index.js'
import { PgvectorStore } from '../src/pgvector/store.js'

const chunk = (id: string, metadata = {}, vector = [1, 0]) => ({
  id,
  documentId: id,
  text: id,
  metadata,
  vector,
})

test('the pgvector store declares what is recorded', async () => {
  const kit = await testStore(PgvectorStore, { id: 'pgvector-store' })
  onTestFinished(() => kit.close())
  expect(kit.kernel.slots.get(kit.id)?.declaration).toEqual(pgvectorStore.declaration)
})

describe.skipIf(!hasPostgres)('the pgvector store', () => {
  let server: Awaited<ReturnType<typeof startPostgres>>
  beforeAll(async () => {
    server = await startPostgres()
  })
  afterAll(() => server.stop())

  const open = () =>
    testStore(PgvectorStore, { id: 'pgvector-store', options: { url: server.url } })

  test('F28: passes the contract of stores, widths included', async () => {
    await checkContract(storeContract, open, undefined)
  })

  test('filters by every operator, whatever the text', async () => {
    const kit = await open()
    onTestFinished(() => kit.close())
    const index = indexIn(kit, 'filters')
    await index.add([
      chunk('a', { v: "it's\0\ud83d" }),
      chunk('b', { v: 10 }),
      chunk('c', { v: ['x', 2, ['y']] }),
      chunk('d', { v: '' }),
      chunk('e', {}, [0, 0]),
    ])
    const cases: [Filter['operator'], unknown, string][] = [
      ['==', "it's\0\ud83d", 'a'],
      ['==', '10', ''],
      ['!=', 10, 'acd'],
      ['>', 9, 'b'],
      ['<=', 'Z', 'd'],
      ['>=', 'Z', 'a'],
      ['<', 10, ''],
      ['in', [10, 2], 'b'],
      ['nin', [], 'abcd'],
      ['any', ['x', 'z'], 'c'],
      ['all', ['x', 'y'], ''],
      ['all', [], 'c'],
      ['contains', 2, 'c'],
      ['text_match', 's\0', 'a'],
      ['text_match', '0', ''],
      ['is_empty', undefined, 'de'],
    ]
    for (const [operator, value, expected] of cases) {
      const filters = { filters: [{ key: 'v', operator, value } as Filter] }
      const found = await index.query({ vector: [1, 0], k: 9, filters })
      expect(
        found
          .map(({ id }) => id)
          .sort()
          .join(''),
        `${operator} ${value}`,
      ).toBe(expected)
    }
    expect((await index.query({ vector: [1, 0], k: 9 })).at(-1)).toMatchObject({
      id: 'e',
      score: 0,
    })
  })

  test('is a LlamaIndex index too', async () => {
    const store = new PgvectorStore()
    const kit = await testStore(store, { id: 'pgvector-store', options: { url: server.url } })
    onTestFinished(() => kit.close())
    await indexIn(kit, 'llama').add([chunk('far', {}, [0, 1])])
    const { TextNode } = await import('@addons/vector-store/llamaindex')
    const vectors = (await store.get('llama')).vectorStores.TEXT
    await vectors?.add([new TextNode({ id_: 'near', text: 'Near', embedding: [1, 0] })])
    await vectors?.delete('far')
    const found = await vectors?.query({
      queryEmbedding: [2, 0],
      similarityTopK: 5,
      mode: 'default' as never,
    })
    expect(found).toMatchObject({ nodes: [{ text: 'Near' }], similarities: [1] })
  })

  test('is deferred, shared by hosts, and keeps tenants apart', async () => {
    const env = { ADDONS_DATABASE_URL: server.url }
    let loads = 0
    const load = () => {
      loads++
      return pgvectorStore.load()
    }
    const options = () => ({
      env,
      storage: memoryStorage(),
      builtins: [{ ...pgvectorStore, load }],
    })
    const hosts = [
      await createHost({ ...options(), home: tempDir() }),
      await createHost(options()),
    ] as const
    onTestFinished(async () => {
      for (const host of hosts) await host.close()
    })
    expect(loads).toBe(0)
    const indexOf = async (at: 0 | 1, name: string) => {
      const tenant = name ? await hosts[at].tenant(name, { env }) : hosts[at]
      return new IndexClient(
        findProvider(
          tenant.contributions<StoreData>(STORE_POINT),
          'pgvector-store',
          'vector store',
        ),
        'notes',
      )
    }
    const names = ['', 'alice', 'Alice', '../alice']
    for (const name of names) await (await indexOf(0, name)).add([chunk(`of ${name}`)])
    for (const name of names) {
      const found = await (await indexOf(1, name)).query({ vector: [1, 0], k: 9 })
      expect(found.map(({ id }) => id)).toEqual([`of ${name}`])
    }
  })

  test("refuses a tenant's URL that would sign in with the machine's socket or files", async () => {
    const host = await createHost({ builtins: [pgvectorStore], env: {} })
    onTestFinished(() => host.close())
    const dir = tempDir()
    for (const url of [
      `${server.url}?sslkey=${dir}/key`,
      `${server.url}?host=${dir}`,
      `postgres://postgres@${encodeURIComponent(dir)}/postgres`,
    ]) {
      const tenant = await host.tenant(url, { env: { ADDONS_DATABASE_URL: url } })
      const stores = tenant.contributions<StoreData>(STORE_POINT)
      const index = new IndexClient(findProvider(stores, 'pgvector-store', 'vector store'), 'notes')
      await expect(index.add([chunk('one')])).rejects.toThrow('cannot name a socket or a file')
    }
  })
})
