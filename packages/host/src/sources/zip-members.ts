import { isUtf8 } from 'node:buffer'
import { constants } from 'node:fs'
import { setImmediate } from 'node:timers/promises'
import { crc32 } from 'node:zlib'
import yauzl from 'yauzl'
import { type Member, memberPath, tooMuch } from './members.js'
import { invalidArchive } from './unpack.js'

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

/** Lists a ZIP, keeping nothing in memory. */
export async function* zipMembers(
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
