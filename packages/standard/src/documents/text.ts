import { isUtf8 } from 'node:buffer'
import { unreadable } from './file.js'

const WESTERN = 'windows-1252'
// What Cyrillic, Greek, Central European or Mac text looks like when it is read as Western.
const NOT_WESTERN = /[À-ÿ]{4}|\p{L}[¹³¿¥£¯¾¼\u008d\u008f\u009d\ufffd]|[¹³¾¼]\p{L}/u

/** The fields of the option `encoding`. */
export const ENCODING_OPTION = {
  label: 'Encoding',
  description: 'The code page of files that are not Unicode, such as windows-1250 or shift_jis.',
}

interface Decoding {
  /** The add-on whose option `encoding` an operator can set. */
  addon: string
  /** The code page to use if the bytes are not Unicode. */
  encoding(): string | undefined
  warn(message: string): void
}

/** The text of a file, with lines that end in `\n`. */
export function decodeText(bytes: Buffer, { addon, encoding, warn }: Decoding): string {
  const refusal = (why: string): Error =>
    unreadable(why, 'Save it as UTF-8, or name its code page, such as windows-1250.', [
      { action: 'set', addon, option: 'encoding' },
    ])
  const named = unicodeOf(bytes) ?? encoding()
  if (named !== 'utf-16le' && named !== 'utf-16be' && bytes.includes(0)) throw binary()
  const text = decode(bytes, named || WESTERN, refusal).replace(/\r\n?/g, '\n')
  if (text.includes('\0')) throw binary()
  if (named) return text
  if (NOT_WESTERN.test(text)) throw refusal('it is neither Unicode nor Western text')
  warn(`it is not Unicode, and was read as ${WESTERN}. If that is wrong, set ${addon}'s encoding.`)
  return text
}

/** The form of Unicode that bytes are in, if any. */
export function unicodeOf(bytes: Buffer): string | undefined {
  const start = bytes.toString('hex', 0, 2)
  if (start === 'fffe') return 'utf-16le'
  if (start === 'feff') return 'utf-16be'
  return isUtf8(bytes) ? 'utf-8' : undefined
}

function decode(bytes: Buffer, encoding: string, refusal: (why: string) => Error): string {
  try {
    const decoder = new TextDecoder(encoding, { fatal: true })
    // Without `stream`, some versions of Node read windows-1252 as Latin-1, and lose € and quotes.
    return decoder.decode(bytes, { stream: encoding !== 'utf-8' }) + decoder.decode()
  } catch {
    throw refusal(`it is not text in the encoding "${encoding}"`)
  }
}

function binary(): Error {
  return unreadable(
    'it is binary, or UTF-16 with no byte order mark',
    'Give it the extension of its real format, or save it as UTF-8.',
  )
}
