import {
  AddonError,
  type Call,
  COMMAND_POINT,
  type CommandData,
  isRecord,
  type JsonSchema,
  messageOf,
  type Reply,
} from '@addons/core'
import type { AttachedContribution } from '@addons/core/kernel'
import { enclosingTurn } from '@addons/core/turn'
import type { Tenant } from '@addons/host'
import type { SubagentInfo } from './list.js'
import { runSubagent } from './run.js'

interface Task {
  subagent: string
  prompt: string
}

const MOST_TASKS = 32
const AT_ONCE = 4
// Each request and call of a subagent has its own limit, and a person may be slow to approve.
const DAY_SECONDS = 24 * 60 * 60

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
  const data: CommandData = { name, description, parameters, effect: 'write', timeout: DAY_SECONDS }
  const handler = async (args: unknown, call: Call): Promise<Reply> => ({
    result: await run(args, call),
  })
  return { point: COMMAND_POINT, data, handler }
}

async function delegate(tenant: Tenant, task: unknown, { signal }: Call): Promise<string> {
  if (!isRecord(task) || typeof task.subagent !== 'string')
    throw wrongArguments('A task names no subagent')
  const { subagent, prompt } = task as unknown as Task
  // Outside a turn there is no telling whose approval the caller goes by.
  const approve = enclosingTurn(tenant) ? undefined : (): boolean => false
  return runSubagent(tenant, subagent, prompt, { signal, approve })
}

/** One failure costs only its own answer. */
async function delegateAll(tenant: Tenant, tasks: unknown, call: Call): Promise<object[]> {
  if (!Array.isArray(tasks) || tasks.length === 0 || tasks.length > MOST_TASKS)
    throw wrongArguments(`"tasks" must be a list of 1 to ${MOST_TASKS} tasks`)
  const outcomes: object[] = []
  const queue = tasks.entries()
  let done = 0
  const work = async (): Promise<void> => {
    for (const [index, task] of queue) {
      call.signal.throwIfAborted()
      outcomes[index] = await delegate(tenant, task, call).then(
        (answer) => ({ subagent: task.subagent, answer }),
        (error) => ({ subagent: task?.subagent, error: tenant.redact(messageOf(error)) }),
      )
      call.progress(++done, tasks.length)
    }
  }
  await Promise.all(Array.from({ length: AT_ONCE }, work))
  return outcomes
}

function wrongArguments(message: string): AddonError {
  return new AddonError('E_ARGUMENTS_INVALID', message, {
    hint: 'Write each task as { "subagent": "<name>", "prompt": "<text>" }.',
  })
}
