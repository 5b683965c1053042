import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { speak, transcribe } from '@addons/audio'
import {
  audioInputContract,
  audioOutputContract,
  checkContract,
  testAudioInput,
  testAudioOutput,
} from '@addons/audio/testkit'
import { standard } from '@addons/standard'
import { OpenAISpeech } from '@addons/standard/openai-speech'
import { OpenAITranscription } from '@addons/standard/openai-transcription'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import wavefile from 'wavefile'
import { tempDir } from '../../../test/support/files.js'
import { answersJson, startAimock, startScripted } from '../../../test/support/model-server.js'
import { openHost } from '../../host/test/hosts.js'
import { splitText } from '../src/speech/split.js'

const provider = 'openai-speech'
const hostOn = (url) =>
  openHost({ builtins: standard, env: { OPENAI_BASE_URL: url, OPENAI_API_KEY: 'sk-test-key' } })

/** A WAV file as a server streams it, before it knows the length. */
function streamedWav(samples) {
  const wave = new wavefile.WaveFile()
  wave.fromScratch(1, 24_000, '16', samples)
  const bytes = Buffer.from(wave.toBuffer()).fill(0xff, 4, 8).fill(0xff, 40, 44)
  return (response) => response.end(bytes)
}

test('both keep their contracts', async () => {
  const { mock, url } = await startAimock()
  mock.onSpeech(/./, { audio: btoa('sound') })
  mock.onTranscription({ transcription: { text: 'Hello there.' } })
  const options = { options: { api_base: url } }
  const sample = { path: join(tempDir({ 'a.mp3': 'sound' }), 'a.mp3'), text: 'hello there' }
  await checkContract(audioOutputContract, () => testAudioOutput(OpenAISpeech, options))
  await checkContract(
    audioInputContract,
    () => testAudioInput(OpenAITranscription, options),
    sample,
  )
  expect(
    await transcribe(await hostOn(url), sample.path, { provider: 'openai-transcription' }),
  ).toEqual({ text: 'Hello there.', provider: 'openai-transcription' })
})

test('long text is spoken in parts, which become one file', async () => {
  const { url, requests } = await startScripted(streamedWav([1, 2]), streamedWav([3]))
  const host = await hostOn(url)
  const text = 'A sentence of some length. '.repeat(200).trim()
  await expect(speak(host, text, { provider, format: 'flac' })).rejects.toThrow('cannot be joined')
  const { path } = await speak(host, text, { provider, format: 'wav' })
  expect([...new wavefile.WaveFile(readFileSync(path)).getSamples()]).toEqual([1, 2, 3])
  expect(requests.map(({ body }) => body.input).join('')).toBe(text)
  expect(requests[0].body).toMatchObject({
    input: expect.stringMatching(/length\. $/),
    response_format: 'wav',
    model: 'tts-1',
    voice: 'alloy',
  })
  expect(requests[0].headers.authorization).toBe('Bearer sk-test-key')
})

test('splitting loses nothing, and keeps to the limit', () => {
  const unit = fc.constantFrom('a', 'word', ' ', '. ', '\n\n', '。', '🙂')
  const property = fc.property(fc.string({ unit, size: 'medium' }), (text) => {
    const parts = splitText(text, 15)
    expect(parts.join('').replace(/\s/g, '')).toBe(text.replace(/\s/g, ''))
    expect(parts.filter((part) => part.length > 15 || !part.isWellFormed())).toEqual([])
  })
  fc.assert(property, { seed: 1 })
})

test('failures have a code and a fix, and never the key', async () => {
  const { url } = await startScripted(
    answersJson(401, { error: { message: 'Bad key sk-test-key' } }),
    streamedWav([1]),
  )
  const host = await hostOn(url)
  await expect(speak(host, 'Hi', { provider })).rejects.toMatchObject({
    code: 'E_MODEL_DENIED',
    message: expect.not.stringContaining('sk-test-key'),
    fixes: [{ action: 'set', addon: 'openai-speech', option: 'api_key', secret: true }],
  })
  // With no provider chosen, the one that writes the format is found. This server ignores the wish.
  await expect(speak(host, 'Hi', { format: 'mp3' })).rejects.toThrow(
    'openai-speech writes .wav, and not .mp3',
  )
})
