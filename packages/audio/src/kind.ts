import { stat } from 'node:fs/promises'
import { resolve } from 'node:path'
import {
  AddonError,
  assertConfigured,
  type BaseProvider,
  declarationError,
  type Kind,
  PROVIDER_METHODS,
} from '@addons/core/internal'
import type { BaseAudioInput } from './base-audio-input.js'
import type { BaseAudioOutput } from './base-audio-output.js'
import {
  AUDIO_INPUT_POINT,
  AUDIO_OUTPUT_POINT,
  type AudioProviderData,
  type CheckArgs,
  type SpeechArgs,
  type TranscribeArgs,
} from './points.js'

/** How a host runs add-ons of type `audio_input`. */
export const audioInputKind: Kind<BaseAudioInput> = {
  type: 'audio_input',
  base: 'BaseAudioInput',
  points: [AUDIO_INPUT_POINT],
  onDemand: [...PROVIDER_METHODS, 'transcribe'],

  declare(provider, { overrides }) {
    assertOverrides(provider, overrides, 'transcribe')
    provider.initOptions()
    const data: AudioProviderData = { name: provider.id, shared: true }
    provider.contribute<CheckArgs | TranscribeArgs>(AUDIO_INPUT_POINT, data, async (args, call) => {
      await assertConfigured(provider)
      if ('check' in args) return {}
      const text = await provider.transcribe(args.path, { signal: call.signal })
      if (typeof text === 'string') return { text }
      throw wrongResult(provider, 'transcribe', 'Return a string, which is empty for silence.')
    })
  },
}

/** How a host runs add-ons of type `audio_output`. */
export const audioOutputKind: Kind<BaseAudioOutput> = {
  type: 'audio_output',
  base: 'BaseAudioOutput',
  points: [AUDIO_OUTPUT_POINT],
  onDemand: [...PROVIDER_METHODS, 'speech', 'prepareOutputPath'],

  declare(provider, { overrides }) {
    assertOverrides(provider, overrides, 'speech')
    provider.initOptions()
    const data: AudioProviderData = {
      name: provider.id,
      shared: true,
      formats: formatsOf(provider),
    }
    provider.contribute<CheckArgs | SpeechArgs>(AUDIO_OUTPUT_POINT, data, async (args, call) => {
      await assertConfigured(provider)
      if ('check' in args) return {}
      const path = await provider.speech(args.text, { format: args.format, signal: call.signal })
      if (path === null) return {}
      if (await hasContent(path)) return { path: resolve(path) }
      throw wrongResult(
        provider,
        'speech',
        'Return the path of a file that is written and not empty, or null after playing the speech.',
      )
    })
  },
}

function assertOverrides(
  provider: BaseProvider,
  overrides: ReadonlySet<string>,
  method: string,
): void {
  if (overrides.has(method)) return
  throw declarationError(`${provider.id} has no ${method}()`, 'Add it, or check its spelling.')
}

function formatsOf({ id, formats }: BaseAudioOutput): string[] {
  if (Array.isArray(formats) && formats.every((format) => /^[a-z0-9]+$/.test(format))) {
    return [...formats]
  }
  throw declarationError(
    `The formats of ${id} are not a list of extensions`,
    "Write them in lower case, with no dot: ['wav', 'mp3'].",
  )
}

async function hasContent(path: string): Promise<boolean> {
  const found = await stat(path).catch(() => undefined)
  return found?.isFile() === true && found.size > 0
}

function wrongResult(provider: BaseProvider, method: string, hint: string): AddonError {
  return new AddonError('E_HANDLER_FAILED', `${method}() of ${provider.id} gave no usable result`, {
    hint,
  })
}
