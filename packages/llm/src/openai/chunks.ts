import type { Json } from '@addons/core/internal'
import { createParser } from 'eventsource-parser'

/** A piece of a call. Compatible servers leave out, or null, any of its fields. */
export interface CallPiece {
  index?: number | null
  id?: string | null
  function?: { name?: string | null; arguments?: unknown } | null
  extra_content?: Json
}

/** A piece of OpenRouter's reasoning: text, a summary, or encrypted data. */
export interface ReasoningDetail {
  type?: string
  index?: number
  format?: string
  text?: string | null
  summary?: string | null
  signature?: string | null
}

export interface Delta {
  content?: string | { type: string; text?: string }[] | null
  refusal?: string | null
  reasoning?: unknown
  reasoning_content?: unknown
  reasoning_details?: ReasoningDetail[] | null
  tool_calls?: CallPiece[] | null
}

/** A streamed chunk, or a whole completion. */
export interface Chunk {
  choices?:
    | { delta?: Delta; message?: Delta; finish_reason?: string | null; error?: unknown }[]
    | null
  usage?: { prompt_tokens?: number; completion_tokens?: number } | null
  error?: unknown
}

export const DONE = '[DONE]'

/**
 * The JSON events of a response, then `DONE` if the server says so, which from some servers is the
 * only sign that an answer is whole. The client's own reader hides that mark, and its time grows
 * with the square of an event's size.
 */
export async function* readEvents<Event>(response: Response): AsyncGenerator<Event | typeof DONE> {
  if (/^application\/json/i.test(response.headers.get('content-type') ?? '')) {
    yield (await response.json()) as Event
    yield DONE
    return
  }
  const ready: string[] = []
  const parser = createParser({ onEvent: ({ data }) => ready.push(data.trim()) })
  // The last event may lack its blank line.
  const ending = new TransformStream<string, string>({ flush: (stream) => stream.enqueue('\n\n') })
  const texts = response.body?.pipeThrough(new TextDecoderStream()).pipeThrough(ending)
  let done = false
  for await (const text of texts ?? []) {
    // Reading to the end keeps the connection for the next request.
    if (!done) parser.feed(text)
    for (const data of ready.splice(0)) {
      done ||= data.startsWith(DONE)
      if (data && !done) yield JSON.parse(data) as Event
    }
  }
  if (done) yield DONE
}
