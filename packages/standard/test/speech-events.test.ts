import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { BaseAudioInput, BaseAudioOutput } from '@addons/audio'
import { BasePlugin, Event } from '@addons/plugin'
import { standard } from '@addons/standard'
import { expect, test, vi } from 'vitest'
import { tempDir } from '../../../test/support/files.js'
import { openHost } from '../../host/test/hosts.js'

/** A host whose providers copy text, and answer only once `release` is called. */
async function open() {
  const host = await openHost({ builtins: standard })
  const seen = { played: [], recording: [], messages: [], signals: [] }
  let release: () => void
  const released = new Promise<void>((resolve) => {
    release = resolve
  })
  class Voice extends BaseAudioOutput {
    async speech(text, { signal }) {
      seen.signals.push(signal)
      await released
      const path = this.prepareOutputPath()
      writeFileSync(path, text)
      return path
    }
  }
  class Ear extends BaseAudioInput {
    transcribe = (path) => readFileSync(path, 'utf8')
  }
  class Device extends BasePlugin {
    constructor() {
      super()
      this.on(Event.AUDIO_PLAYBACK, ({ data }) => void seen.played.push(data.audio_file))
      this.on(Event.AUDIO_INPUT_RECORD_START, () => void seen.recording.push(true))
      this.on(Event.AUDIO_INPUT_RECORD_STOP, () => void seen.recording.push(false))
    }
  }
  for (const [id, source] of Object.entries({ voice: Voice, ear: Ear, device: Device })) {
    await host.add(source, { manifest: { id } })
  }
  host.bus.on('#', (message) => seen.messages.push(message))
  const read = (text, cache_file?) => host.dispatch(Event.AUDIO_READ_TEXT, { text, cache_file })
  const until = (list, length) => vi.waitUntil(() => list.length >= length, 10_000)
  const played = async (count) => {
    await until(seen.played, count)
    return seen.played.map((path) => readFileSync(path, 'utf8'))
  }
  return { host, seen, release, read, until, played }
}

test('the event does not wait for the speech, which is played in order', async () => {
  const { seen, release, read, played } = await open()
  const dir = tempDir({ 'taken.wav': 'mine' })
  await read('**One**', join(dir, 'free.wav'))
  await read('Two', join(dir, 'taken.wav'))
  release()
  expect(await played(2)).toEqual(['One', 'Two'])
  expect(seen.played[0]).toBe(join(dir, 'free.wav'))
  expect(readFileSync(join(dir, 'taken.wav'), 'utf8')).toBe('mine')
})

test('a stop ends speech and drops the queue, and the toggle mutes', async () => {
  const { host, seen, release, read, until, played } = await open()
  await read('Stopped')
  await read('Dropped')
  await until(seen.signals, 1)
  await host.dispatch(Event.AUDIO_OUTPUT_STOP)
  expect(seen.signals[0].aborted).toBe(true)
  release()
  await host.dispatch(Event.AUDIO_OUTPUT_TOGGLE, { value: false })
  await read('Muted')
  await host.dispatch(Event.AUDIO_OUTPUT_TOGGLE)
  await read('Heard')
  expect(await played(1)).toEqual(['Heard'])
  expect(host.logs).toEqual([])
})

test('a transcript or a failure goes out on the bus', async () => {
  const { host, seen, until } = await open()
  const path = join(tempDir({ 'a.wav': 'hello' }), 'a.wav')
  await host.dispatch(Event.AUDIO_INPUT_TRANSCRIBE, { path: `${path}.missing` })
  await host.dispatch(Event.AUDIO_INPUT_TRANSCRIBE, { path })
  await until(seen.messages, 2)
  expect(seen.messages).toMatchObject([
    { topic: 'speech-input.failed', data: { error: { code: 'E_FILE_UNREADABLE' } } },
    { topic: 'speech-input.transcribed', data: { path, text: 'hello', provider: 'ear' } },
  ])
})

test('recording follows the toggles', async () => {
  const { host, seen } = await open()
  await host.dispatch(Event.AUDIO_INPUT_RECORD_TOGGLE)
  await host.dispatch(Event.AUDIO_INPUT_RECORD_TOGGLE, { state: true })
  await host.dispatch(Event.AUDIO_INPUT_STOP)
  await host.dispatch(Event.AUDIO_INPUT_RECORD_TOGGLE)
  await host.dispatch(Event.AUDIO_INPUT_TOGGLE, { value: false })
  await host.dispatch(Event.AUDIO_INPUT_RECORD_TOGGLE)
  expect(seen.recording).toEqual([true, false, true, false])
})
