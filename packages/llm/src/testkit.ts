import type { AddonSource } from '@addons/core/internal'
import { createKit, type Kit, type KitOptions } from '@addons/core/testkit'
import { llmKind } from './kind.js'
import { helpersFor, type LLMHelpers } from './testing/helpers.js'

export { checkContract, type Kit, type KitOptions } from '@addons/core/testkit'
export { type LLMSample, llmContract } from './testing/contract.js'
export type { LLMHelpers, Question } from './testing/helpers.js'

/** A kit with ways to use a model provider. */
export type LLMKit = Kit & LLMHelpers

/** Runs a provider in the real kernel, in memory and under any test runner. Close the kit afterwards. */
export async function testLLM(provider: AddonSource, options?: KitOptions): Promise<LLMKit> {
  const kit = await createKit(llmKind, provider, options)
  return Object.assign(kit, helpersFor(kit))
}
