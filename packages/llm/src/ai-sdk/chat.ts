import type { ModelPart, ModelRequest } from '@addons/core/internal'
import type {
  LanguageModelV3,
  LanguageModelV3CallOptions,
  LanguageModelV3FinishReason,
} from '@ai-sdk/provider'
import { type Recalled, recall } from '../carried.js'
import { streamFailure } from '../failures.js'
import type { Provider } from '../provider.js'
import { remoteToolsOf } from '../remote-tools.js'
import { send } from '../retry.js'
import { Answer } from './answer.js'
import { callOptionsOf } from './arguments.js'
import type { AiSdkModel } from './models.js'
import { type Content, toPrompt } from './prompt.js'

const MOST_PAUSES = 10

/** Asks an AI SDK model for one answer, and streams it. */
export async function* streamAiSdk(
  provider: Provider,
  made: AiSdkModel,
  request: ModelRequest,
  signal?: AbortSignal,
  refusal?: string,
): AsyncGenerator<ModelPart> {
  const { model } = request
  const remoteTools = remoteToolsOf(provider, model)
  const tools = [
    ...request.tools.map(({ parameters, ...tool }) => ({
      type: 'function',
      ...tool,
      inputSchema: parameters,
    })),
    ...remoteTools,
  ]
  const options = {
    ...callOptionsOf(provider, model, 'chat', made),
    ...(tools.length > 0 && { tools: tools as LanguageModelV3CallOptions['tools'] }),
    abortSignal: signal,
  }
  const base = provider.hasConfig('api_base') ? provider.getModelConfig(model, 'api_base') : ''
  const server = `${made.provider} ${base}`
  const history = recall<Content>(request, { server, remoteTools, afresh: !!refusal })
  const target = { provider, model: model.id }
  const answer = new Answer()

  async function* ask(): AsyncGenerator<ModelPart, LanguageModelV3FinishReason> {
    const { text: content, content: carried } = answer
    const sofar: Recalled<Content> = { role: 'assistant', content, carried, intact: true }
    const prompt = toPrompt([...history.messages, ...(carried.length > 0 ? [sofar] : [])], made)
    // What is used here is the same in both versions, but for files, which `toPrompt` tells apart.
    const start = () => (made as LanguageModelV3).doStream({ ...options, prompt })
    const { stream } = await send(start, target, signal)
    try {
      return yield* answer.read(stream)
    } catch (error) {
      throw streamFailure(error, target)
    }
  }

  // Claude pauses a long run of remote tools, and goes on when it is sent what it has said.
  let reason = yield* ask()
  for (let pauses = 1; reason.raw === 'pause_turn' && answer.calls.length === 0; pauses++) {
    if (pauses > MOST_PAUSES) throw streamFailure(`the model paused ${pauses} times`, target)
    reason = yield* ask()
  }
  for (const call of answer.calls) yield { type: 'tool-call', call }
  const plain = answer.content.every(({ part }) => part.type === 'text' && !part.providerOptions)
  yield {
    type: 'finish',
    reason: reason.unified.replace('-', '_'),
    usage: answer.usage,
    extra: history.stamp(plain ? undefined : answer.content, answer.calls),
  }
}
