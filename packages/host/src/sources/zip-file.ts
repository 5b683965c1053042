import { closeSync, createReadStream, fstatSync, openSync, readSync } from 'node:fs'
import type { Readable } from 'node:stream'
import { AddonError, messageOf } from '@addons/core'
import yauzl from 'yauzl'
import { failedWith } from '../storage/files.js'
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
  const descriptor = openFile(file, shown)
  try {
    const size = checkedSize(descriptor, shown)
    const options = { autoClose: false, decodeStrings: false }
    return await use(() =>
      yauzl
        .fromRandomAccessReaderPromise(new WindowReader(file, descriptor), size, options)
        .catch((error: unknown) => {
          throw whatItIs(descriptor, shown) ?? error
        }),
    )
  } finally {
    closeSync(descriptor)
  }
}

/** Whether an archive is gzipped, as npm's are. It has the same limit as a ZIP. */
export function isGzip(file: string, shown: string): boolean {
  const descriptor = openFile(file, shown)
  try {
    checkedSize(descriptor, shown)
    return startOf(descriptor).startsWith(GZIP)
  } finally {
    closeSync(descriptor)
  }
}

function checkedSize(descriptor: number, shown: string): number {
  const stats = fstatSync(descriptor)
  if (!stats.isFile()) throw notZip(shown, 'is not a file')
  if (stats.size > MOST_DOWNLOADED) throw tooLarge(shown, MOST_DOWNLOADED)
  return stats.size
}

function startOf(descriptor: number): string {
  const bytes = Buffer.alloc(1024)
  return bytes.toString('latin1', 0, readSync(descriptor, bytes, 0, bytes.length, 0))
}

function openFile(file: string, shown: string): number {
  try {
    return openSync(file, 'r')
  } catch (cause) {
    const why = failedWith(cause, 'ENOENT') ? 'there is no such file' : messageOf(cause)
    throw new AddonError('E_FILE_UNREADABLE', `${shown} cannot be read: ${why}`, {
      hint: 'Check the path, and that you may read the file.',
      cause,
    })
  }
}

/** Says what a file is, if it does not even start as a ZIP. */
function whatItIs(descriptor: number, shown: string): AddonError | undefined {
  const start = startOf(descriptor)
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
