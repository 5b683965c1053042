import type { ModelPart, ToolCall, Usage } from '@addons/core/internal'
import type {
  LanguageModelV3FinishReason,
  LanguageModelV3StreamPart,
  LanguageModelV3ToolCall,
} from '@ai-sdk/provider'
import { assertNotFailed } from '../failures.js'
import type { Slot } from '../layout.js'
import { parseOrText } from '../reason.js'
import type { Content, Part } from './prompt.js'

// The second is new in AI SDK 7.
const BROKEN = ['error', 'interrupted']

/** An AI SDK model's answer, which takes several streams if the server pauses it. */
export class Answer {
  text = ''
  usage: Usage | undefined
  readonly calls: ToolCall[] = []
  readonly content: Content = []

  /** Passes on the text and reasoning of one stream, and returns why it ended. */
  async *read(
    stream: AsyncIterable<LanguageModelV3StreamPart>,
  ): AsyncGenerator<ModelPart, LanguageModelV3FinishReason> {
    const blocks = new Map<string, Slot<Part>>()
    let reason: LanguageModelV3FinishReason | undefined
    for await (const part of stream) {
      switch (part.type) {
        case 'error':
          throw part.error
        case 'text-start':
        case 'text-delta':
        case 'text-end':
        case 'reasoning-start':
        case 'reasoning-delta':
        case 'reasoning-end': {
          const type = part.type.startsWith('text') ? 'text' : 'reasoning'
          const text = 'delta' in part ? part.delta : ''
          const open = part.type.endsWith('start') ? undefined : blocks.get(type + part.id)
          const slot = open ?? { part: { type, text: '' } }
          if (!open) this.content.push(slot)
          blocks.set(type + part.id, slot)
          slot.part.providerOptions = part.providerMetadata ?? slot.part.providerOptions
          this.#extend(slot, text)
          if (text) yield { type, text }
          break
        }
        case 'tool-call':
          this.#addCall(part)
          break
        case 'tool-result': {
          const { type, toolCallId, toolName, result: value, providerMetadata } = part
          const output = { type: part.isError ? 'error-json' : 'json', value } as const
          const result = { type, toolCallId, toolName, output, providerOptions: providerMetadata }
          if (!part.preliminary) this.content.push({ part: result })
          break
        }
        case 'finish':
          reason = part.finishReason
          this.#count(part.usage.inputTokens.total, part.usage.outputTokens.total)
      }
    }
    assertNotFailed(reason?.raw)
    if (reason?.raw && reason.unified === 'error')
      throw new Error(`the model failed (${reason.raw})`)
    // Providers make up a finish, with no reason of the server's, for a stream that broke off.
    if (!reason || BROKEN.includes(reason.unified) || (reason.unified === 'other' && !reason.raw)) {
      throw new Error('it ended before the model had finished')
    }
    return reason
  }

  #extend(slot: Slot<Part>, text: string): void {
    if (slot.part.type === 'reasoning') {
      slot.part.text += text
    } else {
      this.text += text
      slot.length = (slot.length ?? 0) + text.length
    }
  }

  #addCall(call: LanguageModelV3ToolCall): void {
    const { type, toolCallId, toolName, input, providerExecuted, providerMetadata } = call
    const part = { type, toolCallId, toolName, input: {}, providerOptions: providerMetadata }
    if (providerExecuted) {
      this.content.push({ part: { ...part, input: parseOrText(input), providerExecuted } })
    } else {
      this.content.push({ part, call: true })
      this.calls.push({ id: toolCallId, name: toolName, arguments: input })
    }
  }

  #count(input: number | undefined, output = 0): void {
    if (input === undefined) return
    const { inputTokens = 0, outputTokens = 0 } = this.usage ?? {}
    this.usage = { inputTokens: inputTokens + input, outputTokens: outputTokens + output }
  }
}
