import { AddonError } from '../errors.js'
import type { Kernel } from '../kernel/kernel.js'
import { findProvider } from '../kernel/mount.js'
import type { InvokeOptions } from '../kernel/types.js'
import { EMBEDDING_POINT, type EmbeddingRequest, splitModel } from '../model.js'

/** Few enough that a model on a laptop answers within `command_timeout`. */
export const BATCH = 32

/** One vector for each text, from the embedding model that is named as `provider/model`. */
export async function embed(
  host: Pick<Kernel, 'contributions'>,
  model: string,
  texts: string[],
  options?: InvokeOptions,
): Promise<number[][]> {
  const named = splitModel(model)
  if (!named) {
    const message = `The embedding model "${model}" is not written as provider/model`
    throw new AddonError('E_MODEL_MISSING', message, {
      fixes: [{ action: 'set', addon: 'app', option: 'embedding_model' }],
    })
  }
  const providers = host.contributions(EMBEDDING_POINT)
  const found = findProvider(providers, named.provider, 'embedding provider')
  const vectors: number[][] = []
  for (let start = 0; start < texts.length; start += BATCH) {
    const request: EmbeddingRequest = { model: named.id, texts: texts.slice(start, start + BATCH) }
    const answer = await found.invoke<number[][]>(request, options)
    if (answer.length !== request.texts.length) {
      throw new AddonError(
        'E_MODEL_FAILED',
        `${model} gave ${answer.length} vectors for ${request.texts.length} texts`,
        { hint: 'Check that it is an embedding model.', addon: found.addon },
      )
    }
    vectors.push(...answer)
  }
  return vectors
}
