import { isUtf8 } from 'node:buffer'
import { BaseLoader, type MaybePromise, type Piece, type Reader } from '@addons/loader'
import { fileReader, MOST_TEXT, unreadable } from './file.js'

const WESTERN = 'windows-1252'
// What Cyrillic, Greek, Central European or Mac text looks like when it is read as Western.
const NOT_WESTERN = /[À-ÿ]{4}|\p{L}[¹³¿¥£¯¾¼\u008d\u008f\u009d\ufffd]|[¹³¾¼]\p{L}/u

/** A loader of a format that is saved as text. */
export abstract class TextFormatLoader extends BaseLoader {
  encoding = this.addOption('encoding', 'text', {
    label: 'Encoding',
    description: 'The code page of files that are not Unicode, such as windows-1250 or shift_jis.',
  })

  /** Splits a file's text, whose lines end in `\n`. */
  protected abstract parse(text: string): MaybePromise<Piece[]>

  get(): Reader {
    return fileReader(MOST_TEXT, (bytes, { warn }) => {
      const text = this.#decode(bytes, warn)
      return this.parse(text.replace(/\r\n?/g, '\n'))
    })
  }

  /** The encoding that a file names inside itself, if its format has a way to. */
  protected declaredEncoding(_bytes: Buffer): string | undefined {
    return undefined
  }

  #decode(bytes: Buffer, warn: (message: string) => void): string {
    const hint = `Save it as UTF-8, or name its code page: addons config set ${this.id} encoding windows-1250`
    const named = unicodeOf(bytes) ?? this.declaredEncoding(bytes) ?? this.encoding.value
    if (named !== 'utf-16le' && named !== 'utf-16be' && bytes.includes(0)) throw binary()
    const text = decode(bytes, named || WESTERN, hint)
    if (text.includes('\0')) throw binary()
    if (named) return text
    if (NOT_WESTERN.test(text)) throw unreadable('it is neither Unicode nor Western text', hint)
    warn(
      `it is not Unicode, and was read as ${WESTERN}. If that is wrong, set ${this.id}'s encoding.`,
    )
    return text
  }
}

function unicodeOf(bytes: Buffer): string | undefined {
  const start = bytes.toString('hex', 0, 2)
  if (start === 'fffe') return 'utf-16le'
  if (start === 'feff') return 'utf-16be'
  return isUtf8(bytes) ? 'utf-8' : undefined
}

function decode(bytes: Buffer, encoding: string, hint: string): string {
  try {
    const decoder = new TextDecoder(encoding, { fatal: true })
    // Without `stream`, some versions of Node read windows-1252 as Latin-1, and lose € and quotes.
    return decoder.decode(bytes, { stream: encoding !== 'utf-8' }) + decoder.decode()
  } catch {
    throw unreadable(`it is not text in the encoding "${encoding}"`, hint)
  }
}

function binary(): Error {
  return unreadable(
    'it is binary, or UTF-16 with no byte order mark',
    'Give it the extension of its real format, or save it as UTF-8.',
  )
}
