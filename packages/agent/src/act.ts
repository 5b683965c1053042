import { askHost, type BaseAddon } from '@addons/core'
import { AGENT_SERVICE, type AgentActions, type AgentRequest } from '@addons/core/internal/turn'

/** Asks the host's side of a run to do something. */
export type Act = <Name extends keyof AgentActions>(
  action: Name,
  args: Parameters<AgentActions[Name]>[0],
) => ReturnType<AgentActions[Name]>

export function actsFor(agent: BaseAddon, run: string): Act {
  return (action, args) =>
    askHost(agent, AGENT_SERVICE, { run, action, args } satisfies AgentRequest) as never
}
