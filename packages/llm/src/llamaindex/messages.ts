import { AddonError, type Json, type Message, type ToolCall } from '@addons/core/internal'
import type {
  ChatMessage,
  ToolCall as LlamaCall,
  MessageContent,
  PartialToolCall,
  ToolResult,
} from '@llamaindex/core/llms'
import { inputOf } from '../call-input.js'
import { dataUrl } from '../data-url.js'

/** A call in LlamaIndex's words. Its loop keeps only calls, so the first carries its message's `extra`. */
export type CarriedCall = (LlamaCall | PartialToolCall) & { extra?: Json; messageExtra?: Json }

/** Where LlamaIndex keeps a message's calls, or the result that it holds. */
export interface ToolOptions {
  toolCall?: CarriedCall[]
  toolResult?: ToolResult
}

/** The calls of one answer in LlamaIndex's words. */
export function toLlamaCalls(calls: ToolCall[], messageExtra: Json | undefined): CarriedCall[] {
  return calls.map((call, index) => ({
    ...toLlamaCall(call),
    ...(index === 0 && messageExtra !== undefined && { messageExtra }),
  }))
}

/** Malformed arguments stay text, which LlamaIndex reports to the model. */
function toLlamaCall(call: ToolCall): CarriedCall {
  const { arguments: text, ...rest } = call
  return { ...rest, input: inputOf(call) ?? text } as CarriedCall
}

/** A LlamaIndex call in our words. */
export function fromLlamaCall({ id, name, input, extra }: CarriedCall): ToolCall {
  return { id, name, arguments: asText(input ?? {}), ...(extra !== undefined && { extra }) }
}

/** One of our messages in LlamaIndex's words. */
export function toLlamaMessage(message: Message): ChatMessage {
  const content = message.content.toWellFormed()
  if (message.role === 'tool') {
    const toolResult = { id: message.callId, result: content, isError: message.isError === true }
    return { role: 'user', content, options: { toolResult } }
  }
  if (message.role === 'assistant' && message.toolCalls?.length) {
    return {
      role: 'assistant',
      content,
      options: { toolCall: toLlamaCalls(message.toolCalls, message.extra) },
    }
  }
  if (message.role === 'user' && message.images?.length) {
    const images = message.images.map(
      (image) => ({ type: 'image_url', image_url: { url: dataUrl(image) } }) as const,
    )
    return { role: 'user', content: [{ type: 'text', text: content }, ...images] }
  }
  return { role: message.role, content }
}

/** A LlamaIndex conversation in our words. */
export function fromLlamaMessages(messages: ChatMessage[]): Message[] {
  const names = new Map<string, string>()
  return messages.map(({ role, content: given, options }): Message => {
    const content = textOf(given)
    const { toolCall, toolResult } = (options ?? {}) as ToolOptions
    if (toolResult) {
      const { id, isError, result } = toolResult
      const name = names.get(id) ?? ''
      return { role: 'tool', content: content || asText(result ?? ''), callId: id, name, isError }
    }
    if (toolCall?.length) {
      for (const { id, name } of toolCall) names.set(id, name)
      const extra = toolCall[0]?.messageExtra
      return { role: 'assistant', content, toolCalls: toolCall.map(fromLlamaCall), extra }
    }
    return { role: role === 'memory' || role === 'developer' ? 'system' : role, content }
  })
}

/** The text of a message, which may hold nothing else. */
export function textOf(content: MessageContent): string {
  if (!Array.isArray(content)) return content ?? ''
  const texts = content.map((part) => {
    if (part.type === 'text') return part.text
    throw new AddonError('E_MODEL_FAILED', `A message holds a part of type ${part.type}`, {
      hint: 'Send only text.',
    })
  })
  return texts.join('\n\n')
}

function asText(value: unknown): string {
  return typeof value === 'string' ? value : JSON.stringify(value)
}
