import { AddonError, COMMAND_POINT, suggest } from '@addons/core/internal'
import {
  type Approve,
  enclosingTurn,
  type TurnOptions,
  type TurnResult,
} from '@addons/core/internal/turn'
import type { Tenant } from '@addons/host'
import { listSubagents, type SubagentInfo } from './list.js'

/** The id that `task` and `task_batch` belong to. */
export const DELEGATOR = '@subagents'

/** How one run goes. Inside a turn, what is left out is that turn's. */
export interface SubagentOptions {
  /** Cancels the run, which then throws `E_CANCELLED`. */
  signal?: AbortSignal
  /** For a subagent that names no model of its own. */
  model?: string
  /** Decides on its destructive calls. By default, the turn's, else the app's. */
  approve?: Approve
}

const MOST_NESTED = 3
// Depth cannot be followed through another process, so this is what bounds every loop.
const MOST_AT_ONCE = 256

const runsByTenant = new WeakMap<object, Set<AbortController>>()

/** Has a subagent do a task in a turn of its own, and gives its answer. Nothing is stored. */
export async function runSubagent(
  tenant: Tenant,
  name: string,
  prompt: string,
  options: SubagentOptions = {},
): Promise<string> {
  const subagent = findSubagent(tenant, name)
  const task = taskFor(subagent, prompt)
  const outer = enclosingTurn(tenant)
  const runs = runsByTenant.get(tenant.bus) ?? new Set()
  runsByTenant.set(tenant.bus, runs)
  assertRoom(subagent, outer?.depth ?? 0, runs.size)

  const run = new AbortController()
  const turn: TurnOptions = {
    internal: true,
    system: subagent.systemPrompt,
    only: allowedCommands(tenant, subagent),
    maxSteps: subagent.maxTurns,
    model: subagent.model || options.model || outer?.model,
    signal: AbortSignal.any([run.signal, options.signal ?? [], outer?.signal ?? []].flat()),
    ...(options.approve && { approve: options.approve }),
  }
  runs.add(run)
  const stopWatching = tenant.onChange(() => {
    if (!listSubagents(tenant).some(({ id }) => id === subagent.id)) run.abort()
  })
  try {
    return answerOf(subagent, await tenant.chat(task, turn).result())
  } finally {
    stopWatching()
    runs.delete(run)
  }
}

function findSubagent(tenant: Tenant, wanted: string): SubagentInfo {
  const all = listSubagents(tenant)
  const found = all.find(({ name, id }) => name === wanted || id === wanted)
  if (found) return found
  const names = all.map(({ name }) => name)
  throw new AddonError('E_SUBAGENT_UNKNOWN', `There is no subagent "${wanted}"`, {
    hint: suggest(String(wanted), names),
  })
}

function taskFor({ name, defaultPrompt }: SubagentInfo, prompt: unknown = ''): string {
  const task = typeof prompt === 'string' && (prompt.trim() ? prompt : defaultPrompt)
  if (task) return task
  throw new AddonError('E_ARGUMENTS_INVALID', `The subagent ${name} was given no task`, {
    hint: 'Give it a prompt, as text.',
  })
}

function assertRoom({ name }: SubagentInfo, depth: number, running: number): void {
  if (depth < MOST_NESTED && running < MOST_AT_ONCE) return
  const limit = depth < MOST_NESTED ? `run ${MOST_AT_ONCE} at once` : `nest ${MOST_NESTED} deep`
  throw new AddonError('E_SUBAGENT_LIMIT', `${name} was not run: subagents may only ${limit}`, {
    hint: 'Do the work without delegating. A command that a subagent calls may be running it again.',
  })
}

/** A bare name means the add-on's own command, whoever else has that name. None may delegate. */
function allowedCommands(tenant: Tenant, { addon, tools }: SubagentInfo): string[] {
  const declared = tenant.contributions(COMMAND_POINT)
  const own = new Set(declared.filter((item) => item.addon === addon).map(({ data }) => data.name))
  const delegating = tenant.commands().filter((command) => command.addon === DELEGATOR)
  return tools
    .map((tool) => (own.has(tool) ? `${addon}/${tool}` : tool))
    .filter((tool) => !tool.startsWith(`${DELEGATOR}/`))
    .filter((tool) => !delegating.some(({ name }) => name === tool))
}

function answerOf({ name, maxTurns }: SubagentInfo, result: TurnResult): string {
  const { reason, text, messages } = result
  if (reason === 'cancelled')
    throw new AddonError('E_CANCELLED', `The subagent ${name} was cancelled`)
  if (reason === 'length') return `${text}\n\n[Incomplete: cut short at the model's length limit.]`
  if (reason !== 'max-steps') return text
  // The model never read the results of its last calls, so they are part of what it found.
  const last = messages.findLastIndex(({ role }) => role === 'assistant')
  const found = messages.flatMap((message, index) => {
    if (message.role === 'assistant') return message.content || []
    return message.role === 'tool' && index > last ? `${message.name}: ${message.content}` : []
  })
  return [`[Incomplete: ${name} reached its limit of ${maxTurns} turns.]`, ...found].join('\n\n')
}
