import { AddonError } from './errors.js'

/** A message on the bus. */
export interface BusMessage<Data = unknown> {
  /** Words with dots between. An add-on's begins with its id. */
  topic: string
  /** A copy of what was sent. */
  data: Data
  /** Counts the messages of one host. */
  seq: number
}

/** Whether a topic fits a pattern, in which `*` is one segment and a final `#` any remainder. */
export function topicMatches(pattern: readonly string[], topic: readonly string[]): boolean {
  for (const [index, part] of pattern.entries()) {
    if (part === '#') return true
    if (index >= topic.length || (part !== '*' && part !== topic[index])) return false
  }
  return pattern.length === topic.length
}

/** Throws `E_TOPIC_INVALID` unless it is words with dots between. */
export function assertTopic(topic: string): void {
  assertShape(topic, /^[^.*#]+(\.[^.*#]+)*$/, 'Use words with dots between, as in "note.saved".')
}

/** Throws `E_TOPIC_INVALID` unless it is a topic, perhaps with `*` segments and a final `#`. */
export function assertPattern(pattern: string): void {
  assertShape(
    pattern,
    /^(([^.*#]+|\*)\.)*([^.*#]+|\*|#)$/,
    'Use words with dots between; * stands for one word, and a final # for the rest.',
  )
}

function assertShape(text: string, shape: RegExp, hint: string): void {
  if (typeof text === 'string' && shape.test(text)) return
  throw new AddonError('E_TOPIC_INVALID', `${JSON.stringify(text)} is not a valid topic`, { hint })
}
