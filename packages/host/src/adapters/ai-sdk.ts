import { APP } from '@addons/core/internal'
import {
  type JSONSchema7,
  jsonSchema,
  type ModelMessage,
  type StopCondition,
  stepCountIs,
  type Tool,
  type ToolSet,
} from 'ai'
import { type Adaptable, type AdapterOptions, type BoundCommand, bind } from './bind.js'

export type { Adaptable, AdapterOptions }

const MOST_STEPS = 20

/** Settings to spread into `generateText` or `streamText`. */
export interface AiSdkSettings {
  /** The system prompt after the add-ons' hooks, unless it is empty. */
  system: string | undefined
  /** One for each command on offer. */
  tools: ToolSet
  /** The SDK's own default stops before the model has seen any result. */
  stopWhen: StopCondition<ToolSet>
}

/** Gives the commands and prompt hooks of a host or a tenant to the AI SDK. */
export async function forAiSdk(
  host: Adaptable,
  options: AdapterOptions = {},
): Promise<AiSdkSettings> {
  const { system, commands } = await bind(host, options)
  const tools = Object.fromEntries(
    commands.map((command) => [command.name, toTool(command, !options.approve)]),
  )
  return { system, tools, stopWhen: stepCountIs(MOST_STEPS) }
}

function toTool(command: BoundCommand, sdkApproves: boolean): Tool<object, string> {
  const asks = sdkApproves && command.effect === 'destructive'
  return {
    description: command.description,
    inputSchema: jsonSchema(command.parameters as JSONSchema7),
    // The host's own `run_command` is only as destructive as the command that it is given.
    needsApproval:
      sdkApproves && command.addon === APP
        ? command.needsApproval
        : asks && command.needsApproval({}),
    async execute(input, { abortSignal, messages, toolCallId }) {
      const approved = asks && isApproved(toolCallId, messages)
      const { text, isError, error } = await command.run(input, { signal: abortSignal, approved })
      if (isError) throw new Error(text, { cause: error })
      return text
    },
  }
}

// Code that wraps tools can call `execute` itself, so being called is no proof of approval.
function isApproved(toolCallId: string, messages: ModelMessage[]): boolean {
  const last = messages.at(-1)
  if (last?.role !== 'tool') return false
  const granted = last.content.flatMap((part) =>
    part.type === 'tool-approval-response' && part.approved ? [part.approvalId] : [],
  )
  return messages.some(
    ({ content }) =>
      Array.isArray(content) &&
      content.some(
        (part) =>
          part.type === 'tool-approval-request' &&
          part.toolCallId === toolCallId &&
          granted.includes(part.approvalId),
      ),
  )
}
