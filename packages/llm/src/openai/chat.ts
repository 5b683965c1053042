import type { ModelPart, ModelRequest, Usage } from '@addons/core'
import type { BaseLLM } from '../base-llm.js'
import { streamFailure } from '../failures.js'
import { remoteToolsOf } from '../remote-tools.js'
import { send } from '../retry.js'
import { CallJoiner } from './calls.js'
import { type Delta, DONE, readChunks } from './chunks.js'
import { toBody } from './messages.js'

/** Sends one request to a server that speaks chat completions, and streams its answer. */
export async function* streamChat(
  provider: BaseLLM,
  request: ModelRequest,
  signal?: AbortSignal,
): AsyncGenerator<ModelPart> {
  const client = await provider.getClient(request.model)
  const target = { provider, model: request.model.id, origin: new URL(client.baseURL).origin }
  const body = {
    ...provider.parseArgs(request.model),
    ...toBody(request, remoteToolsOf(provider, request.model)),
  }
  const response = await send(
    () => client.chat.completions.create(body, { signal, maxRetries: 0 }).asResponse(),
    target,
    signal,
  )
  try {
    yield* readAnswer(response)
  } catch (error) {
    throw streamFailure(error, target)
  }
}

async function* readAnswer(response: Response): AsyncGenerator<ModelPart> {
  const joiner = new CallJoiner()
  let answered = false
  let reason: string | undefined
  let usage: Usage | undefined
  for await (const chunk of readChunks(response)) {
    if (chunk === DONE) {
      if (answered) reason ??= 'stop'
      continue
    }
    if (chunk.error) throw chunk.error
    if (chunk.usage) {
      const { prompt_tokens, completion_tokens } = chunk.usage
      usage = { inputTokens: prompt_tokens ?? 0, outputTokens: completion_tokens ?? 0 }
    }
    const choice = chunk.choices?.[0]
    if (!choice) continue
    answered = true
    reason = choice.finish_reason || reason
    const delta = choice.delta ?? choice.message ?? {}
    yield* textsOf(delta)
    for (const [index, piece] of (delta.tool_calls ?? []).entries()) {
      joiner.add(choice.delta ? piece : { ...piece, index })
    }
  }
  if (!reason) throw new Error('it ended before the model had finished')
  for (const call of joiner.calls) yield { type: 'tool-call', call }
  yield { type: 'finish', reason, usage }
}

function* textsOf({ content, refusal, reasoning, reasoning_content }: Delta): Generator<ModelPart> {
  const thought = reasoning_content || reasoning
  if (thought && typeof thought === 'string') yield { type: 'reasoning', text: thought }
  const text = Array.isArray(content)
    ? content.map((part) => part.text ?? '').join('')
    : content || refusal
  if (text) yield { type: 'text', text }
}
