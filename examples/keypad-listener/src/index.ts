import { readFile } from 'node:fs/promises'
import { BaseAudioInput, type TranscribeRequest } from '@addons/audio'
import { keysIn } from './tones.js'
import { readWav } from './wav.js'

/** A speech-to-text provider. Put a real recogniser in the place of `keysIn`. */
export class KeypadListener extends BaseAudioInput {
  separator = this.addOption('separator', 'text', { label: 'Text between keys' })

  override async transcribe(path: string, { signal }: TranscribeRequest): Promise<string> {
    const { samples, rate } = readWav(await readFile(path, { signal }))
    return keysIn(samples, rate).join(this.separator.value)
  }
}
