import { AddonError, assertOneOf } from '@addons/core/internal'
import type { Passage } from '../retrieval/index.js'
import { runApp } from './apps.js'
import { embed, modelName, speak, transcribe } from './models.js'
import { selection, type Use } from './selection.js'
import { callTool, toolSchemas } from './tools.js'

const ACTIONS = { modelName, embed, speak, transcribe, toolSchemas, callTool, runApp, queryDataset }

/** It also ends a tool or an app that leads back to the add-on that uses it. */
const MOST_AT_ONCE = 256

/** What `@addons/plugin/dify` sends. */
export interface SelectorRequest {
  action: keyof typeof ACTIONS
  option: string
  args: object
}

/** Answers one request. `running` counts those in flight, by add-on. */
export async function serve(
  caller: Omit<Use, 'option'>,
  { action, option, args }: SelectorRequest,
  running: Map<string, number>,
): Promise<unknown> {
  assertOneOf("A selector's action", action, Object.keys(ACTIONS))
  const { addon } = caller
  const count = running.get(addon) ?? 0
  if (count >= MOST_AT_ONCE) {
    throw new AddonError(
      'E_TOO_LARGE',
      `${addon} has ${MOST_AT_ONCE} uses of its selectors under way`,
      {
        hint: 'Start fewer at once, and check that no chosen tool or app calls the add-on back.',
        addon,
      },
    )
  }
  running.set(addon, count + 1)
  try {
    return await ACTIONS[action]({ ...caller, option }, args as never)
  } finally {
    running.set(addon, (running.get(addon) ?? 1) - 1)
  }
}

async function queryDataset(
  use: Use,
  { text, k }: { text: string; k?: number },
): Promise<Passage[]> {
  const { value } = await selection(use, 'dataset-selector')
  const { queryIndex } = await import('../retrieval/index.js')
  return queryIndex(use.host, value, text, { k, signal: use.signal })
}
