import { openAsBlob } from 'node:fs'
import { extname } from 'node:path'
import { AddonError, BaseAudioInput, type TranscribeRequest } from '@addons/audio'
import { OpenAIServer } from '../../speech/openai-server.js'

/** Transcription by OpenAI, or by any server with its API. */
export class OpenAITranscription extends BaseAudioInput {
  readonly #server = new OpenAIServer(this)
  /** The server's transcription model. */
  model = this.addOption('model', 'text', { value: 'whisper-1', label: 'Model' })
  /** A code such as `en`. If it is empty, the model detects the language. */
  language = this.addOption('language', 'text', {
    label: 'Language',
    description: 'A code such as "en". If empty, the model detects it.',
  })

  override isConfigured(): boolean {
    return this.#server.isConfigured
  }

  override getConfigMessage(): string {
    return this.#server.keyHint
  }

  override async transcribe(path: string, { signal }: TranscribeRequest): Promise<string> {
    const form = new FormData()
    form.set('model', this.model.value)
    if (this.language.value) form.set('language', this.language.value)
    // The server reads the format from the extension, and needs no more of the name.
    form.set('file', await openAsBlob(path), `audio${extname(path).toLowerCase()}`)
    const response = await this.#server.post('/audio/transcriptions', form, signal)
    const { text } = Object(await response.json().catch(() => undefined))
    if (typeof text === 'string') return text.trim()
    throw new AddonError('E_AUDIO_FAILED', "The server's answer holds no transcript", {
      hint: `Check the base URL with: addons config list ${this.id}`,
    })
  }
}
