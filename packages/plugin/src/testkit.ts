import type { AddonSource } from '@addons/core'
import { createKit, type Kit, type KitOptions } from '@addons/core/testkit'
import { pluginKind } from './kind.js'

export type { Kit, KitOptions, PlayedTurn, PlayOptions, Step } from '@addons/core/testkit'

/**
 * Runs a plugin in the real kernel, in memory and under any test runner. Close the kit when the test
 * ends: that is when it fails a plugin that has left something behind.
 */
export function testPlugin(plugin: AddonSource, options?: KitOptions): Promise<Kit> {
  return createKit(pluginKind, plugin, options)
}
