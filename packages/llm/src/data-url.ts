import type { ModelImage } from '@addons/core/internal'

/** An image as the address that OpenAI's API and LlamaIndex both take. */
export function dataUrl({ mimeType, data }: ModelImage): string {
  return `data:${mimeType};base64,${Buffer.from(data).toString('base64')}`
}
