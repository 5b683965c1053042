import { rm } from 'node:fs/promises'
import { BaseAudioOutput, type SpeechRequest } from '@addons/audio'
import type { Advice } from '@addons/core/internal'
import { isOperators } from '../../caller.js'
import { isInstalled, programFailure, runProgram } from '../../speech/program.js'

const PROGRAM = 'espeak-ng'

/** Offline speech. */
export class EspeakNg extends BaseAudioOutput {
  override formats = ['wav']
  /** One of those that `espeak-ng --voices` lists. */
  voice = this.addOption('voice', 'text', {
    value: 'en',
    label: 'Voice',
    description: '"espeak-ng --voices" lists them.',
  })
  /** In words a minute. */
  speed = this.addOption('speed', 'int', { value: 175, min: 80, max: 450, label: 'Words a minute' })
  /** The name or path of `espeak-ng`. */
  program = this.addOption('program', 'text', {
    value: PROGRAM,
    label: 'Program',
    advanced: true,
  })

  /** A tenant could name any program on the operator's machine. */
  get #program(): string {
    return isOperators() ? this.program.value : PROGRAM
  }

  override isConfigured(): Promise<boolean> {
    return isInstalled(this.#program)
  }

  override getConfigMessage(): Advice {
    return {
      hint: `${this.#program} cannot be run. Install the package espeak-ng, with apt or brew, or give its path.`,
      fixes: [{ action: 'set', addon: this.id, option: 'program' }],
    }
  }

  override async speech(text: string, { signal }: SpeechRequest): Promise<string> {
    const path = this.prepareOutputPath()
    const args = ['--stdin', '-b', '1', '-v', this.voice.value, '-s', `${this.speed.value}`]
    try {
      const input = withoutCommands(text)
      const ended = await runProgram(this.#program, [...args, '-w', path], { input, signal })
      if (ended.succeeded) return path
      throw programFailure('espeak-ng', ended, 'Check the voice against: espeak-ng --voices')
    } catch (error) {
      await rm(path, { force: true })
      throw error
    }
  }
}

/** The program reads `[[` as the start of phonemes, and control characters as commands. */
function withoutCommands(text: string): string {
  return text.replace(/(?!\n)\p{Cc}/gu, ' ').replace(/\[(?=\[)/g, '[ ')
}
