import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { buffer } from 'node:stream/consumers'
import { speak, transcribe } from '@addons/audio'
import { standard } from '@addons/standard'
import { describe, expect, test } from 'vitest'
import wavefile from 'wavefile'
import { WebSocketServer } from 'ws'
import { tempDir } from '../../../test/support/files.js'
import { answersJson } from '../../../test/support/model-server.js'
import { hasOpenssl, serveAs, startTunnels } from '../../../test/support/proxy.js'
import { openHost } from '../../host/test/hosts.js'

const provider = 'openai-speech'
const KEY = 'sk-test-key'
const VOICES = 'alloy ash ballad coral echo sage shimmer verse marin cedar'.split(' ')
const SAMPLES = Int16Array.from({ length: 36_000 }, (_, at) => 9000 * Math.sin(at / 9))

function reads(text, send, status = { status: 'completed' }) {
  const bytes = Buffer.from(SAMPLES.buffer)
  for (const half of [bytes.subarray(0, 1000), bytes.subarray(1000)]) {
    send({ type: 'response.output_audio.delta', delta: half.toString('base64') })
  }
  const content = [{ type: 'output_audio', transcript: text }]
  const output = [{ type: 'message', role: 'assistant', content }]
  send({ type: 'response.done', response: { ...status, output } })
}

/** A stand-in, on loopback, for OpenAI after the shutdowns: it has no Speech API and no Whisper. */
async function openStandIn({ answer = reads, key = KEY, name = 'stand-in.openai.com' } = {}) {
  const asked = []
  const { server, url, host } = await serveAs(name, async (request, response) => {
    const refuse = (status, message) => answersJson(status, { error: { message } })(response)
    if (request.url !== '/v1/audio/transcriptions') return refuse(404, 'Invalid URL')
    const form = await new Response(await buffer(request), request).formData()
    if (form.get('model') !== 'gpt-transcribe') return refuse(404, 'The model does not exist')
    if (form.has('language')) return refuse(400, 'Use languages')
    answersJson(200, { text: `Heard in ${form.get('languages[]')}` })(response)
  })
  new WebSocketServer({ server, path: '/v1/realtime' }).on('connection', (socket, request) => {
    const send = (event) => socket.send(JSON.stringify(event))
    const refuse = (code, message) => send({ type: 'error', error: { code, message } })
    if (request.headers.authorization !== `Bearer ${KEY}`) {
      return refuse('invalid_api_key', `Incorrect API key provided: ${key}`)
    }
    if (!request.url.endsWith('?model=gpt-realtime-2.1-mini')) return refuse('invalid_model', 'No')
    send({ type: 'session.created', session: { type: 'realtime' } })
    socket.on('message', (data) => {
      const { type, response } = JSON.parse(data)
      const { voice, format } = response.audio.output
      if (type !== 'response.create' || format.rate !== 24_000 || format.type !== 'audio/pcm') {
        return refuse('invalid_value', 'Invalid event')
      }
      if (!VOICES.includes(voice)) return refuse('invalid_value', `Invalid voice: ${voice}`)
      asked.push(response.input[0].content[0].text)
      answer(asked.at(-1), send, undefined, socket)
    })
  })
  const env = { OPENAI_BASE_URL: `${url}/v1`, OPENAI_API_KEY: key }
  return { asked, host, app: await openHost({ builtins: standard, env }) }
}

