import type { CommandInfo } from '@addons/core/internal'
import {
  type Approve,
  commandReached,
  type PrepareOptions,
  type ToolCallOutcome,
} from '@addons/core/internal/turn'
import type { Tenant } from '../tenant/tenant.js'

/** What an adapter needs of a host or a tenant. */
export type Adaptable = Pick<Tenant, 'prepare' | 'runToolCall' | 'approvals'>

/** What an adapter offers to the model, and how its calls run. */
export interface AdapterOptions extends PrepareOptions {
  /** Decides destructive calls, in place of the host's `approve` and of the library's approval. */
  approve?: Approve
  /** The library asks the user before it calls a destructive tool, so the host asks only about calls that commands make. */
  approved?: boolean
  /** Cancels the commands, as does the library's own signal where it gives tools one. */
  signal?: AbortSignal
}

/** A command, with the way to run a model's call of it. `run` never throws. */
export interface BoundCommand extends CommandInfo {
  /** Whether this call would run a destructive command that is not always approved. For `run_command`, the input decides. */
  needsApproval(input: string | object): boolean
  /** `call` is what the library knows: its signal, and whether the user has said yes through it. */
  run(
    input: string | object,
    call?: { signal?: AbortSignal; approved?: boolean },
  ): Promise<ToolCallOutcome>
}

/** The system prompt after the hooks, unless it is empty, and the commands on offer. */
export async function bind(
  host: Adaptable,
  { approve, approved, signal, ...options }: AdapterOptions,
): Promise<{ system: string | undefined; commands: BoundCommand[] }> {
  const { system, commands: offered } = await host.prepare(options)

  const bindOne = (command: CommandInfo): BoundCommand => {
    const { name } = command
    const needsApproval = (input: string | object): boolean => {
      const reached = commandReached({ name, arguments: input }, offered)
      return reached?.effect === 'destructive' && !host.approvals.has(reached.name)
    }
    return {
      ...command,
      // Libraries write into the schemas that they are given.
      parameters: structuredClone(command.parameters),
      needsApproval,
      run: (input, call = {}) =>
        host.runToolCall(
          { name, arguments: input },
          {
            offered,
            ...(approve && { approve }),
            // The library did not ask about a command that has become destructive since.
            approved: call.approved || (approved && needsApproval(input)),
            signal:
              signal && call.signal
                ? AbortSignal.any([signal, call.signal])
                : (signal ?? call.signal),
          },
        ),
    }
  }
  return { system: system || undefined, commands: offered.map(bindOne) }
}
