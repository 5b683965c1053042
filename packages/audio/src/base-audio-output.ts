import { join } from 'node:path'
import {
  ADDON_TYPE,
  BaseProvider,
  declarationError,
  type MaybePromise,
} from '@addons/core/internal'
import { nextOutputPath } from './output-files.js'

/** What comes with a text to speak. */
export interface SpeechRequest {
  /** The extension that the caller wants, in lower case and with no dot, if it has a wish. */
  format?: string
  /** Aborts when the work is cancelled or times out. */
  signal: AbortSignal
}

/** An add-on that turns text into speech. */
export class BaseAudioOutput extends BaseProvider {
  /** The extensions that it can write, its default first. If any are listed, no other is asked for. */
  formats: readonly string[] = []

  /** The manifest `type` that this base class serves. */
  get [ADDON_TYPE](): string {
    return 'audio_output'
  }

  /** Writes speech to a file and gives its path, or plays it and gives null. */
  speech(_text: string, _request: SpeechRequest): MaybePromise<string | null> {
    throw declarationError('speech() is not written', 'Override it, and return the path of a file.')
  }

  /** A path that no other call gets, in a folder whose old files are removed. */
  prepareOutputPath(extension: string = this.formats[0] ?? 'wav'): string {
    return nextOutputPath(join(this.dataDir, 'audio-output'), extension)
  }
}
