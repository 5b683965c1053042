import type { Message, ToolCall } from '@addons/core/internal'

/**
 * One part of an answer, as its server wrote it. The text and the calls are not in it: they are
 * kept once, in the message, where a listener may change them.
 */
export interface Slot<Part> {
  part: Part
  /** How much of the message's text it holds. */
  length?: number
  /** Whether it holds the message's next call. */
  call?: true
}

/** How a protocol writes text and calls, in the part that held them if there was one. */
interface Writers<Part> {
  text(text: string, part?: Part): Part
  call(call: ToolCall, part?: Part): Part
}

/** The parts of an answer in their first order, which servers require of the reasoning among them. */
export function layOut<Part>(
  { content, toolCalls = [] }: Extract<Message, { role: 'assistant' }>,
  slots: Slot<Part>[],
  write: Writers<Part>,
): Part[] {
  const calls = [...toolCalls]
  const lastText = slots.findLast(({ length }) => length !== undefined)
  let rest = content
  const take = (length: number, part?: Part): Part[] => {
    const text = rest.slice(0, length)
    rest = rest.slice(length)
    return text.trim() ? [write.text(text.toWellFormed(), part)] : []
  }
  const parts = slots.flatMap((slot) => {
    const { part, length, call } = slot
    if (length !== undefined) return take(slot === lastText ? rest.length : length, part)
    return call ? calls.splice(0, 1).map((next) => write.call(next, part)) : [part]
  })
  return [...parts, ...take(rest.length), ...calls.map((call) => write.call(call))]
}
