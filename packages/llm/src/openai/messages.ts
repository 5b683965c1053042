import { isRecord, type Message, type ModelRequest, type ToolCall } from '@addons/core'
import type {
  ChatCompletionCreateParamsStreaming,
  ChatCompletionMessageParam,
  ChatCompletionMessageToolCall,
  ChatCompletionTool,
} from 'openai/resources/chat/completions'
import { dataUrl } from '../data-url.js'

/** A request in the words of chat completions. */
export function toBody(
  { model, messages, tools: own }: ModelRequest,
  remoteTools: object[],
): ChatCompletionCreateParamsStreaming {
  const tools = [...own.map((tool) => ({ type: 'function', function: tool })), ...remoteTools]
  return {
    model: model.id,
    messages: messages.map(toMessage),
    // An empty list is refused.
    ...(tools.length > 0 && { tools: tools as ChatCompletionTool[] }),
    stream: true,
    stream_options: { include_usage: true },
  }
}

function toMessage(message: Message): ChatCompletionMessageParam {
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
      const name = toName(message.name)
      if (!message.toolCalls?.length) return { role: 'assistant', content, name }
      const tool_calls = message.toolCalls.map(toCall)
      return { role: 'assistant', content: content || null, name, tool_calls }
    }
  }
}

function toCall({ id, name, arguments: text, extra }: ToolCall): ChatCompletionMessageToolCall {
  return {
    // The conversation may have begun with another provider, whose extras mean nothing here.
    ...(isRecord(extra) && { extra_content: extra.extra_content }),
    id,
    type: 'function',
    function: { name, arguments: text },
  }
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
