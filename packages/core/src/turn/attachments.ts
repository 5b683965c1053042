import { isUtf8 } from 'node:buffer'
import { AddonError } from '../errors.js'
import { imageTypeOf } from './images.js'
import { checkDocuments, type Material } from './material.js'
import { MOST_IMAGE_BYTES, MOST_IMAGES } from './picture.js'
import type { ChatAttachment, DocumentReader } from './types.js'

const MOST_FILES = 100
/** How HEIC, AVIF and TIFF begin. */
const OTHER_IMAGE = /^(.{4}ftyp(hei.|hev.|mif1|msf1|avi[fs])|II\*\0|MM\0\*)/s

/** An attachment that has been checked. One with no `text` is a picture. */
export interface Attached {
  /** Its name, as it was given. */
  name: string
  /** A picture's true type, or a document's as it was given. */
  mime: string
  /** Its bytes. */
  data: Uint8Array
  /** What a document says. */
  text?: string
}

/** Tells pictures from documents and reads the documents, or throws why a message cannot have them. */
export async function readAttachments(
  files: readonly ChatAttachment[],
  readDocument?: DocumentReader,
  signal?: AbortSignal,
): Promise<Attached[]> {
  if (files.length > MOST_FILES) {
    throw new AddonError('E_TOO_LARGE', `A message can have at most ${MOST_FILES} attachments`, {
      hint: 'Add the files to an index, and chat with that index.',
    })
  }
  const attached: Attached[] = []
  const documents: Material[] = []
  for (const given of files) {
    const data = bytesOf(given)
    const { name, mime } = given
    const imageType = imageTypeOf(data)
    const file: Attached = { name, mime: imageType ?? (mime || 'application/octet-stream'), data }
    attached.push(file)
    if (imageType) checkPictures(attached, name)
    else {
      file.text = (await readDocument?.(file, signal)) ?? plainText(file)
      documents.push({ source: name, text: file.text })
      checkDocuments(documents)
    }
  }
  return attached
}

function bytesOf(file: ChatAttachment): Uint8Array {
  const { name, data } = Object(file) as ChatAttachment
  const base64 = typeof data === 'string' && data.replace(/^data:[^,]*;base64,|[\r\n]/g, '')
  if (typeof name === 'string' && name !== '') {
    if (data instanceof Uint8Array) return data
    const bytes = Buffer.from(base64 || '', 'base64')
    // Node decodes any text without complaint.
    if (bytes.toString('base64') === base64) return bytes
  }
  const message = 'An attachment needs a name, and data as bytes or base64'
  const hint = "Give { name, mime, data }. For a text, data is Buffer.from('the text')."
  throw new AddonError('E_ARGUMENTS_INVALID', message, { hint })
}

function checkPictures(attached: readonly Attached[], last: string): void {
  const pictures = attached.filter(({ text }) => text === undefined)
  if (pictures.length > MOST_IMAGES) {
    throw new AddonError('E_TOO_LARGE', `A message can have at most ${MOST_IMAGES} pictures`, {
      hint: 'Send the rest in another message.',
    })
  }
  const bytes = pictures.reduce((sum, { data }) => sum + data.length, 0)
  if (bytes <= MOST_IMAGE_BYTES) return
  throw new AddonError(
    'E_TOO_LARGE',
    `With ${last}, the pictures have ${bytes} bytes, and the limit is ${MOST_IMAGE_BYTES / 2 ** 20} MiB`,
    { hint: 'Scale them down, save them as JPEGs, or send fewer in one message.' },
  )
}

function plainText({ name, mime, data }: Attached): string {
  const isImage =
    OTHER_IMAGE.test(String.fromCharCode(...data.subarray(0, 12))) ||
    /^image\/(?!svg)/.test(mime) ||
    /\.(png|jpe?g|gif|webp|bmp)$/i.test(name)
  if (isImage) {
    const message = `${name} is not a PNG, JPEG, GIF or WebP, which are the pictures that models take`
    const hint = 'Convert it to one of these. A phone can export a HEIC photo as a JPEG.'
    throw new AddonError('E_MEDIA_INVALID', message, { hint })
  }
  const text = new TextDecoder().decode(data)
  if (isUtf8(data) && !text.includes('\0') && !text.startsWith('%PDF-')) return text
  const message = `No enabled loader reads ${name}, and it is not plain text`
  const hint = 'Save it as UTF-8 text, or enable a loader for its kind.'
  throw new AddonError('E_LOADER_MISSING', message, { hint })
}
