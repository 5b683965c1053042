import { createHash, type Hash } from 'node:crypto'
import { closeSync, constants, fstatSync, openSync, readSync } from 'node:fs'
import { resolve, sep } from 'node:path'
import { setImmediate } from 'node:timers/promises'
import { isAgentPlugin } from './agent-plugin.js'
import { canonicalManifest } from './canonical.js'
import { MANIFEST_FILE, readManifestFile } from './manifest-file.js'
import { inCodePointOrder } from './order.js'
import { type SelectOptions, selectFiles } from './select.js'
import { unreadable } from './unreadable.js'

const ALGORITHM = 'PYGPT-ADDON-SHA256-V1\0'
const CHUNK_BYTES = 256 * 1024
const SIZE_BYTES = 8
// Above the longest path that any system opens: Windows' 32,767 characters, of 3 bytes each.
const MOST_HEADER_BYTES = 128 * 1024
// Reads are synchronous, which is several times faster, so the event loop gets a turn this often.
const READS_BETWEEN_PAUSES = 64
// A link or pipe put in a file's place after it was selected is neither followed nor waited for.
const READ_FLAGS = constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK

// Allocating one for each small add-on costs more than hashing it.
let spareBatch: Buffer | undefined

/** The digest of the add-on in `dir`, in lowercase hex. */
export async function digest(dir: string, options: SelectOptions = {}): Promise<string> {
  // The manifest goes first, so that a wrong folder is refused before it is walked.
  const manifest = await hashedManifest(dir)
  return hashTree(dir, await selectFiles(dir, options), manifest)
}

/** The digest of exactly these `files` of `dir`, named as `selectFiles` names them. */
export async function digestFiles(dir: string, files: readonly string[]): Promise<string> {
  const manifest = await hashedManifest(dir, files)
  return hashTree(dir, inCodePointOrder(files), manifest)
}

/** An Agent Plugins package holds no pin, so all its files are hashed as they are. */
async function hashedManifest(
  dir: string,
  listed?: readonly string[],
): Promise<string | undefined> {
  if (isAgentPlugin(dir, listed)) return undefined
  return canonicalManifest(await readManifestFile(dir, MANIFEST_FILE, listed))
}

async function hashTree(dir: string, files: string[], manifest?: string): Promise<string> {
  const hash = createHash('sha256').update(ALGORITHM)
  // Small files are gathered with their headers, since each update costs as much as a kilobyte.
  const batch = spareBatch ?? Buffer.allocUnsafe(2 * CHUNK_BYTES)
  spareBatch = undefined
  const root = resolve(dir) + sep
  let used = 0
  const flush = (): void => {
    hash.update(batch.subarray(0, used))
    used = 0
  }
  let reads = 0
  for (const path of files) {
    if (used > CHUNK_BYTES - MOST_HEADER_BYTES) flush()
    const start = writePath(batch, used, path) + SIZE_BYTES
    if (path === MANIFEST_FILE && manifest !== undefined) {
      writeSize(batch, start, Buffer.byteLength(manifest))
      used = start
      flush()
      hash.update(manifest)
      continue
    }
    let descriptor: number | undefined
    try {
      descriptor = openSync(root + path, READ_FLAGS)
      const length = readChunk(descriptor, batch, start)
      const size = length < CHUNK_BYTES ? length : fstatSync(descriptor).size
      writeSize(batch, start, size)
      used = start + length
      if (length === CHUNK_BYTES) {
        flush()
        await hashRest(hash, descriptor, batch, size - length)
      }
    } catch (error) {
      throw unreadable(root + path, error)
    } finally {
      if (descriptor !== undefined) closeSync(descriptor)
    }
    if (++reads % READS_BETWEEN_PAUSES === 0) await setImmediate()
  }
  flush()
  spareBatch = batch
  return hash.digest('hex')
}

async function hashRest(
  hash: Hash,
  descriptor: number,
  chunk: Buffer,
  size: number,
): Promise<void> {
  let left = size
  for (let reads = 0; left >= 0; reads++) {
    if (reads % READS_BETWEEN_PAUSES === 0) await setImmediate()
    const length = readChunk(descriptor, chunk, 0)
    if (length === 0) break
    hash.update(chunk.subarray(0, length))
    left -= length
  }
  if (left !== 0) throw new Error('it changed while it was being read')
}

/** Reads to `start` until there is a whole chunk or the file ends, and gives the number of bytes. */
function readChunk(descriptor: number, buffer: Buffer, start: number): number {
  let length = 0
  while (length < CHUNK_BYTES) {
    const read = readSync(descriptor, buffer, start + length, CHUNK_BYTES - length, null)
    if (read === 0) break
    length += read
  }
  return length
}

/** A header begins with the path's length in 4 bytes, and the path. Gives where that ends. */
function writePath(buffer: Buffer, at: number, path: string): number {
  const length = buffer.write(path, at + 4)
  return buffer.writeUInt32BE(length, at) + length
}

/** A header ends, at `end`, with the payload's length. */
function writeSize(buffer: Buffer, end: number, size: number): void {
  buffer.writeUInt32BE(Math.floor(size / 2 ** 32), end - SIZE_BYTES)
  buffer.writeUInt32BE(size % 2 ** 32, end - 4)
}
