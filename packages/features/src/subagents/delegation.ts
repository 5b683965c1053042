import {
  AddonError,
  type Call,
  COMMAND_POINT,
  type CommandData,
  isRecord,
  type JsonSchema,
  messageOf,
  type Reply,
} from '@addons/core/internal'
import type { AttachedContribution } from '@addons/core/internal/kernel'
import type { Tenant } from '@addons/host'
import pLimit from 'p-limit'
import { DELEGATED_SECONDS } from './delegated.js'
import type { SubagentInfo } from './list.js'
import { runSubagent } from './run.js'

interface Task {
  subagent: string
  prompt: string
}

const MOST_TASKS = 32
const AT_ONCE = 4

/** The commands `task` and `task_batch`, through which the model delegates. */
export function delegationCommands(
  tenant: Tenant,
  subagents: readonly SubagentInfo[],
): AttachedContribution[] {
  const task = objectOf({
    subagent: { type: 'string', enum: subagents.map(({ name }) => name) },
    prompt: { type: 'string', description: 'The whole task. It sees nothing of this chat.' },
  })
  const batch = objectOf({ tasks: { type: 'array', items: task, maxItems: MOST_TASKS } })
  const roster = subagents.map(({ name, description }) => `\n- ${name}: ${description}`).join('')
  return [
    command('task', `Hand a task to a subagent, and get its answer.${roster}`, task, (args, call) =>
      delegate(tenant, args, call),
    ),
    command(
      'task_batch',
      'Like task, for several independent tasks that run side by side.',
      batch,
      (args, call) => delegateAll(tenant, isRecord(args) ? args.tasks : undefined, call),
    ),
  ]
}

function objectOf(properties: Record<string, JsonSchema>): JsonSchema {
  return { type: 'object', properties, required: Object.keys(properties) } as JsonSchema
}

function command(
  name: string,
  description: string,
  parameters: JsonSchema,
  run: (args: unknown, call: Call) => Promise<unknown>,
): AttachedContribution {
  const data: CommandData = {
    name,
    description,
    parameters,
    effect: 'write',
    timeout: DELEGATED_SECONDS,
  }
  const handler = async (args: unknown, call: Call): Promise<Reply> => ({
    result: await run(args, call),
  })
  return { point: COMMAND_POINT, data, handler }
}

async function delegate(tenant: Tenant, task: unknown, { signal }: Call): Promise<string> {
  if (!isRecord(task) || typeof task.subagent !== 'string')
    throw wrongArguments('A task names no subagent')
  const { subagent, prompt } = task as unknown as Task
  return runSubagent(tenant, subagent, prompt, { signal })
}

/** One failure costs only its own answer. */
async function delegateAll(tenant: Tenant, tasks: unknown, call: Call): Promise<object[]> {
  if (!Array.isArray(tasks) || tasks.length === 0 || tasks.length > MOST_TASKS)
    throw wrongArguments(`"tasks" must be a list of 1 to ${MOST_TASKS} tasks`)
  let done = 0
  const outcomeOf = async (task: Task | undefined): Promise<object> => {
    call.signal.throwIfAborted()
    const outcome = await delegate(tenant, task, call).then(
      (answer) => ({ answer }),
      (error) => ({ error: tenant.redact(messageOf(error)) }),
    )
    call.progress(++done, tasks.length)
    return { subagent: task?.subagent, ...outcome }
  }
  return pLimit(AT_ONCE).map(tasks, outcomeOf)
}

function wrongArguments(message: string): AddonError {
  return new AddonError('E_ARGUMENTS_INVALID', message, {
    hint: 'Write each task as { "subagent": "<name>", "prompt": "<text>" }.',
  })
}
