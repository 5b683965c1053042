import type { ModelImage } from '@addons/core/internal'
import type { LanguageModelV3FilePart, LanguageModelV3Message } from '@ai-sdk/provider'
import { inputOf } from '../call-input.js'
import type { Recalled } from '../carried.js'
import { layOut, type Slot } from '../layout.js'
import type { AiSdkModel } from './models.js'

/** A part of an answer, as it is sent back. */
export type Part = Extract<LanguageModelV3Message, { role: 'assistant' }>['content'][number]

/** What an answer carries: its reasoning, its remote calls, and the metadata of each part. */
export type Content = Slot<Part>[]

/** A conversation in the words of the AI SDK. */
export function toPrompt(
  messages: Recalled<Content>[],
  made: AiSdkModel,
): LanguageModelV3Message[] {
  const prompt: LanguageModelV3Message[] = []
  for (const message of withoutAbandoned(messages.map((given) => toMessage(given, made)))) {
    const last = prompt.at(-1)
    // The results of one round of calls belong in one message.
    if (message.role === 'tool' && last?.role === 'tool') last.content.push(...message.content)
    else if (message.content.length > 0) prompt.push(message)
  }
  return prompt
}

function toMessage(message: Recalled<Content>, made: AiSdkModel): LanguageModelV3Message {
  const text = message.content.toWellFormed()
  switch (message.role) {
    case 'system':
      return { role: 'system', content: text }
    case 'user': {
      const files = (message.images ?? []).map((image) => toFile(image, made))
      return { role: 'user', content: [{ type: 'text', text }, ...files] }
    }
    case 'tool': {
      const { callId: toolCallId, name: toolName, isError } = message
      const output = { type: isError ? 'error-text' : 'text', value: text } as const
      return { role: 'tool', content: [{ type: 'tool-result', toolCallId, toolName, output }] }
    }
    case 'assistant': {
      const { carried = [], intact } = message
      const slots = intact ? carried : carried.filter(({ part }) => !isBound(part))
      const content = layOut<Part>(message, slots, {
        text: (text, part) => ({ type: 'text', text, providerOptions: part?.providerOptions }),
        call: (call, part) => ({
          type: 'tool-call',
          toolCallId: call.id,
          toolName: call.name,
          input: inputOf(call) ?? {},
          providerOptions: part?.providerOptions,
        }),
      })
      return { role: 'assistant', content }
    }
  }
}

function toFile({ mimeType, data }: ModelImage, made: AiSdkModel): LanguageModelV3FilePart {
  const given = made.specificationVersion === 'v4' ? { type: 'data', data } : data
  return { type: 'file', mediaType: mimeType, data: given as Uint8Array }
}

/**
 * Whether a part holds only while all before it is unchanged: Claude's signed thinking, and a
 * remote tool's work with its citations, since that tool may now be off.
 */
function isBound(part: Part): boolean {
  const fields = Object.values(part.providerOptions ?? {}).flatMap(Object.keys)
  return (
    part.type === 'tool-result' ||
    isRemoteCall(part) ||
    fields.some((field) => ['signature', 'redactedData', 'citations'].includes(field))
  )
}

/** A remote call may wait for our results. If the turn ended there, it never gets its own. */
function withoutAbandoned(messages: LanguageModelV3Message[]): LanguageModelV3Message[] {
  const parts = messages.flatMap((message) => (message.role === 'assistant' ? message.content : []))
  const answered = new Set(parts.map((part) => part.type === 'tool-result' && part.toolCallId))
  const waiting = messages.findLast(({ role }) => role !== 'tool')
  return messages.map((message) => {
    if (message.role !== 'assistant' || message === waiting) return message
    const kept = (part: Part): boolean => !isRemoteCall(part) || answered.has(part.toolCallId)
    return { ...message, content: message.content.filter(kept) }
  })
}

function isRemoteCall(
  part: Part,
): part is Extract<Part, { type: 'tool-call' }> & { providerExecuted: true } {
  return part.type === 'tool-call' && part.providerExecuted === true
}
