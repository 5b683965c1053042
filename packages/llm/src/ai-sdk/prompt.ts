import type { Message, ToolCall } from '@addons/core'
import type {
  LanguageModelV3Message,
  LanguageModelV3ReasoningPart,
  LanguageModelV3ToolCallPart,
  SharedV3ProviderOptions,
} from '@ai-sdk/provider'
import { inputOf } from '../call-input.js'

/** What a call carries in its `extra`, since providers refuse a call whose signed thinking is lost. */
export interface Carried {
  reasoning?: LanguageModelV3ReasoningPart[]
  providerOptions?: SharedV3ProviderOptions
}

/** A conversation in the words of the AI SDK. */
export function toPrompt(messages: Message[]): LanguageModelV3Message[] {
  const prompt: LanguageModelV3Message[] = []
  for (const message of messages.map(toMessage)) {
    const last = prompt.at(-1)
    // The results of one round of calls belong in one message.
    if (message.role === 'tool' && last?.role === 'tool') last.content.push(...message.content)
    else if (message.content.length > 0) prompt.push(message)
  }
  return prompt
}

function toMessage(message: Message): LanguageModelV3Message {
  const text = message.content.toWellFormed()
  switch (message.role) {
    case 'system':
      return { role: 'system', content: text }
    case 'user': {
      const files = (message.images ?? []).map(
        ({ mimeType: mediaType, data }) => ({ type: 'file', mediaType, data }) as const,
      )
      return { role: 'user', content: [{ type: 'text', text }, ...files] }
    }
    case 'tool': {
      const { callId: toolCallId, name: toolName, isError } = message
      const output = { type: isError ? 'error-text' : 'text', value: text } as const
      return { role: 'tool', content: [{ type: 'tool-result', toolCallId, toolName, output }] }
    }
    case 'assistant': {
      const calls = message.toolCalls ?? []
      const reasoning = calls.flatMap((call) => carriedBy(call).reasoning ?? [])
      const said = text.trim() ? [{ type: 'text', text } as const] : []
      return { role: 'assistant', content: [...reasoning, ...said, ...calls.map(toCall)] }
    }
  }
}

function toCall(call: ToolCall): LanguageModelV3ToolCallPart {
  return {
    type: 'tool-call',
    toolCallId: call.id,
    toolName: call.name,
    input: inputOf(call) ?? {},
    providerOptions: carriedBy(call).providerOptions,
  }
}

function carriedBy(call: ToolCall): Carried {
  return (call.extra ?? {}) as Carried
}
