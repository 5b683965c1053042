import { mkdtemp, readFile, rm, stat, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { AddonError, BaseAudioInput, type TranscribeRequest } from '@addons/audio'
import type { Advice } from '@addons/core/internal'
import { isOperators } from '../../caller.js'
import { isInstalled, programFailure, runProgram } from '../../speech/program.js'

const PROGRAM = 'pocketsphinx_continuous'

/** What its model was trained on. */
const SAMPLE_RATE = 16_000
const MOST_BYTES = 2 ** 30
const INSTALL = 'Install the packages pocketsphinx and pocketsphinx-en-us'

/** Offline transcription. */
export class Pocketsphinx extends BaseAudioInput {
  /** The name or path of `pocketsphinx_continuous`. */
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
      hint: `${this.#program} cannot be run. ${INSTALL}, or give its path.`,
      fixes: [{ action: 'set', addon: this.id, option: 'program' }],
    }
  }

  override async transcribe(path: string, { signal }: TranscribeRequest): Promise<string> {
    if ((await stat(path)).size > MOST_BYTES) {
      throw new AddonError('E_TOO_LARGE', 'The recording is larger than 1 GiB', {
        hint: 'Split it, or save it as 16 kHz mono.',
      })
    }
    const { monoSamples } = await import('../../speech/wav.js')
    const dir = await mkdtemp(join(tmpdir(), 'addons-speech-'))
    try {
      const samples = join(dir, 'samples.raw')
      await writeFile(samples, monoSamples(await readFile(path), SAMPLE_RATE), { signal })
      const ended = await runProgram(this.#program, ['-infile', samples], { signal })
      if (!ended.succeeded) throw programFailure('pocketsphinx', ended, `${INSTALL}.`)
      return ended.stdout.replace(/\s+/g, ' ').trim()
    } finally {
      await rm(dir, { recursive: true, force: true })
    }
  }
}
