import type { Json } from '@addons/core'
import { createParser } from 'eventsource-parser'

/** A piece of a call. Compatible servers leave out, or null, any of its fields. */
export interface CallPiece {
  index?: number | null
  id?: string | null
  function?: { name?: string | null; arguments?: unknown } | null
  extra_content?: Json
}

export interface Delta {
  content?: string | { type: string; text?: string }[] | null
  refusal?: string | null
  reasoning?: unknown
  reasoning_content?: unknown
  tool_calls?: CallPiece[] | null
}

/** A streamed chunk, or a whole completion. */
export interface Chunk {
  choices?: { delta?: Delta; message?: Delta; finish_reason?: string | null }[] | null
  usage?: { prompt_tokens?: number; completion_tokens?: number } | null
  error?: unknown
}

export const DONE = '[DONE]'

/**
 * The chunks of a response, then `DONE` if the server says so. The client's own stream hides that
 * mark, without which an answer that was cut short can look complete.
 */
export async function* readChunks(response: Response): AsyncGenerator<Chunk | typeof DONE> {
  if (/^application\/json/i.test(response.headers.get('content-type') ?? '')) {
    yield (await response.json()) as Chunk
    yield DONE
    return
  }
  const events: string[] = []
  const parser = createParser({ onEvent: ({ data }) => events.push(data.trim()) })
  const decoder = new TextDecoder()
  function* feed(text: string): Generator<Chunk | typeof DONE> {
    parser.feed(text)
    for (const data of events.splice(0)) if (data) yield data === DONE ? DONE : JSON.parse(data)
  }
  for await (const bytes of response.body ?? [])
    yield* feed(decoder.decode(bytes, { stream: true }))
  // The last event may lack its blank line.
  yield* feed('\n\n')
}
