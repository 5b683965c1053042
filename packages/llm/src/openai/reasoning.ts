import type { Json, ModelItem } from '@addons/core/internal'
import type { Recalled } from '../carried.js'
import type { Delta, ReasoningDetail } from './chunks.js'

/** What servers of chat completions want back with an answer, under their own names. */
export interface Carried {
  /** DeepSeek's. */
  reasoning_content?: string
  /** OpenRouter's. */
  reasoning_details?: ReasoningDetail[]
  /** Gemini's, one for each call. */
  extra_content?: Json[]
}

const WANTS_REASONING = /^(?=.*reasoning_content).*(passed back|missing)/is

/** What stands in for the reasoning that a server demands even of another model's answers. */
export function placeholders(
  { id }: ModelItem,
  messages: Recalled<Carried>[],
  refusal?: string,
): Carried {
  const reasons = refusal
    ? WANTS_REASONING.test(refusal)
    : id.startsWith('deepseek-') ||
      messages.some(({ carried }) => carried?.reasoning_content !== undefined)
  const unsigned = { google: { thought_signature: 'skip_thought_signature_validator' } }
  return {
    ...(reasons && { reasoning_content: ' ' }),
    ...(/thought.signature/i.test(refusal ?? '') && { extra_content: [unsigned] }),
  }
}

/** Adds a chunk's reasoning to what the answer carries. */
export function gatherReasoning(carried: Carried, delta: Delta): void {
  if (typeof delta.reasoning_content === 'string') {
    carried.reasoning_content = (carried.reasoning_content ?? '') + delta.reasoning_content
  }
  for (const piece of delta.reasoning_details ?? []) {
    carried.reasoning_details ??= []
    const last = carried.reasoning_details.at(-1)
    const field = piece.type === 'reasoning.text' ? 'text' : 'summary'
    // A block's text comes in pieces, and ends with a signature over the whole.
    const open = last && !last.signature && last.type !== 'reasoning.encrypted'
    if (open && last.type === piece.type && last.index === piece.index) {
      Object.assign(last, {
        ...piece,
        ...last,
        [field]: (last[field] ?? '') + (piece[field] ?? ''),
      })
      if (piece.signature) last.signature = piece.signature
    } else {
      carried.reasoning_details.push(piece)
    }
  }
}
