import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { BaseAudioInput, BaseAudioOutput, speak, transcribe } from '@addons/audio'
import {
  audioInputContract,
  audioOutputContract,
  checkContract,
  testAudioInput,
  testAudioOutput,
} from '@addons/audio/testkit'
import fc from 'fast-check'
import { expect, onTestFinished, test } from 'vitest'
import { tempDir, writeFiles } from '../../../test/support/files.js'
import { openHost } from '../../host/test/hosts.js'

/** Its speech is the text itself. */
class Writer extends BaseAudioOutput {
  speech(text) {
    const path = this.prepareOutputPath()
    writeFileSync(path, text)
    return path
  }
}

class Keyed extends BaseAudioInput {
  initOptions() {
    this.plugin.addOption('key', 'text')
  }
  isConfigured() {
    return this.plugin.getOptionValue('key') !== ''
  }
  getConfigMessage() {
    return 'Set the key.'
  }
  transcribe(path) {
    return readFileSync(path, 'utf8')
  }
}

async function writer(source = Writer) {
  const kit = await testAudioOutput(source)
  onTestFinished(() => kit.close())
  return kit
}

const recording = () => join(tempDir({ 'a.wav': 'hello' }), 'a.wav')

test.each([
  ['# Title\r\n\r\nSome **bold**, _light_ and `code`.', 'Title\n\nSome bold, light and code.'],
  ['\uFEFF> See [this](http://127.0.0.1/a) ![a cat](cat.png)', 'See this a cat'],
  ['3. one\n4. two\n\n---\n\n- [x] done', '3. one\n\n4. two\n\ndone'],
  ['| a | b |\n|---|---|\n| 1 | 2 |', 'a, b\n\n1, 2'],
  ['```js\nlet a = 1\n```', 'let a = 1'],
  ['2 * 3 < 7 &amp; snake_case_name, AT&T', '2 * 3 < 7 & snake_case_name, AT&T'],
  ['<p>Hi</p>', 'Hi'],
])('%j is read as %j', async (markdown, words) => {
  expect(readFileSync(await (await writer()).speak(markdown), 'utf8')).toBe(words)
})

test('no word is lost to the marks around it', async () => {
  const kit = await writer()
  const marks = fc.constantFrom('', '*', '**', '_', '`', '~~', '\n# ', '\n> ', '\n- ', '\n\n')
  const property = fc.asyncProperty(fc.array(marks, { minLength: 1 }), async (around) => {
    const text = around.map((mark, index) => `${mark}word${index}${mark}`).join(' ')
    const said = readFileSync(await kit.speak(text), 'utf8')
    expect(said.match(/word\d+/g)).toEqual(text.match(/word\d+/g))
  })
  await fc.assert(property, { seed: 1, numRuns: 50 })
})

test('refuses no text and too much', async () => {
  const kit = await writer()
  await expect(kit.speak(' \n---\n')).rejects.toMatchObject({ code: 'E_ARGUMENTS_INVALID' })
  await expect(kit.speak('> '.repeat(20_000))).rejects.toMatchObject({ code: 'E_TOO_LARGE' })
  await expect(kit.speak('a'.repeat(100_001))).rejects.toMatchObject({ code: 'E_TOO_LARGE' })
})

test('overlapping calls keep their files, and old files are rotated away', async () => {
  const kit = await writer()
  const dir = dirname(await kit.speak('first'))
  writeFiles(dir, { '1600000000000-old.wav': 'old', 'mine.wav': 'mine' })
  const texts = Array.from({ length: 40 }, (_, index) => `text ${index}`)
  const paths = await Promise.all(texts.map((text) => kit.speak(text)))
  expect(paths.map((path) => readFileSync(path, 'utf8'))).toEqual(texts)
  expect(readdirSync(dir)).toContain('mine.wav')
  expect(readdirSync(dir)).not.toContain('1600000000000-old.wav')
})

test('a file is never written in a format that its name denies', async () => {
  const kit = await writer()
  const dir = tempDir()
  for (const [text, name] of [
    ['hello', 'a.mp3'],
    ['OggS', 'a.wav'],
  ]) {
    const output = join(dir, name)
    await expect(kit.speak(text, { output })).rejects.toMatchObject({ code: 'E_AUDIO_FORMAT' })
    expect(existsSync(output)).toBe(false)
  }
  const output = join(dir, 'new', 'A.WAV')
  expect(await kit.speak('hello', { output })).toBe(output)
})

test('a provider may play speech itself', async () => {
  const kit = await writer(
    class extends BaseAudioOutput {
      speech = () => null
    },
  )
  expect(await kit.speak('hello')).toBeUndefined()
  await expect(kit.speak('hello', { output: join(tempDir(), 'a.wav') })).rejects.toThrow('no file')
})

test('a provider that is not set up gives its own fix, and is passed over', async () => {
  const host = await openHost()
  const path = recording()
  await host.add(Keyed, { manifest: { id: 'first' } })
  await host.add(Keyed, { manifest: { id: 'second' } })
  const refusal = { code: 'E_SETTING_MISSING', hint: expect.stringContaining('Set the key.') }
  await expect(transcribe(host, path)).rejects.toMatchObject(refusal)
  await host.settings.set('first', 'key', 'k')
  expect(await transcribe(host, path)).toEqual({ text: 'hello', provider: 'first' })
  await expect(transcribe(host, path, { provider: 'second' })).rejects.toMatchObject(refusal)
  await expect(transcribe(host, path, { provider: 'frist' })).rejects.toMatchObject({
    code: 'E_PROVIDER_UNKNOWN',
  })
  await expect(transcribe(host, dirname(path))).rejects.toMatchObject({ code: 'E_FILE_UNREADABLE' })
  await expect(speak(host, 'hello')).rejects.toMatchObject({ code: 'E_SETTING_MISSING' })
})

test('slips fail at load', async () => {
  await expect(testAudioInput(class extends BaseAudioInput {})).rejects.toThrow('no transcribe()')
  class Dotted extends Writer {
    formats = ['.wav']
  }
  await expect(testAudioOutput(Dotted)).rejects.toThrow('not a list of extensions')
})

test('the contracts fail wrong providers', async () => {
  class Constant extends BaseAudioInput {
    transcribe = () => 'hello'
  }
  const sample = { path: recording(), text: 'hello' }
  await expect(
    checkContract(audioInputContract, () => testAudioInput(Constant), sample),
  ).rejects.toThrow('fails on a file that is not there')
  class Fixed extends BaseAudioOutput {
    speech() {
      return join(writeFiles(this.dataDir, { 'a.mp3': 'RIFF0000WAVE' }), 'a.mp3')
    }
  }
  await expect(checkContract(audioOutputContract, () => testAudioOutput(Fixed))).rejects.toThrow(
    /another format.*same file/s,
  )
})
