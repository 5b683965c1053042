import {
  AddonError,
  type JsonSchema,
  type ModelItem,
  type ModelPart,
  type ModelRequest,
  type ToolCall,
} from '@addons/core/internal'
import {
  type ChatResponse,
  type ChatResponseChunk,
  type LLMChatParamsNonStreaming,
  type LLMChatParamsStreaming,
  type LLMMetadata,
  ToolCallLLM,
} from '@llamaindex/core/llms'
import { fromLlamaMessages, textOf, toLlamaCalls } from './messages.js'

/** Sends one request to a model, and streams its answer. */
export type Ask = (request: ModelRequest, signal?: AbortSignal) => AsyncIterable<ModelPart>

// LlamaIndex cuts history and sources to fit this. A server with less room says so.
const CONTEXT_WINDOW = 128_000

class BridgedLLM extends ToolCallLLM {
  readonly supportToolCall = true
  readonly metadata: LLMMetadata
  readonly #ask: Ask
  readonly #model: ModelItem

  constructor(ask: Ask, model: ModelItem) {
    super()
    this.#ask = ask
    this.#model = model
    this.metadata = {
      model: model.id,
      temperature: 1,
      topP: 1,
      contextWindow: CONTEXT_WINDOW,
      tokenizer: undefined,
      structuredOutput: false,
    }
  }

  chat(params: LLMChatParamsStreaming): Promise<AsyncIterable<ChatResponseChunk>>
  chat(params: LLMChatParamsNonStreaming): Promise<ChatResponse>
  async chat(
    params: LLMChatParamsStreaming | LLMChatParamsNonStreaming,
  ): Promise<AsyncIterable<ChatResponseChunk> | ChatResponse> {
    if (params.responseFormat) {
      throw new AddonError('E_MODEL_FAILED', 'chat() cannot honour a responseFormat', {
        hint: 'Pass a zod schema as the responseFormat of exec().',
      })
    }
    const tools = (params.tools ?? []).map(({ metadata: { name, description, parameters } }) => ({
      name,
      description,
      parameters: (parameters ?? { type: 'object', properties: {} }) as JsonSchema,
    }))
    const { signal } = (params.additionalChatOptions ?? {}) as { signal?: AbortSignal }
    const messages = fromLlamaMessages(params.messages)
    const chunks = toChunks(this.#ask({ model: this.#model, messages, tools }, signal))
    return params.stream ? chunks : gather(chunks)
  }

  /** LlamaIndex's own looks for calls in the first chunk only, and so loses those that follow text. */
  override async streamExec(
    params: LLMChatParamsStreaming,
  ): Promise<Awaited<ReturnType<ToolCallLLM['streamExec']>> & { object?: never }> {
    if (!params.tools?.length) return super.streamExec(params) as never
    const { newMessages, toolCalls, object } = await this.exec({ ...params, stream: false })
    async function* stream(): AsyncGenerator<ChatResponseChunk> {
      yield { delta: textOf(newMessages[0]?.content ?? ''), raw: null }
    }
    return { stream: stream(), newMessages: () => newMessages, toolCalls, object: object as never }
  }
}

async function* toChunks(parts: AsyncIterable<ModelPart>): AsyncGenerator<ChatResponseChunk> {
  const calls: ToolCall[] = []
  let raw: Extract<ModelPart, { type: 'finish' }> | null = null
  for await (const part of parts) {
    if (part.type === 'text') yield { delta: part.text, raw: part }
    else if (part.type === 'tool-call') calls.push(part.call)
    else if (part.type === 'finish') raw = part
  }
  const toolCall = toLlamaCalls(calls, raw?.extra)
  yield { delta: '', raw, ...(toolCall.length > 0 && { options: { toolCall } }) }
}

async function gather(chunks: AsyncIterable<ChatResponseChunk>): Promise<ChatResponse> {
  let content = ''
  let last: ChatResponseChunk | undefined
  for await (last of chunks) content += last.delta
  const options = last?.options ?? {}
  return { message: { role: 'assistant', content, options }, raw: last?.raw ?? null }
}

/** A LlamaIndex LLM over our model interface. A `signal` in `additionalChatOptions` cancels a request. */
export function toLlamaLLM(ask: Ask, model: ModelItem): ToolCallLLM {
  return new BridgedLLM(ask, model)
}
