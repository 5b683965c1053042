import type { AddonSource } from '@addons/core/internal'
import {
  createKit,
  type Kit,
  type KitOptions,
  type PlayedTurn,
  type Step,
} from '@addons/core/internal/testkit'
import { agentKind } from './kind.js'
import {
  type AgentPlayOptions,
  offerCommands,
  playAgent,
  type TestCommand,
} from './testing/play.js'

export { checkContract, type Kit, type PlayedTurn, type Step } from '@addons/core/internal/testkit'
export { type AgentSample, agentContract } from './testing/contract.js'
export type { AgentPlayOptions, TestCommand } from './testing/play.js'

/** How to set up an agent for a test. */
export interface AgentKitOptions extends KitOptions {
  /** The commands that the model may call, by name. */
  commands?: Record<string, TestCommand>
}

/** A kit that can play its agent. */
export interface AgentKit extends Kit {
  /** Has the agent answer `input`, while the model gives the answers in `steps`. */
  run(input: string, steps: readonly Step[], options?: AgentPlayOptions): Promise<PlayedTurn>
}

/** Runs an agent in the real kernel and turn, against a scripted model. Close the kit afterwards. */
export async function testAgent(
  source: AddonSource,
  { commands, ...options }: AgentKitOptions = {},
): Promise<AgentKit> {
  const kit = await createKit(agentKind, source, options)
  if (commands) await offerCommands(kit, commands)
  const run: AgentKit['run'] = (...args) => playAgent(kit, ...args)
  return Object.assign(kit, { run })
}
