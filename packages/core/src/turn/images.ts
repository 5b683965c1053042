import { isRecord } from '../data.js'
import { AddonError } from '../errors.js'
import type { ModelImage } from '../model.js'

/** The most images of one result that a model gets. */
export const MAX_IMAGES_PER_RESULT = 3

/** The most bytes of one image that a model gets. */
export const MAX_IMAGE_BYTES = 2 * 1024 * 1024

/** An image or a sound in a result, as MCP writes it. `data` is bytes or base64. */
export interface MediaPart {
  type: 'image' | 'audio'
  mimeType: string
  data: Uint8Array | string
}

// Model APIs take only these, and refuse a whole request over one image that is not as labelled.
const SIGNATURES = [
  ['image/png', /^\x89PNG/],
  ['image/jpeg', /^\xff\xd8\xff/],
  ['image/gif', /^GIF8[79]a/],
  ['image/webp', /^RIFF.{4}WEBP/s],
] as const

export function isMediaPart(value: unknown): value is MediaPart {
  return (
    isRecord(value) &&
    (value.type === 'image' || value.type === 'audio') &&
    typeof value.mimeType === 'string' &&
    (typeof value.data === 'string' || value.data instanceof Uint8Array)
  )
}

/** The MIME type of an image that a model can take, told by its first 12 bytes. */
export function imageTypeOf(bytes: Uint8Array): string | undefined {
  const head = String.fromCharCode(...bytes.subarray(0, 12))
  return SIGNATURES.find(([, signature]) => signature.test(head))?.[0]
}

/** Reads bytes, base64 or a data URL as an image that a model can take, or throws why it is none. */
export function toModelImage(given: Uint8Array | string): ModelImage {
  const bytes =
    typeof given === 'string' ? Buffer.from(given.replace(/^data:[^,]*,/, ''), 'base64') : given
  assertImageSize(bytes.length)
  const mimeType = imageTypeOf(bytes)
  if (mimeType) return { mimeType, data: new Uint8Array(bytes) }
  throw new AddonError('E_MEDIA_INVALID', 'The image is not a PNG, JPEG, GIF or WebP', {
    hint: 'Convert it to one of these.',
  })
}

/** Refuses an image past `MAX_IMAGE_BYTES`. */
export function assertImageSize(size: number): void {
  if (size <= MAX_IMAGE_BYTES) return
  throw new AddonError('E_TOO_LARGE', `The image has ${size} bytes, and the limit is 2 MiB`, {
    hint: 'Scale it down, or save it as a JPEG.',
  })
}

/** The images, anywhere in a result, that a model can take, and a note on each of the rest. */
export function imagesOf(result: unknown): { images: ModelImage[]; notes: string[] } {
  const found = partsIn(result).filter(({ type }) => type === 'image')
  const images: ModelImage[] = []
  const notes: string[] = []
  for (const [index, { data }] of found.slice(0, MAX_IMAGES_PER_RESULT).entries()) {
    try {
      images.push(toModelImage(data))
    } catch (error) {
      notes.push(`[Image ${index + 1} is left out. ${(error as Error).message}.]`)
    }
  }
  if (found.length > MAX_IMAGES_PER_RESULT) {
    notes.push(
      `[Of ${found.length} images, all after the first ${MAX_IMAGES_PER_RESULT} are left out.]`,
    )
  }
  return { images, notes }
}

/** The text of a result that is only a list of text and images, bare or as `{ content }`. */
export function captionOf(result: unknown): string | undefined {
  const parts = isRecord(result) && Object.keys(result).length === 1 ? result.content : result
  if (!Array.isArray(parts)) return undefined
  const rest = parts.filter((part) => !(isMediaPart(part) && part.type === 'image'))
  const isText = (part: unknown): boolean =>
    isRecord(part) && part.type === 'text' && typeof part.text === 'string'
  if (rest.length === parts.length || !rest.every(isText)) return undefined
  return rest.map(({ text }) => text).join('\n') || 'The command gave only images.'
}

function partsIn(value: unknown): MediaPart[] {
  if (typeof value !== 'object' || value === null || value instanceof Uint8Array) return []
  return isMediaPart(value) ? [value] : Object.values(value).flatMap(partsIn)
}
