import { openAsBlob } from 'node:fs'
import { extname } from 'node:path'
import { AddonError, BaseAudioInput, type TranscribeRequest } from '@addons/audio'
import type { Advice } from '@addons/core/internal'
import { OpenAIServer } from '../../speech/openai-server.js'

const MODELS = {
  own: 'gpt-transcribe',
  compatible: 'whisper-1',
  retired: /^whisper-1$|4o-(mini-)?transcribe/,
}

/** Transcription by OpenAI, or by any server with its API. */
export class OpenAITranscription extends BaseAudioInput {
  readonly #server = new OpenAIServer(this)
  /** The server's transcription model. If it is empty, one that suits the server is used. */
  model = this.addOption('model', 'text', {
    label: 'Model',
    description: `If empty, ${MODELS.own} at OpenAI, and ${MODELS.compatible} elsewhere.`,
  })
  /** A code such as `en`. If it is empty, the model detects the language. */
  language = this.addOption('language', 'text', {
    label: 'Language',
    description: 'A code such as "en". If empty, the model detects it.',
  })

  override isConfigured(): boolean {
    return this.#server.isConfigured
  }

  override getConfigMessage(): Advice {
    return this.#server.keyAdvice
  }

  override async transcribe(path: string, { signal }: TranscribeRequest): Promise<string> {
    const form = new FormData()
    const model = this.#server.modelFor(this.model.value, MODELS)
    form.set('model', model)
    const field = model.startsWith(MODELS.own) ? 'languages[]' : 'language'
    if (this.language.value) form.set(field, this.language.value)
    // The server reads the format from the extension, and needs no more of the name.
    form.set('file', await openAsBlob(path), `audio${extname(path).toLowerCase()}`)
    const response = await this.#server.post('/audio/transcriptions', form, signal)
    const { text } = Object(await response.json().catch(() => undefined))
    if (typeof text === 'string') return text.trim()
    throw new AddonError('E_AUDIO_FAILED', "The server's answer holds no transcript", {
      hint: 'Check the base URL.',
      fixes: [{ action: 'configure', addon: this.id }],
    })
  }
}
