import type { Message } from '../model.js'
import { PICTURE_LABEL } from './picture.js'

/** What a chat template puts around a message or a call. */
const FRAME = 5
/** What a picture takes on the most frugal models. A higher guess would rule out messages that fit. */
const PICTURE = 250
/** Each character of the reasoning that is sent back. It is low, since that may be encrypted or ignored. */
const REASONING = 0.125

/** About how many tokens a text takes. Each model has its own tokenizer, so it aims high. */
export function tokensOf(text: string): number {
  let tokens = 0
  for (let index = 0; index < text.length; index++) tokens += weightOf(text.charCodeAt(index))
  return tokens
}

/** About how many tokens messages take, with their calls, pictures and reasoning. */
export function tokensIn(messages: readonly Message[]): number {
  let tokens = 0
  for (const message of messages) {
    tokens += FRAME + tokensOf(message.content + callsOf(message)) + tokensBeside(message)
  }
  return tokens
}

/** What goes with a message beside its text. Were it free, to drop it would never seem to make room. */
function tokensBeside(message: Message): number {
  if (message.role === 'user') return (message.content.match(PICTURE_LABEL)?.length ?? 0) * PICTURE
  const extra = message.role === 'assistant' && message.extra
  return extra ? JSON.stringify(extra).length * REASONING : 0
}

/** A message's calls as text, or nothing. */
export function callsOf(message: Message): string {
  const calls = message.role === 'assistant' ? (message.toolCalls ?? []) : []
  return calls.map((call) => `\n[Calls ${call.name} with ${call.arguments}]`).join('')
}

/** A text within about `tokens`. Its end is kept too, for totals, errors and images' labels are there. */
export function shorten(text: string, tokens: number): string {
  const head = reach(text, tokens * 0.75, (step) => step)
  const tail = reach(text, tokens * 0.25, (step) => text.length - 1 - step)
  const gap = `\n[${text.length - head - tail} characters are left out here, for lack of room.]\n`
  if (head + gap.length + tail >= text.length) return text
  return (text.slice(0, head) + gap + text.slice(text.length - tail)).toWellFormed()
}

/** How many characters `tokens` pay for, where `at` gives the place of each. */
function reach(text: string, tokens: number, at: (step: number) => number): number {
  let steps = 0
  for (let left = tokens; left > 0 && steps < text.length; steps++) {
    left -= weightOf(text.charCodeAt(at(steps)))
  }
  return steps
}

function weightOf(code: number): number {
  if (code >= 0x61 && code <= 0x7a) return 0.25
  if (code === 0x20) return 0.125
  if (code < 0x80) return 0.625
  // Cyrillic, Hebrew and Arabic.
  if (code >= 0x400 && code < 0x800) return 0.75
  // Tokenizers spell out scripts such as Burmese, Ethiopic and Khmer byte by byte.
  if (code >= 0x1000 && code < 0x1e00) return 2.5
  return 1.25
}
