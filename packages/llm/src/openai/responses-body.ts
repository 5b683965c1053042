import type { ModelRequest } from '@addons/core/internal'
import type {
  ResponseCreateParamsStreaming,
  ResponseInputItem,
  ResponseOutputMessage,
  Tool,
} from 'openai/resources/responses/responses'
import type { Recalled } from '../carried.js'
import { dataUrl } from '../data-url.js'
import { layOut, type Slot } from '../layout.js'

/** The items of an answer, which go back with their encrypted reasoning. */
export type Output = Slot<ResponseInputItem>[]

/** A request in the words of the Responses API. */
export function toBody(
  { model, tools: own }: ModelRequest,
  messages: Recalled<Output>[],
  remoteTools: object[],
  args: Record<string, unknown>,
): ResponseCreateParamsStreaming {
  // A strict tool would have every optional parameter filled in.
  const tools = [
    ...own.map((tool) => ({ type: 'function', ...tool, strict: false })),
    ...remoteTools,
  ]
  return {
    ...fromChatArguments(args),
    model: model.id,
    input: messages.flatMap(toItems),
    ...(tools.length > 0 && { tools: tools as Tool[] }),
    store: false,
    stream: true,
  }
}

/** The same `model_args` serve both of OpenAI's APIs, which name these fields differently. */
function fromChatArguments(args: Record<string, unknown>): object {
  const {
    max_tokens,
    max_completion_tokens,
    reasoning_effort,
    verbosity,
    response_format,
    ...rest
  } = args
  const { json_schema, ...kind } = Object(response_format)
  const format = response_format ? { ...kind, ...json_schema } : undefined
  return {
    max_output_tokens: max_completion_tokens ?? max_tokens,
    reasoning: reasoning_effort ? { effort: reasoning_effort } : undefined,
    text: verbosity || format ? { verbosity, format } : undefined,
    ...rest,
  }
}

function toItems(message: Recalled<Output>): ResponseInputItem[] {
  const text = message.content.toWellFormed()
  switch (message.role) {
    case 'system':
      return [{ role: 'system', content: text }]
    case 'tool':
      return [{ type: 'function_call_output', call_id: message.callId, output: text }]
    case 'user': {
      if (!message.images?.length) return [{ role: 'user', content: text }]
      const images = message.images.map(
        (image) => ({ type: 'input_image', image_url: dataUrl(image), detail: 'auto' }) as const,
      )
      return [{ role: 'user', content: [{ type: 'input_text', text }, ...images] }]
    }
    case 'assistant': {
      const items = layOut<ResponseInputItem>(message, message.carried ?? [], {
        text: toText,
        call: ({ id, name, arguments: text }, item) => ({
          ...(item as object),
          type: 'function_call',
          call_id: id,
          name,
          arguments: text,
        }),
      })
      // Reasoning is refused without the item that it led to.
      return items.slice(0, items.findLastIndex(({ type }) => type !== 'reasoning') + 1)
    }
  }
}

function toText(text: string, item?: ResponseInputItem): ResponseInputItem {
  if (!item) return { role: 'assistant', content: text }
  const content = [{ type: 'output_text' as const, text, annotations: [] }]
  return { ...(item as ResponseOutputMessage), content }
}
