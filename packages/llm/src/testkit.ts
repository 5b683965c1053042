import type { AddonSource } from '@addons/core'
import { createKit, type Kit, type KitOptions } from '@addons/core/testkit'
import { llmKind } from './kind.js'

export type { Kit, KitOptions } from '@addons/core/testkit'

/** Runs a provider in the real kernel, in memory and under any test runner. Close the kit afterwards. */
export function testLLM(provider: AddonSource, options?: KitOptions): Promise<Kit> {
  return createKit(llmKind, provider, options)
}
