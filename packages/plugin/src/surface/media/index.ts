import { readFileSync, statSync } from 'node:fs'
import { AddonError, isAddonError, type ModelImage, messageOf } from '@addons/core/internal'
import { assertImageSize, MAX_IMAGES_PER_RESULT, toModelImage } from '@addons/core/internal/turn'

export { MAX_IMAGE_BYTES, MAX_IMAGES_PER_RESULT } from '@addons/core/internal/turn'
export { type MediaRef, SAVE_MEDIA } from './declare.js'

/** A PNG, JPEG, GIF or WebP. Its type is read from its bytes, whatever `mime` says. */
export type ImageSource =
  | Uint8Array
  | (({ data: Uint8Array } | { b64: string } | { path: string | URL }) & { mime?: string })

/** A command's result with images, in MCP's form. */
export interface MultimodalResult {
  /** The caption, then the images. */
  content: ({ type: 'text'; text: string } | ({ type: 'image' } & ModelImage))[]
}

const USAGE = 'Write multimodalResult(caption, [bytes]), with { b64 } or { path } for other images.'

/** A result whose images a vision model sees. Any other model gets the caption. */
export function multimodalResult(
  caption: string,
  images: readonly ImageSource[],
): MultimodalResult {
  if (typeof caption !== 'string' || !Array.isArray(images) || images.length === 0) {
    throw new AddonError('E_MEDIA_INVALID', 'A result needs a caption and a list of images', {
      hint: USAGE,
    })
  }
  if (images.length > MAX_IMAGES_PER_RESULT) {
    const message = `The result has ${images.length} images, and the limit is ${MAX_IMAGES_PER_RESULT}`
    throw new AddonError('E_TOO_LARGE', message, { hint: 'Give fewer, or join them into one.' })
  }
  const parts = images.map((image) => ({ type: 'image' as const, ...toModelImage(read(image)) }))
  return { content: [{ type: 'text', text: caption }, ...parts] }
}

function read(image: ImageSource): Uint8Array | string {
  if (image instanceof Uint8Array) return image
  const { data, b64, path } = { ...image } as { data?: unknown; b64?: unknown; path?: unknown }
  if (data instanceof Uint8Array) return data
  if (typeof b64 === 'string') return b64
  if (typeof path === 'string' || path instanceof URL) return readImageFile(path)
  throw new AddonError('E_MEDIA_INVALID', 'An image is not bytes, { b64 } or { path }', {
    hint: USAGE,
  })
}

function readImageFile(path: string | URL): Uint8Array {
  try {
    const stats = statSync(path)
    if (!stats.isFile()) throw new Error('it is not a file')
    assertImageSize(stats.size)
    return readFileSync(path)
  } catch (cause) {
    if (isAddonError(cause)) throw cause
    throw new AddonError(
      'E_FILE_UNREADABLE',
      `Cannot read the image ${path}: ${messageOf(cause)}`,
      {
        hint: 'Give the full path of an image file.',
        cause,
      },
    )
  }
}
