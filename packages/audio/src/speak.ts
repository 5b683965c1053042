import { copyFile, mkdir } from 'node:fs/promises'
import { dirname, resolve } from 'node:path'
import { AddonError, messageOf } from '@addons/core/internal'
import { type AudioHost, type AudioOptions, chooseProvider, DEFAULT_TIMEOUT_MS } from './choose.js'
import { extensionOf, formatsOfFile } from './formats.js'
import { AUDIO_OUTPUT_POINT } from './points.js'

/** How to speak. */
export interface SpeakOptions extends AudioOptions {
  /** The file to write, whose extension is its format. By default, one that is rotated away later. */
  output?: string
  /** The extension that is wanted, when there is no `output` to say. */
  format?: string
}

/** What was made, and by which provider. */
export interface Speech {
  /** Absolute. It is missing if the provider has played the speech itself. */
  path?: string
  /** The id of the provider that spoke. */
  provider: string
}

const OUTPUT = {
  point: AUDIO_OUTPUT_POINT,
  owner: 'speech-output',
  what: 'text-to-speech provider',
}
const MOST_CHARACTERS = 100_000

/** Turns text into speech. The marks of Markdown are not read out. */
export async function speak(
  host: AudioHost,
  markdown: string,
  options: SpeakOptions = {},
): Promise<Speech> {
  const { output, signal, timeoutMs = DEFAULT_TIMEOUT_MS } = options
  const text = await wordsIn(markdown)
  const format = extensionOf(output ?? '') || options.format?.toLowerCase() || undefined
  const chosen = await chooseProvider(host, OUTPUT, options, ({ name, formats }) => {
    if (formats?.length) assertFormat(name, formats, format)
  })
  const provider = chosen.data.name
  const { path } = await chosen.invoke<{ path?: string }>({ text, format }, { signal, timeoutMs })
  if (path) {
    assertFormat(provider, await formatsOfFile(path), format)
    return { path: output ? await save(path, output) : path, provider }
  }
  if (!output) return { provider }
  throw new AddonError('E_AUDIO_FORMAT', `${provider} plays speech itself, and gives no file`, {
    hint: 'Choose another provider.',
  })
}

async function wordsIn(markdown: string): Promise<string> {
  if (markdown.length > MOST_CHARACTERS) {
    throw new AddonError('E_TOO_LARGE', `The text has more than ${MOST_CHARACTERS} characters`, {
      hint: 'Speak it in parts.',
    })
  }
  const text = (await import('./spoken-text.js')).spokenText(markdown)
  if (text) return text
  throw new AddonError('E_ARGUMENTS_INVALID', 'There is nothing to say', {
    hint: 'Give a text with words in it.',
  })
}

function assertFormat(provider: string, formats: string[], wanted: string | undefined): void {
  if (!wanted || formats.includes(wanted)) return
  const offered = formats.map((format) => `.${format}`).join(', ')
  throw new AddonError('E_AUDIO_FORMAT', `${provider} writes ${offered}, and not .${wanted}`, {
    hint: `Name the file .${formats[0]}, or choose another provider.`,
  })
}

async function save(made: string, output: string): Promise<string> {
  try {
    await mkdir(dirname(output), { recursive: true })
    await copyFile(made, output)
    return resolve(output)
  } catch (error) {
    throw new AddonError('E_WRITE_FAILED', `${output} cannot be written: ${messageOf(error)}`, {
      hint: `Check its folder. For now the speech is in ${made}`,
    })
  }
}
