import { createHash } from 'node:crypto'

/** Spells any text, NUL and lone surrogates included, in printable ASCII. A prefix stays a prefix. */
export function escapeText(text: string): string {
  return text.replace(
    /[^ -[\]-~]/g,
    (unit) => `\\${unit.charCodeAt(0).toString(16).padStart(4, '0')}`,
  )
}

/** The text that `escapeText` spelled. */
export function unescapeText(escaped: string): string {
  return escaped.replace(/\\(.{4})/g, (_, hex) => String.fromCharCode(Number.parseInt(hex, 16)))
}

/** A name of fixed size for texts of any length, which an index or a lock can take. */
export function digestOf(...parts: string[]): Buffer {
  return createHash('sha256').update(JSON.stringify(parts)).digest()
}

/** The number of the advisory lock that a digest names. */
export function lockOf(digest: Buffer): string {
  return String(digest.readBigInt64BE())
}
