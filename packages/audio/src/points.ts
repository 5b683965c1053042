import { CONVERSATIONS, definePoint, type Provided, provides } from '@addons/core/internal'
import { nextOutputPath } from './output-files.js'

/** Where speech-to-text providers contribute. */
export const AUDIO_INPUT_POINT = definePoint<
  AudioProviderData,
  CheckArgs | TranscribeArgs,
  { text?: string }
>('audio_input', {
  sandbox: {
    takesFile: true,
    implies: ({ name }) => [CONVERSATIONS, ...provides('audio input', name)],
  },
})
/** Where text-to-speech providers contribute. */
export const AUDIO_OUTPUT_POINT = definePoint<
  AudioProviderData,
  CheckArgs | SpeechArgs,
  { path?: string }
>('audio_output', {
  sandbox: {
    copyPath: nextOutputPath,
    implies: ({ name }) => [CONVERSATIONS, ...provides('audio output', name)],
  },
})

/** What an audio provider declares. */
export interface AudioProviderData extends Provided {
  /** The extensions that a text-to-speech provider can write, if it says. */
  formats?: string[]
}

/** Asks either handler only whether the provider is set up. It throws if not. */
export type CheckArgs = {
  /** Tells it from the other arguments. */
  check: true
}

/** The other arguments of the handler at `AUDIO_INPUT_POINT`, which gives `{ text }`. */
export type TranscribeArgs = {
  /** The recording's absolute path. */
  path: string
}

/** The other arguments of the handler at `AUDIO_OUTPUT_POINT`, which gives `{ path }` or `{}`. */
export type SpeechArgs = {
  /** Plain text, without Markdown. */
  text: string
  /** The extension that is wanted, if any. */
  format?: string
}
