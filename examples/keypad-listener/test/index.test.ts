import assert from 'node:assert/strict'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { after, test } from 'node:test'
import { audioInputContract, testAudioInput } from '@addons/audio/testkit'
import { KeypadListener } from '../src/index.js'
import { recordingOf } from './recording.js'

const dir = mkdtempSync(join(tmpdir(), 'recordings-'))
after(() => rmSync(dir, { recursive: true }))
const sample = { path: join(dir, 'sample.wav'), text: '550' }
writeFileSync(
  sample.path,
  recordingOf([
    [770, 1336],
    [770, 1336],
    [941, 1336],
  ]),
)

for (const { name, run } of audioInputContract) {
  test(name, () => run(() => testAudioInput(KeypadListener), sample))
}

test('puts the separator between keys', async (t) => {
  const kit = await testAudioInput(KeypadListener, { options: { separator: '-' } })
  t.after(() => kit.close())
  assert.equal(await kit.transcribe(sample.path), '5-5-0')
})

test('refuses a file that is not audio', async (t) => {
  const kit = await testAudioInput(KeypadListener)
  t.after(() => kit.close())
  await assert.rejects(kit.transcribe('manifest.json'), { code: 'E_AUDIO_FORMAT' })
})
