import { createHash, type Hash } from 'node:crypto'
import { closeSync, constants, fstatSync, openSync, readSync } from 'node:fs'
import { resolve, sep } from 'node:path'
import { setImmediate } from 'node:timers/promises'
import { isAgentPlugin } from './agent-plugin.js'
import { canonicalManifest } from './canonical.js'
import { MANIFEST_FILE, readManifestFile } from './manifest-file.js'
import { byCodePoint } from './order.js'
import { type SelectOptions, selectFiles } from './select.js'
import { unreadable } from './unreadable.js'

const ALGORITHM = 'PYGPT-ADDON-SHA256-V1\0'
const CHUNK_BYTES = 256 * 1024
// Reads are synchronous, which is several times faster, so the event loop gets a turn this often.
const READS_BETWEEN_PAUSES = 64
// A link or pipe put in a file's place after it was selected is neither followed nor waited for.
const READ_FLAGS = constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK

/** The digest of the add-on in `dir`, in lowercase hex. */
export async function digest(dir: string, options: SelectOptions = {}): Promise<string> {
  // The manifest goes first, so that a wrong folder is refused before it is walked.
  const manifest = await hashedManifest(dir)
  return hashTree(dir, await selectFiles(dir, options), manifest)
}

/** The digest of exactly these `files` of `dir`, named as `selectFiles` names them. */
export async function digestFiles(dir: string, files: readonly string[]): Promise<string> {
  const manifest = await hashedManifest(dir)
  return hashTree(dir, files.toSorted(byCodePoint), manifest)
}

/** An Agent Plugins package holds no pin, so all its files are hashed as they are. */
async function hashedManifest(dir: string): Promise<string | undefined> {
  return isAgentPlugin(dir) ? undefined : canonicalManifest(await readManifestFile(dir))
}

async function hashTree(dir: string, files: string[], manifest?: string): Promise<string> {
  const hash = createHash('sha256').update(ALGORITHM)
  const chunk = Buffer.allocUnsafe(CHUNK_BYTES)
  const root = resolve(dir) + sep
  let reads = 0
  for (const path of files) {
    if (path === MANIFEST_FILE && manifest !== undefined) {
      hash.update(header(path, Buffer.byteLength(manifest))).update(manifest)
      continue
    }
    let descriptor: number | undefined
    try {
      descriptor = openSync(root + path, READ_FLAGS)
      const length = fillChunk(descriptor, chunk)
      const size = length < CHUNK_BYTES ? length : fstatSync(descriptor).size
      hash.update(header(path, size)).update(chunk.subarray(0, length))
      if (length === CHUNK_BYTES) await hashRest(hash, descriptor, chunk, size - length)
    } catch (error) {
      throw unreadable(root + path, error)
    } finally {
      if (descriptor !== undefined) closeSync(descriptor)
    }
    if (++reads % READS_BETWEEN_PAUSES === 0) await setImmediate()
  }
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
    const length = fillChunk(descriptor, chunk)
    if (length === 0) break
    hash.update(chunk.subarray(0, length))
    left -= length
  }
  if (left !== 0) throw new Error('it changed while it was being read')
}

/** Reads until the chunk is full or the file ends, and gives the number of bytes. */
function fillChunk(descriptor: number, chunk: Buffer): number {
  let length = 0
  while (length < chunk.length) {
    const read = readSync(descriptor, chunk, length, chunk.length - length, null)
    if (read === 0) break
    length += read
  }
  return length
}

/** The path's length in 4 bytes, the path, and the payload's length in 8. */
function header(path: string, size: number): Buffer {
  const length = Buffer.byteLength(path)
  const bytes = Buffer.allocUnsafe(4 + length + 8)
  bytes.writeUInt32BE(length)
  bytes.write(path, 4)
  bytes.writeBigUInt64BE(BigInt(size), 4 + length)
  return bytes
}
