import { writeFile } from 'node:fs/promises'
import { AddonError, BaseAudioOutput, type SpeechRequest } from '@addons/audio'
import type { Advice } from '@addons/core/internal'
import { OpenAIServer } from '../../speech/openai-server.js'
import { splitText } from '../../speech/split.js'

const MODELS = { own: 'gpt-realtime-2.1-mini', compatible: 'tts-1', retired: /\btts\b/ }
const MOST_CHARACTERS = 4096
/** A chat model keeps better to a short text, and its answer has a limit of length. */
const MOST_REALTIME_CHARACTERS = 1000
/** The formats whose parts can be made into one file without encoding them again. */
const JOINABLE = ['mp3', 'wav', 'aac']
/** The Realtime API gives bare samples, which are encoded here. */
const ENCODED = ['mp3', 'wav']
const VOICE = 'alloy'
const RETIRED_VOICES = ['fable', 'nova', 'onyx']

/** Speech by OpenAI's Realtime API, or by any server with its former Speech API. */
export class OpenAISpeech extends BaseAudioOutput {
  readonly #server = new OpenAIServer(this)
  override formats = [...JOINABLE, 'opus', 'flac']
  /** The server's speech model. If it is empty, one that suits the server is used. */
  model = this.addOption('model', 'text', {
    label: 'Model',
    description: `If empty, ${MODELS.own} at OpenAI, and ${MODELS.compatible} elsewhere.`,
  })
  /** One of that model's voices. */
  voice = this.addOption('voice', 'text', { value: VOICE, label: 'Voice' })

  override isConfigured(): boolean {
    return this.#server.isConfigured
  }

  override getConfigMessage(): Advice {
    return this.#server.keyAdvice
  }

  override async speech(text: string, { format = 'mp3', signal }: SpeechRequest): Promise<string> {
    const model = this.#server.modelFor(this.model.value, MODELS)
    const parts = model.includes('realtime')
      ? await this.#byRealtime(model, text, format, signal)
      : await this.#bySpeechApi(model, text, format, signal)
    const path = this.prepareOutputPath(format)
    await writeFile(path, await join(parts, format))
    return path
  }

  async #byRealtime(
    model: string,
    whole: string,
    format: string,
    signal: AbortSignal,
  ): Promise<Uint8Array[]> {
    if (!ENCODED.includes(format)) throw unwritable(`${model} cannot write .${format}`, ENCODED)
    const { readAloud, SAMPLE_RATE } = await import('../../speech/realtime.js')
    const { encode } = await import('../../speech/encode.js')
    const voice = RETIRED_VOICES.includes(this.voice.value) ? VOICE : this.voice.value
    if (voice !== this.voice.value) this.log(`${model} has no ${this.voice.value}: ${voice} speaks`)
    const parts: Uint8Array[] = []
    for (const text of splitText(whole, MOST_REALTIME_CHARACTERS)) {
      const samples = await readAloud(this.#server, { model, voice, text }, signal)
      parts.push(await encode(samples, SAMPLE_RATE, format))
    }
    return parts
  }

  async #bySpeechApi(
    model: string,
    whole: string,
    format: string,
    signal: AbortSignal,
  ): Promise<Uint8Array[]> {
    const inputs = splitText(whole, MOST_CHARACTERS)
    if (inputs.length > 1 && !JOINABLE.includes(format)) {
      throw unwritable(
        `Over ${MOST_CHARACTERS} characters are spoken in parts, which cannot be joined as .${format}`,
        JOINABLE,
      )
    }
    const request = { model, voice: this.voice.value, response_format: format }
    const parts: Uint8Array[] = []
    for (const input of inputs) {
      const response = await this.#server.post('/audio/speech', { ...request, input }, signal)
      parts.push(new Uint8Array(await response.arrayBuffer()))
    }
    return parts
  }
}

function unwritable(message: string, formats: string[]): AddonError {
  return new AddonError('E_AUDIO_FORMAT', message, { hint: `Use one of: ${formats.join(', ')}.` })
}

async function join(parts: Uint8Array[], format: string): Promise<Uint8Array> {
  if (format !== 'wav' || parts.length === 1) return Buffer.concat(parts)
  return (await import('../../speech/wav.js')).joinWav(parts)
}
