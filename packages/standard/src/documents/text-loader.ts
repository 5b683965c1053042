import { BaseLoader, type MaybePromise, type Piece, type Reader } from '@addons/loader'
import { fileReader, MOST_TEXT } from './file.js'
import { decodeText, ENCODING_OPTION } from './text.js'

/** A loader of a format that is saved as text. */
export abstract class TextFormatLoader extends BaseLoader {
  /** The code page of files that are not Unicode. */
  encoding = this.addOption('encoding', 'text', ENCODING_OPTION)

  /** Splits a file's text, whose lines end in `\n`. */
  protected abstract parse(text: string): MaybePromise<Piece[]>

  get(): Reader {
    return fileReader(MOST_TEXT, (bytes, { warn }) => {
      const encoding = (): string | undefined => this.declaredEncoding(bytes) ?? this.encoding.value
      return this.parse(decodeText(bytes, { addon: this.id, encoding, warn }))
    })
  }

  /** The encoding that a file names inside itself, if its format has a way to. */
  protected declaredEncoding(_bytes: Buffer): string | undefined {
    return undefined
  }
}