describe.skipIf(!hasOpenssl)("at OpenAI's address", () => {
  test('a long text is read in parts, through the proxy, into one file', async () => {
    const { app, asked, host } = await openStandIn()
    const { tunnels } = await startTunnels()
    const text = 'A sentence of some length. '.repeat(50).trim()
    const { path } = await speak(app, text, { provider, format: 'wav' })
    const wave = new wavefile.WaveFile(readFileSync(path))
    expect(wave.fmt).toMatchObject({ sampleRate: 24_000, numChannels: 1 })
    expect([...wave.getSamples()]).toEqual([...SAMPLES, ...SAMPLES])
    expect(asked.join('')).toBe(text)
    expect(tunnels).toEqual([host, host])
  })

  test('a stored model and voice that are retired still give an MP3', async () => {
    const { app } = await openStandIn()
    await app.settings.set(provider, 'model', 'tts-1-hd')
    await app.settings.set(provider, 'voice', 'nova')
    const bytes = readFileSync((await speak(app, 'Hello', { provider })).path)
    // The header of an MPEG-2 layer III frame, and a second and a half at 64 kbit/s.
    expect(bytes.subarray(0, 2).toString('hex')).toBe('fff3')
    expect(bytes.length / 8000).toBeCloseTo(1.55, 1)
  })

  test('a format that cannot be made is refused before anything is sent', async () => {
    const { app, asked } = await openStandIn()
    const refusal = { code: 'E_AUDIO_FORMAT', hint: 'Use one of: mp3, wav.' }
    await expect(speak(app, 'Hi', { provider, format: 'flac' })).rejects.toMatchObject(refusal)
    expect(asked).toEqual([])
  })

  test('numbers may be spelled out', async () => {
    const answer = (_text, send) => reads('It costs twelve dollars fifty.', send)
    const { app } = await openStandIn({ answer })
    expect((await speak(app, 'It costs $12.50.', { provider })).path).toMatch(/\.mp3$/)
  })

  const cutOff = { status: 'incomplete', status_details: { reason: 'content_filter' } }
  test.each([
    ['it said "Why did', (_text, send) => reads('Why did the hen cross the road?', send)],
    ['content_filter', (text, send) => reads(text, send, cutOff)],
    ['the connection was closed', (_text, _send, _status, socket) => socket.close()],
  ])('speech that is not the text is an error: %s', async (why, answer) => {
    const { app } = await openStandIn({ answer })
    await expect(speak(app, 'Tell me a joke', { provider })).rejects.toMatchObject({
      code: 'E_AUDIO_FAILED',
      message: expect.stringContaining(why),
    })
  })

  test("refusals have the server's reason, and never the key", async () => {
    const { app } = await openStandIn({ key: 'sk-wrong-key' })
    await expect(speak(app, 'Hi', { provider })).rejects.toMatchObject({
      code: 'E_MODEL_DENIED',
      message: expect.not.stringContaining('sk-wrong-key'),
    })
    await app.settings.set(provider, 'api_key', KEY)
    await app.settings.set(provider, 'voice', 'nobody')
    await expect(speak(app, 'Hi', { provider })).rejects.toThrow('Invalid voice: nobody')
  })

  test('cancelling hangs up', async () => {
    const stop = new AbortController()
    let closed
    const answer = (_text, _send, _status, socket) => {
      closed = new Promise((resolve) => socket.on('close', resolve))
      stop.abort()
    }
    const { app } = await openStandIn({ answer })
    await expect(speak(app, 'Hi', { provider, signal: stop.signal })).rejects.toMatchObject({
      code: 'E_CANCELLED',
    })
    await closed
  })

  test.each(['', 'whisper-1'])('transcription set to %j uses the successor', async (model) => {
    const { app } = await openStandIn()
    const options = { provider: 'openai-transcription' }
    await app.settings.set(options.provider, 'model', model)
    await app.settings.set(options.provider, 'language', 'pl')
    const path = join(tempDir({ 'a.mp3': 'sound' }), 'a.mp3')
    expect((await transcribe(app, path, options)).text).toBe('Heard in pl')
  })
})

test.skipIf(!hasOpenssl)('another server gets the Realtime API only for such a model', async () => {
  const { app, asked } = await openStandIn({ name: 'gateway.test' })
  await expect(speak(app, 'Hi', { provider })).rejects.toThrow('404')
  await app.settings.set(provider, 'model', 'gpt-realtime-2.1-mini')
  await speak(app, 'Hi', { provider })
  expect(asked).toEqual(['Hi'])
})
