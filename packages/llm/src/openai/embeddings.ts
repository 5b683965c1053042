import type { ModelItem } from '@addons/core'
import type { Embedder } from '../embeddings.js'
import type { Provider } from '../provider.js'
import { send } from '../retry.js'

/** Embeds through a server's `/embeddings`. */
export async function openaiEmbedder(provider: Provider, model: ModelItem): Promise<Embedder> {
  const client = await provider.getClient(model)
  const target = { provider, model: model.id, origin: new URL(client.baseURL).origin }
  // The client would ask for base64, which not every server honours.
  const body = { ...provider.parseArgs(model), model: model.id, encoding_format: 'float' as const }
  return {
    name: `${model.provider}/${model.id}`,
    async embed(input, signal) {
      const { data = [] } = await send(
        () => client.embeddings.create({ ...body, input }, { signal, maxRetries: 0 }),
        target,
        signal,
      )
      return data.toSorted((a, b) => a.index - b.index).map(({ embedding }) => embedding)
    },
  }
}
