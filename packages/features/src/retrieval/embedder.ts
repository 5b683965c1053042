import { APP } from '@addons/core/internal'
import { embed } from '@addons/core/internal/search'
import type { RetrievalHost } from './types.js'

/** The model that `embedding_model` names. */
export interface Embedder {
  model: string
  embed(texts: string[]): Promise<number[][]>
}

/** The embedding model, if one is set. */
export async function embedderOf(
  host: RetrievalHost,
  signal?: AbortSignal,
): Promise<Embedder | undefined> {
  const model = String((await host.settings.get(APP, 'embedding_model')) ?? '').trim()
  if (model === '') return undefined
  return { model, embed: (texts) => embed(host, model, texts, { signal }) }
}
