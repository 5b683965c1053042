import { isUtf8 } from 'node:buffer'
import { closeSync, constants, createReadStream, openSync, readSync, statSync } from 'node:fs'
import type { Readable } from 'node:stream'
import { setImmediate } from 'node:timers/promises'
import { crc32 } from 'node:zlib'
import type { AddonError } from '@addons/core'
import { unreadable } from '@addons/core/internal/integrity'
import yauzl from 'yauzl'
import { textAt } from '../files.js'
import { MOST_DOWNLOADED, tooLarge } from './limits.js'
import { invalidArchive, type Member, memberPath, tooMuch } from './members.js'

const GZIP = '\x1f\x8b'
const WINDOW_BYTES = 128 * 1024
const MOST_LISTED = 1_000_000
const ENTRIES_BETWEEN_PAUSES = 1000
const UTF8_FLAG = 0x800
const DOS_FOLDER = 0x10
const UNIX = 3
const DARWIN = 19
const STORED = 0
const DEFLATED = 8
// Info-ZIP gave up this extra field long ago; Finder and ditto still write it.
const OLD_UNIX_FIELD = 0x5855

/** An entry of a ZIP. */
export interface ZipMember extends Member {
  /** Whether it shows that macOS made the ZIP. */
  fromMac: boolean
  /** Its bytes. Any more than it declared, or a wrong checksum, is an error. */
  content(): AsyncIterable<Uint8Array>
}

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

/** Lends `use` the ZIP in `file`. Each call of `list` lists it from the start. */
export async function withZip<T>(
  file: string,
  { shown, signal }: { shown: string; signal?: AbortSignal },
  use: (list: () => AsyncGenerator<ZipMember>) => Promise<T>,
): Promise<T> {
  const { size, start } = peek(file, shown)
  const descriptor = openSync(file, 'r')
  const options = { autoClose: false, decodeStrings: false }
  return use(async function* () {
    const reader = new WindowReader(file, descriptor)
    const zip = await yauzl.fromRandomAccessReaderPromise(reader, size, options).catch((error) => {
      throw whatItIs(start, shown) ?? error
    })
    yield* zipMembers(zip, shown, signal)
  }).finally(() => closeSync(descriptor))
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

/** Lists a ZIP, keeping nothing in memory. */
async function* zipMembers(
  zip: yauzl.ZipFile,
  shown: string,
  signal?: AbortSignal,
): AsyncGenerator<ZipMember> {
  if (zip.entryCount > MOST_LISTED) throw tooMuch(shown, '1,000,000 entries in all')
  for await (const entry of zip.eachEntry()) {
    if (zip.entriesRead % ENTRIES_BETWEEN_PAUSES === 0) await setImmediate()
    signal?.throwIfAborted()
    // Most programs on macOS and Linux write UTF-8 without saying so.
    const flags = isUtf8(entry.fileNameRaw) ? UTF8_FLAG : 0
    const name = yauzl.getFileNameLowLevel(flags, entry.fileNameRaw, entry.extraFields, false)
    const path = memberPath(name, shown)
    const system = entry.versionMadeBy >> 8
    const mode = system === UNIX || system === DARWIN ? entry.externalFileAttributes >>> 16 : 0
    yield {
      path,
      kind: kindOf(name, mode, entry.externalFileAttributes),
      size: entry.uncompressedSize,
      executable: (mode & 0o100) !== 0,
      fromMac:
        system === DARWIN ||
        /(^|\/)(__MACOSX(\/|$)|\._)/.test(path) ||
        entry.extraFields.some(({ id }) => id === OLD_UNIX_FIELD),
      content: () => read(zip, entry, path, shown),
    }
  }
}

function kindOf(name: string, mode: number, attributes: number): Member['kind'] {
  const type = mode & constants.S_IFMT
  if (name.endsWith('/') || type === constants.S_IFDIR) return 'folder'
  if (type === 0) return attributes & DOS_FOLDER ? 'folder' : 'file'
  return type === constants.S_IFREG ? 'file' : 'link'
}

async function* read(
  zip: yauzl.ZipFile,
  entry: yauzl.Entry,
  path: string,
  shown: string,
): AsyncGenerator<Uint8Array> {
  const hint = 'Unpack it yourself, and install the folder.'
  if (entry.isEncrypted()) throw invalidArchive(shown, 'is encrypted with a password', hint)
  if (entry.compressionMethod !== STORED && entry.compressionMethod !== DEFLATED) {
    const why = `compresses "${path}" by method ${entry.compressionMethod}, and only Deflate is read`
    throw invalidArchive(shown, why, hint)
  }
  let checksum = 0
  for await (const chunk of await zip.openReadStreamPromise(entry)) {
    checksum = crc32(chunk, checksum)
    yield chunk
  }
  if (checksum !== entry.crc32) throw new Error(`"${path}" fails its checksum`)
}
