import { type Call, COMMAND_POINT, type CommandData, type Reply } from '@addons/core/internal'
import type { Attachment, Tenant } from '@addons/host'
import { DELEGATED_SECONDS } from '../subagents/delegated.js'
import { runWorkflow } from './api.js'
import { fullName } from './catalog.js'
import { failureOf } from './outcome.js'
import type { Workflow } from './types.js'

const MOST_DESCRIBED = 50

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
    timeout: DELEGATED_SECONDS,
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
    const run = await runWorkflow(tenant, name, inputs ?? {}, {
      signal,
      onStep: (id, { status }) => progress(`${id}: ${status}`),
    })
    const failure = failureOf(run)
    if (failure) throw failure
    return { result: run.output }
  }
  return { contributions: [{ point: COMMAND_POINT, data, handler }] }
}
