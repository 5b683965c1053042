import assert from 'node:assert/strict'
import { test } from 'node:test'
import { indexIn, storeContract, testStore } from '@addons/vector-store/testkit'
import { JsonStore } from '../src/index.js'

for (const { name, run } of storeContract) test(name, () => run(() => testStore(JsonStore)))

test('finds the nearer of two documents', async (t) => {
  const kit = await testStore(JsonStore)
  t.after(() => kit.close())
  const index = indexIn(kit, 'animals')
  await index.add([
    { id: '1', documentId: 'cats.md', text: 'Cats purr.', metadata: {}, vector: [1, 0] },
    { id: '1', documentId: 'dogs.md', text: 'Dogs bark.', metadata: {}, vector: [0, 1] },
  ])

  const [best] = await index.query({ vector: [0.2, 0.9], k: 1 })
  assert.equal(best?.text, 'Dogs bark.')
})
