import { closeSync, createReadStream, openSync, readSync, statSync } from 'node:fs'
import type { Readable } from 'node:stream'
import type { AddonError } from '@addons/core'
import { unreadable } from '@addons/core/internal/integrity'
import yauzl from 'yauzl'
import { textAt } from '../files.js'
import { MOST_DOWNLOADED, tooLarge } from './http.js'
import { invalidArchive } from './unpack.js'

const GZIP = '\x1f\x8b'
const WINDOW_BYTES = 128 * 1024

/** Serves yauzl's two small reads an entry from memory, which lists a large ZIP many times faster. */
class WindowReader extends yauzl.RandomAccessReader {
  readonly #file: string
  readonly #descriptor: number
  readonly #window = Buffer.alloc(2 * WINDOW_BYTES)
  #start = 0
  #end = 0

  constructor(file: string, descriptor: number) {
    super()
    this.#file = file
    this.#descriptor = descriptor
  }

  override _readStreamForRange(start: number, end: number): Readable {
    return createReadStream(this.#file, { start, end: end - 1 })
  }

  override read(
    buffer: Buffer,
    offset: number,
    length: number,
    position: number,
    done: (error: Error | null, bytesRead?: number) => void,
  ): void {
    try {
      if (position < this.#start || position + length > this.#end) {
        const size = Math.max(length, WINDOW_BYTES)
        this.#end = position + readSync(this.#descriptor, this.#window, 0, size, position)
        this.#start = position
      }
      const last = Math.min(position + length, this.#end) - this.#start
      process.nextTick(done, null, this.#window.copy(buffer, offset, position - this.#start, last))
    } catch (error) {
      process.nextTick(done, error)
    }
  }
}

/** Lends `use` the ZIP in `file`. Each call of `open` lists it from the start. */
export async function withZip<T>(
  file: string,
  shown: string,
  use: (open: () => Promise<yauzl.ZipFile>) => Promise<T>,
): Promise<T> {
  const { size, start } = peek(file, shown)
  const descriptor = openSync(file, 'r')
  const options = { autoClose: false, decodeStrings: false }
  return use(() =>
    yauzl
      .fromRandomAccessReaderPromise(new WindowReader(file, descriptor), size, options)
      .catch((error: unknown) => {
        throw whatItIs(start, shown) ?? error
      }),
  ).finally(() => closeSync(descriptor))
}

/** Whether an archive is gzipped, as npm's are. It has the same limit as a ZIP. */
export function isGzip(file: string, shown: string): boolean {
  return peek(file, shown).start.startsWith(GZIP)
}

/** The size and first bytes of an archive that is a file within the limit. */
function peek(file: string, shown: string): { size: number; start: string } {
  try {
    const stats = statSync(file, { throwIfNoEntry: false })
    if (!stats) throw new Error('there is no such file')
    if (!stats.isFile()) throw notZip(shown, 'is not a file')
    if (stats.size > MOST_DOWNLOADED) throw tooLarge(shown, MOST_DOWNLOADED)
    return { size: stats.size, start: textAt(file, 0, 1024) }
  } catch (error) {
    throw unreadable(shown, error)
  }
}

/** Says what a file is, if it does not even start as a ZIP. */
function whatItIs(start: string, shown: string): AddonError | undefined {
  if (start.startsWith('PK')) return undefined
  if (/<(!doctype html|html|head|body)\b/i.test(start)) {
    const hint = 'Use the direct download link. A private file needs credentials in its URL.'
    return invalidArchive(shown, 'is an HTML page, not a ZIP', hint)
  }
  if (start.startsWith(GZIP)) return notZip(shown, 'is a gzip file, not a ZIP')
  return notZip(shown, start === '' ? 'is empty' : 'is not a ZIP')
}

function notZip(shown: string, why: string): AddonError {
  return invalidArchive(shown, why, 'Give a ZIP, such as "addons pack <folder>" makes.')
}
