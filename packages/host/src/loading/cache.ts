import { hash } from 'node:crypto'
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { crc32 } from 'node:zlib'
import { BUNDLE_FORMAT, type Bundle } from './bundle.js'

// An entry is a checksum, and then the bundle as JSON.
const CHECKSUM_LENGTH = 64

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

/** Whether the folder still holds what the bundle was built from. */
export function isCurrent({ stamps }: Bundle, dir: string): boolean {
  return Object.entries(stamps).every(
    ([file, stamp]) => stampOf(bytesOf(join(dir, file))) === stamp,
  )
}

/** The bundle in `file`, if it is whole and was written under the same key. */
export function readCached(file: string, key: unknown): Bundle | undefined {
  const entry = bytesOf(file)?.toString() ?? ''
  const json = entry.slice(CHECKSUM_LENGTH)
  return entry.startsWith(checksum(key, json)) ? JSON.parse(json) : undefined
}

/** It writes in place: the checksum turns a torn write into a miss, and no temporary file is left. */
export function writeCached(file: string, key: unknown, bundle: Bundle): void {
  const json = JSON.stringify(bundle)
  try {
    mkdirSync(dirname(file), { recursive: true })
    // Emptying the old entry would make ext4 flush the new one.
    rmSync(file, { force: true })
    writeFileSync(file, checksum(key, json) + json)
  } catch {
    // A cache that cannot be written only costs time.
  }
}

function checksum(key: unknown, json: string): string {
  return hash('sha256', JSON.stringify([BUNDLE_FORMAT, key]) + json)
}
