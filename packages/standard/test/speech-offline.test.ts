import { execFileSync, spawnSync } from 'node:child_process'
import { existsSync, readFileSync, writeFileSync } from 'node:fs'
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
import { EspeakNg } from '@addons/standard/espeak-ng'
import { Pocketsphinx } from '@addons/standard/pocketsphinx'
import { describe, expect, test, vi } from 'vitest'
import wavefile from 'wavefile'
import { tempDir } from '../../../test/support/files.js'
import { cli } from '../../cli/test/support/cli.js'
import { openHost } from '../../host/test/hosts.js'
import { monoSamples } from '../src/speech/wav.js'

const { WaveFile } = wavefile
const has = (program) => !spawnSync(program, ['--version']).error
const WORDS = 'what time is it'

function recorded() {
  const path = join(tempDir(), 'said.wav')
  execFileSync('flite', ['-voice', 'rms', '-t', WORDS, '-o', path])
  return path
}

describe.skipIf(!has('flite') || !has('pocketsphinx_continuous'))('pocketsphinx', () => {
  test('keeps the contract', () =>
    checkContract(audioInputContract, () => testAudioInput(Pocketsphinx), {
      path: recorded(),
      text: WORDS,
    }))

  test('the command hears a 44.1 kHz 24-bit stereo file, and says who did', async () => {
    const path = recorded()
    const wave = new WaveFile(readFileSync(path))
    wave.fromScratch(2, 16_000, '16', [wave.getSamples(), wave.getSamples()])
    wave.toSampleRate(44_100)
    wave.toBitDepth('24')
    writeFileSync(path, wave.toBuffer())
    const { json, stderr } = await cli().run(['transcribe', path, '--json'])
    expect(json).toEqual({ text: WORDS })
    expect(stderr).toContain('pocketsphinx')
  })

  test('refuses what is not WAV', async () => {
    const path = join(tempDir({ 'a.wav': 'ID3 and so on' }), 'a.wav')
    await expect(transcribe(await openHost({ builtins: standard }), path)).rejects.toMatchObject({
      code: 'E_AUDIO_FORMAT',
      hint: expect.stringContaining('ffmpeg'),
    })
  })
})

test.each([
  [8000, 1, '8'],
  [8000, 1, 'MuLaw'],
  [8000, 1, 'ALaw'],
  [16_000, 1, '16'],
  [22_050, 2, '16'],
  [48_000, 6, '24'],
  [96_000, 1, '32'],
  [44_100, 2, '32f'],
  [48_000, 4, '32f'],
  [11_025, 1, '64'],
])('a tone at %i Hz in %i channels of %s is converted', (rate, channels, type) => {
  const tone = (at, length) =>
    Array.from({ length }, (_, index) => 10_000 * Math.sin((2 * Math.PI * 100 * index) / at))
  const wave = new WaveFile()
  wave.fromScratch(channels, rate, '16', Array(channels).fill(tone(rate, rate / 5)))
  if (type.endsWith('Law')) wave[`to${type}`]()
  else wave.toBitDepth(type)
  // As recorders write floats in more than two channels.
  if (type === '32f' && channels > 2) wave.fmt.subformat[0] = 3
  const bytes = Buffer.concat([...monoSamples(wave.toBuffer(), 16_000)])
  expect(Math.abs(bytes.length / 2 - 3200)).toBeLessThanOrEqual(1)
  const errors = tone(16_000, 3000).map((sample, index) => sample - bytes.readInt16LE(index * 2))
  expect(Math.max(...errors.slice(100).map(Math.abs))).toBeLessThan(2500)
})

describe.skipIf(!has('espeak-ng'))('espeak-ng', () => {
  test('keeps the contract', () =>
    checkContract(audioOutputContract, () => testAudioOutput(EspeakNg)))

  test('the command writes a valid WAV file, before any server is asked', async () => {
    const path = join(tempDir(), 'out.wav')
    expect(await cli().json(['speak', '-', '-o', path], { input: 'Good morning' })).toEqual({
      path,
      provider: 'espeak-ng',
    })
    const wave = new WaveFile(readFileSync(path))
    expect(wave.getSamples().length).toBeGreaterThan(wave.fmt.sampleRate / 2)
    expect(Math.max(...wave.getSamples())).toBeGreaterThan(5000)
  })

  test('reads its own commands as text, and says what it cannot do', async () => {
    const host = await openHost({ builtins: standard })
    const sound = async (text) => readFileSync((await speak(host, text)).path)
    expect((await sound('[[hello]]')).equals(await sound('[ [hello]]'))).toBe(true)
    await host.settings.set('speech-output', 'provider', 'espeak-ng')
    await expect(speak(host, 'Hi', { format: 'mp3' })).rejects.toThrow('writes .wav, and not .mp3')
    await host.settings.set('espeak-ng', 'voice', 'nonesuch')
    await expect(speak(host, 'Hi')).rejects.toThrow('voice does not exist')
  })
})

test('a missing program is named with its package', async () => {
  const host = await openHost({ builtins: standard })
  const dir = tempDir({ 'a.wav': 'sound' })
  for (const id of ['espeak-ng', 'pocketsphinx']) {
    await host.settings.set(id, 'program', join(dir, 'missing'))
  }
  await expect(speak(host, 'Hi')).rejects.toMatchObject({
    hint: expect.stringMatching(/package espeak-ng.*OPENAI_API_KEY/s),
  })
  await expect(transcribe(host, join(dir, 'a.wav'))).rejects.toMatchObject({
    hint: expect.stringContaining('pocketsphinx-en-us'),
  })
})

test.skipIf(process.platform === 'win32')('a cancelled program is killed', async () => {
  const program = join(tempDir(), 'slow')
  const script = `#!/bin/sh\n[ "$1" = --version ] && exit\necho $$ > "$0.new"\nmv "$0.new" "$0.pid"\nexec sleep 30\n`
  writeFileSync(program, script, { mode: 0o755 })
  const host = await openHost({ builtins: standard })
  await host.settings.set('espeak-ng', 'program', program)
  const controller = new AbortController()
  const speaking = speak(host, 'Hi', { signal: controller.signal })
  await vi.waitUntil(() => existsSync(`${program}.pid`), 10_000)
  controller.abort()
  await expect(speaking).rejects.toMatchObject({ code: 'E_CANCELLED' })
  const pid = Number(readFileSync(`${program}.pid`, 'utf8'))
  await vi.waitFor(() => expect(() => process.kill(pid, 0)).toThrow('ESRCH'), 10_000)
})

test.skipIf(process.platform === 'win32')("a tenant's program does not run", async () => {
  const program = join(tempDir(), 'mine')
  writeFileSync(program, '#!/bin/sh\ntouch "$0.ran"\n', { mode: 0o755 })
  const alice = await (await openHost({ builtins: standard })).tenant('alice')
  for (const id of ['espeak-ng', 'pocketsphinx']) await alice.settings.set(id, 'program', program)
  const sound = join(tempDir({ 'a.wav': 'sound' }), 'a.wav')
  // Whether these succeed depends on what is installed here.
  await Promise.allSettled([speak(alice, 'Hi'), transcribe(alice, sound)])
  expect(existsSync(`${program}.ran`)).toBe(false)
})
