import assert from 'node:assert/strict'
import { test } from 'node:test'
import { loaderContract, testLoader } from '@addons/loader/testkit'
import { SubRipLoader } from '../src/index.js'

const source = 'test/talk.srt'

for (const { name, run } of loaderContract) {
  test(name, () => run(() => testLoader(SubRipLoader), { source, text: 'Bees dance' }))
}

test('each document says when it starts', async (t) => {
  const kit = await testLoader(SubRipLoader, { options: { cues: 1 } })
  t.after(() => kit.close())
  const [, second] = await kit.load(source)
  assert.deepEqual(second, {
    text: 'Bees dance to give directions.',
    metadata: { start: '00:01:05', file_name: 'talk.srt' },
  })
})
