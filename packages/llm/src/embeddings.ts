import { AddonError, type EmbeddingRequest } from '@addons/core/internal'

/** An embedding model, however it is reached. */
export interface Embedder {
  /** As `provider/model`. */
  name: string
  /** The most texts that it takes at once. */
  limit?: number
  embed(texts: string[], signal?: AbortSignal): Promise<ArrayLike<number>[]>
}

// OpenAI takes 2,048 texts and 300,000 tokens, and compatible servers often fewer texts.
const MOST_TEXTS = 96
// No token is shorter than a byte.
const MOST_BYTES = 280_000

/** The texts of a request, which another add-on may have written. */
export function readTexts(request: EmbeddingRequest): string[] {
  const { model, texts } = Object(request)
  const areTexts = Array.isArray(texts) && texts.every((text) => typeof text === 'string')
  if (model && typeof model === 'string' && areTexts) return texts
  throw new AddonError('E_ARGUMENTS_INVALID', 'An embedding request needs a model and texts', {
    hint: 'Pass { model: string, texts: string[] }.',
  })
}

/** One vector for each text, in order and all of one width. */
export async function embedAll(
  embedder: Embedder,
  texts: string[],
  signal?: AbortSignal,
): Promise<number[][]> {
  const wrong = (what: string): AddonError =>
    new AddonError('E_MODEL_FAILED', `${embedder.name} gave ${what}`, {
      hint: 'Check that it is an embedding model.',
    })
  const vectors: number[][] = []
  for (const batch of batchesOf(texts, embedder.limit || MOST_TEXTS)) {
    signal?.throwIfAborted()
    // Clients never remove their listeners, so each batch has a signal of its own.
    const given = await embedder.embed(batch, signal && AbortSignal.any([signal]))
    if (given?.length !== batch.length) {
      throw wrong(`${given?.length ?? 'no'} vectors for ${batch.length} texts`)
    }
    for (const numbers of given) {
      const vector = Array.from(numbers ?? [])
      if (vector.length === 0 || !vector.every(Number.isFinite)) {
        throw wrong('a vector that is not a list of numbers')
      }
      const width = (vectors[0] ?? vector).length
      if (vector.length !== width)
        throw wrong(`vectors of ${width} and of ${vector.length} numbers`)
      vectors.push(vector)
    }
  }
  return vectors
}

function* batchesOf(texts: string[], limit: number): Generator<string[]> {
  let batch: string[] = []
  let bytes = 0
  for (const text of texts) {
    const size = Buffer.byteLength(text)
    if (batch.length >= limit || (batch.length > 0 && bytes + size > MOST_BYTES)) {
      yield batch
      batch = []
      bytes = 0
    }
    // An empty text, or half a character, fails the whole request.
    batch.push(text.toWellFormed() || ' ')
    bytes += size
  }
  if (batch.length > 0) yield batch
}
