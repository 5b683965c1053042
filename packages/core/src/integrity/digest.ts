import { createHash } from 'node:crypto'
import { closeSync, constants, fstatSync, openSync, readSync } from 'node:fs'
import { resolve, sep } from 'node:path'
import { setImmediate } from 'node:timers/promises'
import {
  invalidManifest,
  isAgentPlugin,
  MANIFEST_FILE,
  type ManifestFile,
  type Marked,
  readManifestFile,
} from './manifest-file.js'
import { byCodePoint, inCodePointOrder, type SelectOptions, selectFiles } from './select.js'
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
  const buffer = Buffer.allocUnsafe(CHUNK_BYTES)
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
      let left = fstatSync(descriptor).size
      hash.update(header(path, left))
      while (left >= 0) {
        if (++reads % READS_BETWEEN_PAUSES === 0) await setImmediate()
        const length = readSync(descriptor, buffer)
        if (length === 0) break
        hash.update(buffer.subarray(0, length))
        left -= length
      }
      if (left !== 0) throw new Error('it changed while it was being read')
    } catch (error) {
      throw unreadable(root + path, error)
    } finally {
      if (descriptor !== undefined) closeSync(descriptor)
    }
  }
  return hash.digest('hex')
}

/** What goes before a file's bytes: its path's length in 4 bytes, its path, and its size in 8. */
function header(path: string, size: number): Buffer {
  const length = Buffer.byteLength(path)
  const bytes = Buffer.allocUnsafe(4 + length + 8)
  bytes.write(path, bytes.writeUInt32BE(length))
  bytes.writeBigUInt64BE(BigInt(size), 4 + length)
  return bytes
}

/** The manifest as it is hashed: without its pin and signature, as Python's `json.dumps` sorts and spells. */
function canonicalManifest({ file, marked }: ManifestFile): string {
  function write(value: Marked): string {
    if (typeof value === 'boolean' || value === null) return String(value)
    if (Array.isArray(value)) return `[${value.map(write).join(',')}]`
    if (typeof value !== 'string') {
      const sorted = Object.entries(value).sort(([a], [b]) => byCodePoint(a, b))
      return `{${sorted.map(([key, member]) => `${write(key)}:${write(member)}`).join(',')}}`
    }
    if (value.startsWith('n')) return writeNumber(value.slice(1), file)
    if (value.isWellFormed()) return JSON.stringify(value.slice(1))
    throw invalidManifest(`${file} has a \\u escape for half a character (a lone surrogate)`)
  }
  const { ssha256: _pin, sssh_signature: _signature, ...unpinned } = marked
  return write(unpinned)
}

function writeNumber(text: string, file: string): string {
  if (!/[.e]/i.test(text)) return text === '-0' ? '0' : text
  const value = Number(text)
  if (!Number.isFinite(value)) throw invalidManifest(`${file} has a number that is too large`)
  if (value === 0) return Object.is(value, -0) ? '-0.0' : '0.0'
  const size = Math.abs(value)
  if (size < 1e-4 || size >= 1e16) return value.toExponential().replace(/(?<=e[+-])\d$/, '0$&')
  return Number.isInteger(value) ? `${value}.0` : `${value}`
}
