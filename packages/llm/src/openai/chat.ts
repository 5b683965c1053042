import type { ModelPart, ModelRequest, Usage } from '@addons/core/internal'
import type { History } from '../carried.js'
import { assertNotFailed, streamFailure } from '../failures.js'
import type { Provider } from '../provider.js'
import { send } from '../retry.js'
import { CallJoiner } from './calls.js'
import { type Chunk, type Delta, DONE, readEvents } from './chunks.js'
import { toBody } from './messages.js'
import { type Carried, gatherReasoning, placeholders } from './reasoning.js'
import { openSession } from './session.js'

/** Sends one request to a server that speaks chat completions, and streams its answer. */
export async function* streamChat(
  provider: Provider,
  request: ModelRequest,
  signal?: AbortSignal,
  refusal?: string,
): AsyncGenerator<ModelPart> {
  const session = await openSession<Carried>(provider, request, 'chat', !!refusal)
  const { client, target, remoteTools, history } = session
  const missing = placeholders(request.model, history.messages, refusal)
  const body = {
    ...provider.parseArgs(request.model),
    ...toBody(request, history.messages, remoteTools, missing),
  }
  const response = await send(
    () => client.chat.completions.create(body, { signal, maxRetries: 0 }).asResponse(),
    target,
    signal,
  )
  // An answer without reasoning then still shows that the server wants the field.
  const carried = refusal && missing.reasoning_content ? { reasoning_content: '' } : {}
  try {
    yield* readAnswer(readEvents<Chunk>(response), history, carried)
  } catch (error) {
    throw streamFailure(error, target)
  }
}

async function* readAnswer(
  chunks: AsyncIterable<Chunk | typeof DONE>,
  history: History<Carried>,
  carried: Carried,
): AsyncGenerator<ModelPart> {
  const joiner = new CallJoiner()
  let answered = false
  let reason: string | undefined
  let usage: Usage | undefined
  for await (const chunk of chunks) {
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
    assertNotFailed(reason, choice.error)
    const delta = choice.delta ?? choice.message ?? {}
    gatherReasoning(carried, delta)
    yield* textsOf(delta)
    for (const [index, piece] of (delta.tool_calls ?? []).entries()) {
      joiner.add(choice.delta ? piece : { ...piece, index })
    }
  }
  if (!reason) throw new Error('it ended before the model had finished')
  const { calls, attached } = joiner
  for (const call of calls) yield { type: 'tool-call', call }
  if (attached.size > 0) carried.extra_content = calls.map((call) => attached.get(call) ?? null)
  const extra = history.stamp(Object.keys(carried).length > 0 ? carried : undefined, calls)
  yield { type: 'finish', reason, usage, extra }
}

function* textsOf({ content, refusal, reasoning, reasoning_content }: Delta): Generator<ModelPart> {
  const thought = reasoning_content || reasoning
  if (thought && typeof thought === 'string') yield { type: 'reasoning', text: thought }
  const text = Array.isArray(content)
    ? content.map((part) => part.text ?? '').join('')
    : content || refusal
  if (text) yield { type: 'text', text }
}
