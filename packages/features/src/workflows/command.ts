import { type Call, COMMAND_POINT, type CommandData, type Reply } from '@addons/core'
import { enclosingTurn } from '@addons/core/turn'
import type { Attachment, Tenant } from '@addons/host'
import { runWorkflow } from './api.js'
import { fullName } from './catalog.js'
import { failureOf } from './outcome.js'
import type { Workflow } from './types.js'

const MOST_DESCRIBED = 50
// Steps have their own limits.
const TIMEOUT_SECONDS = 24 * 60 * 60

/** What the model is told of `run_workflow`. */
export function describeCommand(workflows: readonly Workflow[]): CommandData {
  const described = workflows.slice(0, MOST_DESCRIBED)
  const lines = described.map((workflow) => {
    const isShared = workflows.some((other) => other !== workflow && other.name === workflow.name)
    const inputs = workflow.inputs.map(({ name, required }) => (required ? name : `${name}?`))
    const summary = workflow.description.replace(/\s+/g, ' ').slice(0, 200)
    return `- ${isShared ? fullName(workflow) : workflow.name}(${inputs.join(', ')}) ${summary}`
  })
  const more = workflows.length - described.length
  if (more > 0) lines.push(`- and ${more} more, which the user may name`)
  return {
    name: 'run_workflow',
    description: `Run a workflow and get its output. The workflows, with their inputs:\n${lines.join('\n')}`,
    effect: 'write',
    timeout: TIMEOUT_SECONDS,
    parameters: {
      type: 'object',
      properties: {
        name: { type: 'string', description: 'The name of the workflow' },
        inputs: { type: 'object', description: 'Its inputs, by name', additionalProperties: true },
      },
      required: ['name'],
    },
  }
}

/** The command. It takes no decisions, so a model cannot pass a gate. */
export function commandOf(tenant: Tenant, data: CommandData): Attachment {
  const handler = async (
    { name, inputs }: { name: string; inputs?: Record<string, unknown> },
    { signal, progress }: Call,
  ): Promise<Reply> => {
    // Outside a turn there is no telling whose approval the caller goes by.
    const approve = enclosingTurn(tenant) ? undefined : (): boolean => false
    const run = await runWorkflow(tenant, name, inputs ?? {}, {
      signal,
      approve,
      onStep: (id, { status }) => progress(`${id}: ${status}`),
    })
    const failure = failureOf(run)
    if (failure) throw failure
    return { result: run.output }
  }
  return { contributions: [{ point: COMMAND_POINT, data, handler }] }
}
