import { writeFile } from 'node:fs/promises'
import { AddonError, BaseAudioOutput, type SpeechRequest } from '@addons/audio'
import { OpenAIServer } from '../../speech/openai-server.js'
import { splitText } from '../../speech/split.js'

const MOST_CHARACTERS = 4096
/** The formats whose parts can be made into one file without encoding them again. */
const JOINABLE = ['mp3', 'wav', 'aac']

/** Speech by OpenAI, or by any server with its API. */
export class OpenAISpeech extends BaseAudioOutput {
  readonly #server = new OpenAIServer(this)
  override formats = [...JOINABLE, 'opus', 'flac']
  /** The server's speech model. */
  model = this.addOption('model', 'text', { value: 'tts-1', label: 'Model' })
  /** One of that model's voices. */
  voice = this.addOption('voice', 'text', { value: 'alloy', label: 'Voice' })

  override isConfigured(): boolean {
    return this.#server.isConfigured
  }

  override getConfigMessage(): string {
    return this.#server.keyHint
  }

  override async speech(text: string, { format = 'mp3', signal }: SpeechRequest): Promise<string> {
    const inputs = splitText(text, MOST_CHARACTERS)
    if (inputs.length > 1 && !JOINABLE.includes(format)) {
      throw new AddonError(
        'E_AUDIO_FORMAT',
        `Over ${MOST_CHARACTERS} characters are spoken in parts, which cannot be joined as .${format}`,
        { hint: `Use one of: ${JOINABLE.join(', ')}.` },
      )
    }
    const request = { model: this.model.value, voice: this.voice.value, response_format: format }
    const parts: Uint8Array[] = []
    for (const input of inputs) {
      const response = await this.#server.post('/audio/speech', { ...request, input }, signal)
      parts.push(new Uint8Array(await response.arrayBuffer()))
    }
    const path = this.prepareOutputPath(format)
    await writeFile(path, await join(parts, format))
    return path
  }
}

async function join(parts: Uint8Array[], format: string): Promise<Uint8Array> {
  if (format !== 'wav' || parts.length === 1) return Buffer.concat(parts)
  return (await import('../../speech/wav.js')).joinWav(parts)
}
