import { writeFile } from 'node:fs/promises'
import { BaseAudioOutput, type SpeechRequest } from '@addons/audio'
import { morseWav } from './morse.js'

/** A text-to-speech provider. Put a real voice in the place of `morseWav`. */
export class MorseSpeaker extends BaseAudioOutput {
  override formats = ['wav']
  speed = this.addOption('speed', 'int', { value: 20, min: 5, max: 60, label: 'Words a minute' })

  override async speech(text: string, { signal }: SpeechRequest): Promise<string> {
    const path = this.prepareOutputPath('wav')
    await writeFile(path, morseWav(text, this.speed.value), { signal })
    return path
  }
}
