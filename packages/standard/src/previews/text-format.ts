import { createReadStream } from 'node:fs'
import { buffer } from 'node:stream/consumers'
import { type Html, html, type MaybePromise, type View } from '@addons/file-preview'
import { MIB } from '../documents/file.js'
import { decodeText, ENCODING_OPTION, unicodeOf } from '../documents/text.js'
import { note } from './note.js'
import { StandardPreview } from './standard-preview.js'

/** The start of a file, as text. */
export interface Excerpt {
  path: string
  text: string
  /** Whether the file goes on. */
  cut: boolean
}

/** A preview of a format that is saved as text. It reads only the first MiB. */
export abstract class TextFormatPreview extends StandardPreview {
  /** The setting for files that are not Unicode. */
  encoding = this.addOption('encoding', 'text', ENCODING_OPTION)

  /** Makes the view of the text that was read. */
  protected abstract draw(excerpt: Excerpt): MaybePromise<Html>

  async createView(path: string): Promise<View> {
    const start = await readStart(path, MIB + 1)
    const cut = start.length > MIB
    let guessed = false
    const text = decodeText(cut ? wholeCharacters(start.subarray(0, MIB)) : start, {
      addon: this.id,
      encoding: () => this.encoding.value,
      warn: () => {
        guessed = true
      },
    })
    const notes = [
      cut && note(this, 'preview.cut'),
      guessed && note(this, 'preview.guessed'),
      text === '' && note(this, 'preview.empty'),
    ]
    return { html: html`${notes}${await this.draw({ path, text, cut })}` }
  }
}

/** Up to `length` bytes from the start of a file. */
export function readStart(path: string, length: number): Promise<Buffer> {
  return buffer(createReadStream(path, { end: length - 1 }))
}

/** Drops a character that the cut has split, which would make the whole text invalid. */
function wholeCharacters(bytes: Buffer): Buffer {
  const form = unicodeOf(bytes.subarray(0, 2))
  if (form === 'utf-16le' || form === 'utf-16be') {
    const high = bytes.at(form === 'utf-16le' ? -1 : -2) ?? 0
    return high >= 0xd8 && high <= 0xdb ? bytes.subarray(0, -2) : bytes
  }
  // What follows an ASCII byte starts a character. Text with none is cut before a UTF-8 lead byte.
  const ascii = bytes.findLastIndex((byte) => byte < 0x80)
  const end = ascii >= bytes.length / 2 ? ascii + 1 : bytes.findLastIndex((byte) => byte >= 0xc0)
  return bytes.subarray(0, end)
}
