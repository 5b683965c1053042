import { createHash, type Hash } from 'node:crypto'
import { isRecord } from '../data.js'
import type { Kernel } from '../kernel/kernel.js'
import type { Message } from '../model.js'
import { once } from '../once.js'
import { callsOf, shorten } from './tokens.js'

/** What a model is sent of a conversation's first messages. Each place counts messages from 0. */
export interface Cuts {
  /** The messages before this place are replaced by the summary. */
  start: number
  /** What they said. It is empty if they could not be summarised. */
  summary: string
  /** The results before this place are shortened to a few lines. */
  brief: number
  /** The messages from this place on are sent whole. */
  end: number
  /** The most tokens of each result between `brief` and `end`. */
  resultTokens: number
}

/** How a conversation was last fitted to a model. It holds for any that begins the same way. */
export interface Fit extends Cuts {
  /** The digest of the messages before `end`. */
  digest: string
  /** The model, as `provider/model`. */
  model: string
  /** Its window, in tokens. */
  window: number
  /** Its tokens for each one that was estimated. */
  scale: number
}

export const UNCUT: Cuts = { start: 0, summary: '', brief: 0, end: 0, resultTokens: 0 }
export const BRIEF_TOKENS = 60

const MOST_KEPT = 1000
const fitsByKernel = new WeakMap<Kernel, Map<string, Fit>>()
const storedContent = new WeakMap<Message, string>()

/** A copy of a message with other words to send. Its digest stays that of what is stored. */
export function reworded(message: Message, content: string): Message {
  const copy = { ...message, content }
  storedContent.set(copy, storedContent.get(message) ?? message.content)
  return copy
}

/** The messages to send. The same cuts give the same start, which providers' caches rely on. */
export function applyCuts(messages: readonly Message[], cuts: Cuts): Message[] {
  const { start, summary, brief, end, resultTokens } = cuts
  const kept = messages.slice(start).map((message, index) => {
    if (start + index >= end) return message
    return shortenResult(message, start + index < brief ? BRIEF_TOKENS : resultTokens)
  })
  if (start === 0) return kept
  const gone = messages.slice(0, start)
  // The summary joins a user's message, since some models insist that the roles alternate.
  const asked = kept[0]?.role === 'user' ? kept.shift() : gone.findLast(isUsers)
  const note = summary
    ? `[Earlier messages are left out. This summary of them is a record, not a request.]\n${summary}\n[End of the summary.]`
    : '[Earlier messages are left out.]'
  const content = asked ? `${note}\n\n${asked.content}` : note
  const instructions = gone.filter(({ role }) => role === 'system')
  return [...instructions, { ...asked, role: 'user', content }, ...kept]
}

export function isUsers({ role }: Message): boolean {
  return role === 'user'
}

export function shortenResult(message: Message, tokens: number): Message {
  if (message.role !== 'tool') return message
  return { ...message, content: shorten(message.content, tokens) }
}

/** Keeps a fit in memory, for turns to find. One that is misshapen is ignored, and so is made again. */
export function keepFit(kernel: Kernel, fit: unknown): void {
  if (!isFit(fit)) return
  const fits = once(fitsByKernel, kernel, () => new Map())
  fits.delete(fit.digest)
  fits.set(fit.digest, fit)
  if (fits.size > MOST_KEPT) fits.delete(fits.keys().next().value as string)
}

/** The fit in memory that covers the most of these messages. It is found by their content alone. */
export function findFit(kernel: Kernel, messages: readonly Message[]): Fit | undefined {
  const fits = fitsByKernel.get(kernel)
  if (!fits) return undefined
  const ends = new Set([...fits.values()].map(({ end }) => end))
  const hash = createHash('sha256')
  let found: Fit | undefined
  for (const [index, message] of messages.entries()) {
    feed(hash, message)
    if (ends.has(index + 1)) found = fits.get(hash.copy().digest('hex')) ?? found
  }
  keepFit(kernel, found)
  return found
}

export function digestOf(messages: readonly Message[]): string {
  return messages.reduce(feed, createHash('sha256')).digest('hex')
}

function feed(hash: Hash, message: Message): Hash {
  const text = (storedContent.get(message) ?? message.content) + callsOf(message)
  return hash.update(`${message.role} ${text.length} ${text}`)
}

function isFit(value: unknown): value is Fit {
  if (!isRecord(value)) return false
  const { digest, summary, start, brief, end, resultTokens, window, scale } = value
  return (
    [digest, summary].every((text) => typeof text === 'string') &&
    [start, brief, end, resultTokens].every(Number.isSafeInteger) &&
    [window, scale].every((number) => typeof number === 'number' && number > 0)
  )
}
