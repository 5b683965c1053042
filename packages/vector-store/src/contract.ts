import assert from 'node:assert/strict'
import { type ContractCase, contractCase, type Kit } from '@addons/core/internal/testkit'
import type { IndexClient } from './client.js'
import { indexIn, reopen } from './open-index.js'
import type { Chunk, Filters, Metadata } from './shapes.js'

/** A vector of 8 numbers, at an angle to `toward(0)`. */
const toward = (angle: number, length = 1): number[] => [
  ...[Math.cos(angle) * length, Math.sin(angle) * length],
  ...[0, 0, 0, 0, 0, 0],
]

function chunk(id: string, vector: number[], metadata: Metadata = {}): Chunk {
  return { id, documentId: id.slice(0, 1), text: `Text of ${id}: żółć\n'"`, metadata, vector }
}

// The longest vector is not the nearest, so a store that ranks by dot product fails.
const CHUNKS = [
  chunk('b1', toward(0.6, 9), { lang: 'pl', year: 2021 }),
  chunk('a1', toward(0.1, 0.5), { lang: 'en', year: 2020, tags: ['x', 'y'] }),
  chunk('c1', toward(2.5), { lang: 'de', year: 2023 }),
  chunk('a2', toward(1), { lang: 'en', year: 2022 }),
]
const ALL = ['a1', 'b1', 'a2', 'c1']

async function found(index: IndexClient, filters?: Filters, k = 10): Promise<string[]> {
  return (await index.query({ vector: toward(0), k, filters })).map(({ id }) => id)
}

/** A case on an index of `CHUNKS`, under a name of its own, since a database outlives the kit. */
function filled(
  name: string,
  check: (index: IndexClient, kit: Kit) => Promise<void>,
): ContractCase {
  return contractCase(name, async (kit) => {
    const index = indexIn(kit, `contract_${crypto.randomUUID().slice(0, 8)}`)
    try {
      await index.add(CHUNKS)
      await check(index, kit)
    } finally {
      await index.remove()
    }
  })
}

/** What every vector store must do. Its vectors have 8 numbers. */
export const storeContract: ContractCase[] = [
  filled('finds the k nearest chunks by cosine, as they were given', async (index) => {
    assert.deepEqual(await found(index), ALL)
    assert.deepEqual(await found(index, undefined, 2), ['a1', 'b1'])
    const [best] = await index.query({ vector: toward(0, 3), k: 1 })
    assert.ok(best && Math.abs(best.score - Math.cos(0.1)) < 1e-4, 'the score is not the cosine')
    const { vector, ...given } = CHUNKS[1] as Chunk
    assert.deepEqual(best, { ...given, score: best.score })
  }),

  filled('filters by metadata before it takes the nearest', async (index) => {
    const english = { key: 'lang', operator: '==', value: 'en' } as const
    const recent = { key: 'year', operator: '>', value: 2021 } as const
    assert.deepEqual(await found(index, { filters: [english, recent] }, 1), ['a2'])
    const either = await found(index, { filters: [english, recent], condition: 'or' })
    assert.deepEqual(either, ['a1', 'a2', 'c1'])
    const listed = await found(index, { filters: [{ key: 'lang', operator: 'in', value: ['de'] }] })
    assert.deepEqual(listed, ['c1'])
  }),

  filled('replaces all the chunks of a document that is added again', async (index) => {
    await index.add([{ ...chunk('a1', toward(3)), text: 'New' }])
    assert.deepEqual(await found(index), ['b1', 'c1', 'a1'])
    assert.equal((await index.query({ vector: toward(3), k: 1 }))[0]?.text, 'New')
  }),

  filled('keeps what was persisted', async (index, kit) => {
    await index.persist()
    await reopen(kit)
    assert.equal(await index.exists(), true)
    assert.deepEqual(await found(index), ALL)
  }),

  filled('removes a document for good, and no other', async (index, kit) => {
    await index.removeDocuments(['a', 'unknown', 'constructor'])
    assert.deepEqual(await found(index), ['b1', 'c1'])
    await index.persist()
    await reopen(kit)
    assert.deepEqual(await found(index), ['b1', 'c1'])
  }),

  filled('refuses another width, and writes nothing', async (index, kit) => {
    await index.persist()
    await reopen(kit)
    const wide = [...toward(0), ...toward(0)]
    const refusal = { code: 'E_VECTOR_WIDTH', message: /\b8\b.*\b16\b/ }
    await assert.rejects(index.query({ vector: wide, k: 1 }), refusal)
    await assert.rejects(index.add([chunk('a1', wide)]), refusal)
    assert.deepEqual(await found(index), ALL)
  }),

  filled('keeps indexes apart', async (index, kit) => {
    const other = indexIn(kit, `${index.name}_other`)
    assert.equal(await other.exists(), false)
    assert.deepEqual(await found(other), [])
    await other.add([chunk('a1', toward(2))])
    const held = await found(other)
    await other.remove()
    assert.deepEqual(held, ['a1'])
    assert.deepEqual(await found(index), ALL)
  }),

  filled('starts afresh after truncate and after remove', async (index, kit) => {
    await index.persist()
    await index.truncate()
    assert.deepEqual(await found(index), [])
    await index.add([chunk('d1', toward(1))])
    assert.deepEqual(await found(index), ['d1'])
    await index.remove()
    await reopen(kit)
    assert.equal(await index.exists(), false)
  }),

  filled('loses none of several additions made at once', async (index) => {
    await Promise.all(['d1', 'e1', 'f1'].map((id) => index.add([chunk(id, toward(3))])))
    assert.deepEqual((await found(index)).sort(), [...ALL, 'd1', 'e1', 'f1'].sort())
  }),
]
