import { allFeatures } from '@addons/features/all'
import type { Feature } from '@addons/host'
import { mcpServers } from '@addons/mcp/client'
import { devkitIfOn } from './devkit.js'

/** The features of every host that the command opens. Each must cost next to nothing until it is used. */
export function features(home?: string): Feature[] {
  return [mcpServers(), ...allFeatures(), ...(home === undefined ? [] : [devkitIfOn(home)])]
}
