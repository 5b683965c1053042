import {
  AGENT_POINT,
  type AgentChoice,
  type AgentData,
  type Turn,
} from '@addons/core/internal/turn'
import type { ChatOptions, Host } from '@addons/host'

/** An agent that can be run. */
export interface AgentInfo extends Omit<AgentData, 'name' | 'label'> {
  /** What `runAgent` takes. */
  id: string
  /** What people are shown. */
  name: string
  /** The add-on that holds it, and its settings. */
  addon: string
}

/** How an agent's turn runs. `maxSteps` bounds all its inner turns together. */
export type AgentOptions = Omit<ChatOptions, 'agent'> & Pick<AgentChoice, 'preset'>

/** The enabled agents. It runs none of them. */
export function listAgents(host: Pick<Host, 'contributions'>): AgentInfo[] {
  const agents = new Map<string, AgentInfo>()
  // Of two with one id the later runs, so it is the one that is listed.
  for (const { addon, data } of host.contributions(AGENT_POINT)) {
    const { name: id, label: name, ...rest } = structuredClone(data)
    agents.set(id, { id, name, addon, ...rest })
  }
  return [...agents.values()]
}

/** Has an agent answer a message. It is a turn like those of `host.chat`, and needs no feature. */
export function runAgent(
  host: Pick<Host, 'chat'>,
  id: string,
  message: string,
  { preset, ...options }: AgentOptions = {},
): Turn {
  return host.chat(message, { ...options, agent: { id, preset } })
}
