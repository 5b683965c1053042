import type { ModelPart, ModelRequest, Usage } from '@addons/core/internal'
import type { BaseTool, LLM } from '@llamaindex/core/llms'
import { withSignal } from '../cancellable.js'
import { assertNotFailed, requestFailure, streamFailure } from '../failures.js'
import type { Chunk } from '../openai/chunks.js'
import type { Provider } from '../provider.js'
import { type CarriedCall, fromLlamaCall, type ToolOptions, toLlamaMessage } from './messages.js'

/** Sends one request to a LlamaIndex LLM, which makes its own retries, and streams its answer. */
export async function* streamLlama(
  provider: Provider,
  llm: LLM,
  request: ModelRequest,
  signal?: AbortSignal,
): AsyncGenerator<ModelPart> {
  const tools = request.tools.map((metadata) => ({ metadata }) as BaseTool)
  if (tools.length > 0 && !('supportToolCall' in llm)) {
    provider.log(
      `${request.model.id} may not see commands, since it is no ToolCallLLM. Turn off the app's setting "native_tools".`,
    )
  }
  // A call is sent again and again as it grows, so the last of each id is the whole.
  const calls = new Map<string, CarriedCall>()
  let reason: string | undefined
  let usage: Usage | undefined
  let begun = false
  try {
    const messages = request.messages.map(toLlamaMessage)
    const chunks = await withSignal(signal, () =>
      llm.chat({ messages, stream: true, ...(tools.length > 0 && { tools }) }),
    )
    for await (const { delta, options, raw } of chunks) {
      signal?.throwIfAborted()
      begun = true
      for (const call of (options as ToolOptions | undefined)?.toolCall ?? []) {
        calls.set(call.id || `#${calls.size}`, call)
      }
      // LlamaIndex has no place for these two, but most of its classes pass on OpenAI's chunks.
      const { choices, usage: counted } = (raw ?? {}) as Chunk
      reason = choices?.[0]?.finish_reason || reason
      assertNotFailed(reason, choices?.[0]?.error)
      if (counted?.prompt_tokens != null) {
        usage = { inputTokens: counted.prompt_tokens, outputTokens: counted.completion_tokens ?? 0 }
      }
      if (delta) yield { type: 'text', text: delta }
    }
  } catch (error) {
    throw (begun ? streamFailure : requestFailure)(error, { provider, model: request.model.id })
  }
  for (const call of calls.values()) yield { type: 'tool-call', call: fromLlamaCall(call) }
  const extra = [...calls.values()][0]?.messageExtra
  yield { type: 'finish', reason: reason ?? (calls.size > 0 ? 'tool_calls' : 'stop'), usage, extra }
}
