import type { Json } from '@addons/core'
import type { OpenAI } from 'openai'
import { Stream } from 'openai/core/streaming'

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
 * The chunks of a response, then `DONE` if the server says so. The client hides that mark, which
 * from some servers is the only sign that an answer is whole.
 */
export async function* readChunks(
  response: Response,
  client: OpenAI,
): AsyncGenerator<Chunk | typeof DONE> {
  if (/^application\/json/i.test(response.headers.get('content-type') ?? '')) {
    yield (await response.json()) as Chunk
    yield DONE
    return
  }
  let tail = ''
  const watch = new TransformStream<Uint8Array, Uint8Array>({
    transform(bytes, stream) {
      tail = (tail + Buffer.from(bytes.subarray(-32))).slice(-32)
      stream.enqueue(bytes)
    },
    // The last event may lack its blank line.
    flush: (stream) => stream.enqueue(Buffer.from('\n\n')),
  })
  const watched = new Response(response.body?.pipeThrough(watch))
  yield* Stream.fromSSEResponse<Chunk>(watched, new AbortController(), client)
  if (tail.trimEnd().endsWith(DONE)) yield DONE
}
