import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { crc32 } from 'node:zlib'
import { BUNDLE_FORMAT, type Bundle } from './bundle.js'

/** What a cached bundle must have been built from. */
export interface CacheKey {
  id: string
  files: string[]
  fingerprint: string | undefined
}

// An entry is a checksum, the length of its JSON, the JSON, and the source map.
const HEADER_BYTES = 8

/** The bytes of a file, or undefined if there is none to read. */
export function bytesOf(file: string): Buffer | undefined {
  try {
    return readFileSync(file)
  } catch {
    return undefined
  }
}

/** Stands for a file's content. Times would miss a quick second save, and not survive a copy. */
export function stampOf(bytes: Buffer | undefined): string | null {
  return bytes ? `${bytes.length}:${crc32(bytes)}` : null
}

/** The cached bundle, if it is whole and still right for the folder `dir`. */
export function readCached(cacheDir: string, key: CacheKey, dir: string): Bundle | undefined {
  const entry = bytesOf(entryFile(cacheDir, key))
  if (!entry || entry.length < HEADER_BYTES) return undefined
  if (entry.readUInt32LE(0) !== checksum(key, entry.subarray(4))) return undefined
  const end = HEADER_BYTES + entry.readUInt32LE(4)
  const { builtFrom, ...stored } = JSON.parse(entry.toString('utf8', HEADER_BYTES, end))
  if (builtFrom !== keyText(key)) return undefined
  // The map is kept, as bytes, because an update may replace the entry while this code still runs.
  const bundle: Bundle = { ...stored, map: Buffer.from(entry.subarray(end)) }
  const fresh =
    key.fingerprint !== undefined ||
    bundle.stamps.every(([file, stamp]) => stampOf(bytesOf(join(dir, file))) === stamp)
  return fresh ? bundle : undefined
}

/**
 * Replaces the add-on's entry. It is written in place: the checksum turns a torn write into a
 * miss, and a killed process leaves no temporary file.
 */
export function writeCached(cacheDir: string, key: CacheKey, { map, ...rest }: Bundle): void {
  const json = Buffer.from(JSON.stringify({ builtFrom: keyText(key), ...rest }))
  const entry = Buffer.concat([Buffer.alloc(HEADER_BYTES), json, map])
  entry.writeUInt32LE(json.length, 4)
  entry.writeUInt32LE(checksum(key, entry.subarray(4)), 0)
  try {
    mkdirSync(cacheDir, { recursive: true })
    // Emptying the old entry would make ext4 flush the new one.
    const file = entryFile(cacheDir, key)
    rmSync(file, { force: true })
    writeFileSync(file, entry)
  } catch {
    // A cache that cannot be written only costs time.
  }
}

function entryFile(cacheDir: string, key: CacheKey): string {
  return join(cacheDir, `code-${encodeURIComponent(key.id)}.bin`)
}

function keyText({ id, files, fingerprint }: CacheKey): string {
  return JSON.stringify([BUNDLE_FORMAT, id, files, fingerprint])
}

// Seeded with the key, so that an entry in another format is never parsed.
function checksum(key: CacheKey, body: Buffer): number {
  return crc32(body, crc32(keyText(key)))
}
