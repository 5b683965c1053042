import { access, constants, stat } from 'node:fs/promises'
import { resolve } from 'node:path'
import { AddonError, messageOf } from '@addons/core/internal'
import { type AudioHost, type AudioOptions, chooseProvider, DEFAULT_TIMEOUT_MS } from './choose.js'
import { AUDIO_INPUT_POINT } from './points.js'

/** What was heard, and by which provider. */
export interface Transcript {
  /** The words. It is empty for silence. */
  text: string
  /** The id of the provider that heard them. */
  provider: string
}

const INPUT = { point: AUDIO_INPUT_POINT, owner: 'speech-input', what: 'speech-to-text provider' }

/** Turns the speech in a file into text. */
export async function transcribe(
  host: AudioHost,
  file: string,
  options: AudioOptions = {},
): Promise<Transcript> {
  const { signal, timeoutMs = DEFAULT_TIMEOUT_MS } = options
  await assertReadable(file)
  const provider = await chooseProvider(host, INPUT, options)
  const args = { path: resolve(file) }
  const { text } = await provider.invoke<{ text: string }>(args, { signal, timeoutMs })
  return { text, provider: provider.data.name }
}

async function assertReadable(file: string): Promise<void> {
  try {
    await access(file, constants.R_OK)
    const found = await stat(file)
    if (!found.isFile()) throw new Error('it is not a file')
    if (found.size === 0) throw new Error('it is empty')
  } catch (error) {
    throw new AddonError('E_FILE_UNREADABLE', `${file} cannot be read: ${messageOf(error)}`, {
      hint: 'Give the path of a recording.',
    })
  }
}
