import {
  ADDON_TYPE,
  BaseProvider,
  declarationError,
  type MaybePromise,
} from '@addons/core/internal'

/** What comes with a file to transcribe. */
export interface TranscribeRequest {
  /** Aborts when the work is cancelled or times out. */
  signal: AbortSignal
}

/** An add-on that turns speech into text. */
export class BaseAudioInput extends BaseProvider {
  /** The manifest `type` that this base class serves. */
  get [ADDON_TYPE](): string {
    return 'audio_input'
  }

  /** The words in an audio file. `path` is absolute, and the file may be of any format. */
  transcribe(_path: string, _request: TranscribeRequest): MaybePromise<string> {
    throw declarationError('transcribe() is not written', 'Override it, and return the text.')
  }
}
