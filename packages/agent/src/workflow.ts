import {
  type CommandInfo,
  declarationError,
  type Message,
  type ModelPart,
  type ModelRequest,
  messageOf,
  missingPackage,
  type ToolCall,
  type ToolDefinition,
} from '@addons/core/internal'
import { parseArguments, parseModel } from '@addons/core/internal/turn'
import type { BaseTool, MessageContent } from '@llamaindex/core/llms'
import { extractText } from '@llamaindex/core/utils'
import type { Act } from './act.js'
import type { BaseAgent } from './base-agent.js'
import { dialogueOf } from './prompts.js'
import type { AgentContext, WorkflowContext } from './types.js'

/** Runs the workflow of `getAgent`. The host makes its requests and its calls. */
export async function runWorkflow(
  agent: BaseAgent,
  context: AgentContext,
  act: Act,
): Promise<string> {
  const { toLlamaLLM } = await importBridge()
  const { system, commands } = await act('prepare', { system: context.systemPrompt })
  let fail: (error: unknown) => void
  const failure = new Promise<never>((_resolve, reject) => {
    fail = reject
  })
  // An error within a workflow is an unhandled rejection, so it fails the run and not the step.
  const contained = <T>(work: Promise<T>): Promise<T> =>
    new Promise((resolve) => void work.then(resolve, fail))
  const llmFor: WorkflowContext['llmFor'] = (model) =>
    toLlamaLLM(
      async function* (request) {
        yield* await contained(ask(act, request, model))
      },
      parseModel(model.includes('/') ? model : context.model),
    )
  const tools = commands.map((command) => toLlamaTool(command, act))
  const systemPrompt = agent.appendSecurityRule(system)
  const given = { ...context, systemPrompt, llm: llmFor(context.model), llmFor, tools }
  return Promise.race([failure, complete(agent, given)])
}

/** An optional peer, since an agent that only has run() needs none. Within `try`, a bundler lets it be missing. */
async function importBridge(): Promise<typeof import('@addons/llm/llamaindex')> {
  try {
    return await import('@addons/llm/llamaindex')
  } catch (cause) {
    throw missingPackage('A LlamaIndex workflow', '@addons/llm', cause)
  }
}

async function complete(agent: BaseAgent, context: WorkflowContext): Promise<string> {
  const workflow = await agent.getAgent(context)
  if (typeof workflow?.run !== 'function') {
    throw declarationError(
      `getAgent() of ${agent.id} gave no workflow`,
      'Return what agent() or multiAgent() of @llamaindex/workflow gives.',
    )
  }
  const { data } = await workflow.run(context.input, { chatHistory: dialogueOf(context.history) })
  return extractText(data.result as MessageContent)
}

/** One answer that the workflow can use. It would break on a call that has a fault, or misread it. */
async function ask(act: Act, request: ModelRequest, model: string): Promise<ModelPart[]> {
  const { messages, tools } = request
  const { text, calls, reason, usage } = await act('ask', { model, messages, tools })
  const fault = calls.map((call) => faultOf(call, tools)).find(Boolean)
  if (fault) {
    const correction: Message = { role: 'user', content: `None of your calls ran. ${fault}` }
    return ask(act, { ...request, messages: [...messages, correction] }, model)
  }
  const made = calls.map((call): ModelPart => {
    return { type: 'tool-call', call: { ...call, id: call.id || crypto.randomUUID() } }
  })
  return [{ type: 'text', text }, ...made, { type: 'finish', reason, usage }]
}

function faultOf(call: ToolCall, tools: ToolDefinition[]): string | undefined {
  const names = tools.map(({ name }) => name)
  if (!names.includes(call.name)) {
    return `There is no command "${call.name}". The commands are: ${names.join(', ') || 'none'}.`
  }
  try {
    parseArguments(call.arguments)
  } catch (error) {
    return `${call.name}: ${messageOf(error)}`
  }
  return undefined
}

function toLlamaTool({ name, description, parameters }: CommandInfo, act: Act): BaseTool {
  return {
    metadata: { name, description, parameters: parameters as never },
    async call(args: unknown) {
      const { text, isError } = await act('call', { name, arguments: JSON.stringify(args ?? {}) })
      if (isError) throw new Error(text)
      return text
    },
  }
}
