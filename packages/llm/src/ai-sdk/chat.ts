import { type Json, type ModelPart, type ModelRequest, plain, type ToolCall } from '@addons/core'
import type {
  LanguageModelV3,
  LanguageModelV3CallOptions,
  LanguageModelV3ReasoningPart,
  LanguageModelV3StreamPart,
} from '@ai-sdk/provider'
import type { BaseLLM } from '../base-llm.js'
import { streamFailure } from '../failures.js'
import { remoteToolsOf } from '../remote-tools.js'
import { send } from '../retry.js'
import { callOptionsOf } from './arguments.js'
import { type Carried, toPrompt } from './prompt.js'

/** Sends one request to an AI SDK model, and streams its answer. */
export async function* streamAiSdk(
  provider: BaseLLM,
  made: LanguageModelV3,
  { model, messages, tools: own }: ModelRequest,
  signal?: AbortSignal,
): AsyncGenerator<ModelPart> {
  const tools = [
    ...own.map(({ parameters, ...tool }) => ({
      type: 'function',
      ...tool,
      inputSchema: parameters,
    })),
    ...remoteToolsOf(provider, model),
  ]
  const options: LanguageModelV3CallOptions = {
    ...callOptionsOf(provider, model, 'chat'),
    prompt: toPrompt(messages),
    ...(tools.length > 0 && { tools: tools as LanguageModelV3CallOptions['tools'] }),
    abortSignal: signal,
  }
  const target = { provider, model: model.id }
  const { stream } = await send(() => made.doStream(options), target, signal)
  try {
    yield* readAnswer(stream)
  } catch (error) {
    throw streamFailure(error, target)
  }
}

async function* readAnswer(
  stream: AsyncIterable<LanguageModelV3StreamPart>,
): AsyncGenerator<ModelPart> {
  const thoughts = new Map<string, LanguageModelV3ReasoningPart>()
  const calls: ToolCall[] = []
  let finish: ModelPart | undefined
  for await (const part of stream) {
    switch (part.type) {
      case 'error':
        throw part.error
      case 'text-delta':
        if (part.delta) yield { type: 'text', text: part.delta }
        break
      case 'reasoning-start':
      case 'reasoning-delta':
      case 'reasoning-end': {
        const text = 'delta' in part ? part.delta : ''
        const thought = thoughts.get(part.id) ?? { type: 'reasoning', text: '' }
        thought.text += text
        thought.providerOptions = part.providerMetadata ?? thought.providerOptions
        thoughts.set(part.id, thought)
        if (text) yield { type: 'reasoning', text }
        break
      }
      case 'tool-call': {
        // The provider has run a remote tool itself.
        if (part.providerExecuted) break
        const carried: Carried = { providerOptions: part.providerMetadata }
        if (thoughts.size > 0) carried.reasoning = [...thoughts.values()]
        thoughts.clear()
        const call: ToolCall = { id: part.toolCallId, name: part.toolName, arguments: part.input }
        if (carried.reasoning || carried.providerOptions) call.extra = plain(carried) as Json
        calls.push(call)
        break
      }
      case 'finish':
        finish = toFinish(part)
    }
  }
  if (!finish) throw new Error('it ended before the model had finished')
  for (const call of calls) yield { type: 'tool-call', call }
  yield finish
}

/** Providers make up a finish, with no reason of the server's, for a stream that broke off. */
function toFinish({
  finishReason: { unified, raw },
  usage,
}: Extract<LanguageModelV3StreamPart, { type: 'finish' }>): ModelPart | undefined {
  if (unified === 'error' || (unified === 'other' && !raw)) return undefined
  const [inputTokens, outputTokens = 0] = [usage.inputTokens.total, usage.outputTokens.total]
  return {
    type: 'finish',
    reason: unified.replace('-', '_'),
    ...(inputTokens !== undefined && { usage: { inputTokens, outputTokens } }),
  }
}
