import type { Kernel } from '../kernel/kernel.js'
import { MODEL_LIST_POINT, type ModelInfo, type ModelItem, type ProviderData } from '../model.js'

const LIST_MS = 5000

/**
 * Whether a model is known to see images: by the operator's list or, where that is empty, by its
 * provider's. A name is never guessed from, for a text-only model fails a request with an image.
 */
export async function hasVision(
  kernel: Kernel,
  { provider, id }: ModelItem,
  signal: AbortSignal,
): Promise<boolean> {
  const name = `${provider}/${id}`
  const matches = (pattern: string): boolean =>
    pattern.endsWith('*') ? name.startsWith(pattern.slice(0, -1)) : name === pattern
  const { vision_models: listed, image_describe_model: describer } = kernel.app
  if (name === describer) return true
  if (listed.length > 0) return listed.some(matches)
  const lists = kernel.contributions<ProviderData>(MODEL_LIST_POINT)
  const models = await lists
    .find(({ data }) => data.name === provider)
    ?.invoke<ModelInfo[]>({}, { signal, timeoutMs: LIST_MS })
    .catch(() => undefined)
  return models?.find((model) => model.id === id)?.input?.includes('image') === true
}
