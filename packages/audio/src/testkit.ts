import type { AddonSource } from '@addons/core/internal'
import { createKit, type Kit, type KitOptions } from '@addons/core/testkit'
import type { AudioHost, AudioOptions } from './choose.js'
import { audioInputKind, audioOutputKind } from './kind.js'
import { type SpeakOptions, speak } from './speak.js'
import { transcribe } from './transcribe.js'

export {
  type ContractCase,
  checkContract,
  type Kit,
  type KitOptions,
} from '@addons/core/internal/testkit'
export { type AudioSample, audioInputContract, audioOutputContract } from './contract.js'

/** A kit with a speech-to-text provider in it. */
export interface AudioInputKit extends Kit {
  /** The text in a recording. */
  transcribe(path: string, options?: AudioOptions): Promise<string>
}

/** A kit with a text-to-speech provider in it. */
export interface AudioOutputKit extends Kit {
  /** The path of the speech, or undefined if the provider has played it. */
  speak(text: string, options?: SpeakOptions): Promise<string | undefined>
}

/** Runs a speech-to-text provider in the real kernel. Close the kit afterwards. */
export async function testAudioInput(
  source: AddonSource,
  options?: KitOptions,
): Promise<AudioInputKit> {
  const kit = await createKit(audioInputKind, source, options)
  return Object.assign(kit, {
    transcribe: async (path: string, use?: AudioOptions) =>
      (await transcribe(hostOf(kit, audioInputKind.type), path, use)).text,
  })
}

/** Runs a text-to-speech provider in the real kernel. Close the kit afterwards. */
export async function testAudioOutput(
  source: AddonSource,
  options?: KitOptions,
): Promise<AudioOutputKit> {
  const kit = await createKit(audioOutputKind, source, options)
  return Object.assign(kit, {
    speak: async (text: string, use?: SpeakOptions) =>
      (await speak(hostOf(kit, audioOutputKind.type), text, use)).path,
  })
}

/** A host whose chosen provider is the one under test. */
function hostOf({ kernel }: Kit, ownPoint: string): AudioHost {
  return {
    contributions: (point) => kernel.contributions(point),
    settings: { get: async () => kernel.contributions<{ name: string }>(ownPoint)[0]?.data.name },
  }
}
