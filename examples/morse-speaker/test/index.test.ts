import assert from 'node:assert/strict'
import { stat } from 'node:fs/promises'
import { test } from 'node:test'
import { audioOutputContract, testAudioOutput } from '@addons/audio/testkit'
import { MorseSpeaker } from '../src/index.js'

for (const { name, run } of audioOutputContract) {
  test(name, () => run(() => testAudioOutput(MorseSpeaker)))
}

test('twice the speed takes half the time', async (t) => {
  const kit = await testAudioOutput(MorseSpeaker)
  t.after(() => kit.close())
  const seconds = async () => ((await stat(String(await kit.speak('Paris')))).size - 44) / 16_000
  assert.equal(await seconds(), 2.76)
  await kit.set('speed', 40)
  assert.equal(await seconds(), 1.38)
})
