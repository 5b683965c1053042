import type { ModelRequest, ToolCall } from '@addons/core/internal'
import type {
  ChatCompletionCreateParamsStreaming,
  ChatCompletionMessageParam,
  ChatCompletionMessageToolCall,
  ChatCompletionTool,
} from 'openai/resources/chat/completions'
import type { Recalled } from '../carried.js'
import { dataUrl } from '../data-url.js'
import type { Carried } from './reasoning.js'

/** A request in the words of chat completions. */
export function toBody(
  { model, tools: own }: ModelRequest,
  messages: Recalled<Carried>[],
  remoteTools: object[],
  missing: Carried,
): ChatCompletionCreateParamsStreaming {
  const tools = [...own.map((tool) => ({ type: 'function', function: tool })), ...remoteTools]
  return {
    model: model.id,
    messages: messages.map((message) => toMessage(message, missing)),
    // An empty list is refused.
    ...(tools.length > 0 && { tools: tools as ChatCompletionTool[] }),
    stream: true,
    stream_options: { include_usage: true },
  }
}

function toMessage(message: Recalled<Carried>, missing: Carried): ChatCompletionMessageParam {
  const content = message.content.toWellFormed()
  switch (message.role) {
    case 'system':
      return { role: 'system', content }
    case 'tool':
      return { role: 'tool', tool_call_id: message.callId, content }
    case 'user': {
      const name = toName(message.name)
      if (!message.images?.length) return { role: 'user', content, name }
      const images = message.images.map(
        (image) => ({ type: 'image_url', image_url: { url: dataUrl(image) } }) as const,
      )
      return { role: 'user', content: [{ type: 'text', text: content }, ...images], name }
    }
    case 'assistant': {
      const { reasoning_content, reasoning_details, extra_content } = message.carried ?? {}
      // Claude refuses its thinking once anything before it has changed.
      const details = reasoning_details?.filter(
        ({ format }) => message.intact || !format?.startsWith('anthropic'),
      )
      const said = {
        role: 'assistant',
        content,
        name: toName(message.name),
        reasoning_content: reasoning_content || missing.reasoning_content,
        reasoning_details: details?.length ? details : undefined,
      } as const
      if (!message.toolCalls?.length) return said
      const tool_calls = message.toolCalls.map((call, index) => ({
        ...toCall(call),
        extra_content: (extra_content ?? missing.extra_content)?.[index] ?? undefined,
      }))
      return { ...said, content: content || null, tool_calls }
    }
  }
}

function toCall({ id, name, arguments: text }: ToolCall): ChatCompletionMessageToolCall {
  return { id, type: 'function', function: { name, arguments: text } }
}

/** A name with a space or a slash in it fails the whole request. */
function toName(name: string | undefined): string | undefined {
  return (
    name
      ?.replace(/[^\p{L}\p{N}_-]+/gu, '_')
      .slice(0, 64)
      .toWellFormed() || undefined
  )
}
