import { invalidManifest, type ManifestFile, type Spelt, SpeltNumber } from './manifest-file.js'
import { byCodePoint } from './order.js'

/** The manifest as it is hashed: without its pin, and as Python's `json.dumps` sorts and spells. */
export function canonicalManifest({ file, spelt }: ManifestFile): string {
  function write(value: Spelt): string {
    if (value instanceof SpeltNumber) return writeNumber(value.text, file)
    if (Array.isArray(value)) return `[${value.map(write).join(',')}]`
    if (value instanceof Map) {
      const sorted = [...value].sort(([a], [b]) => byCodePoint(a, b))
      return `{${sorted.map(([key, member]) => `${write(key)}:${write(member)}`).join(',')}}`
    }
    if (typeof value === 'string' && !value.isWellFormed()) {
      throw invalidManifest(`${file} has a \\u escape for half a character (a lone surrogate)`)
    }
    return JSON.stringify(value)
  }

  const unpinned = new Map(spelt)
  unpinned.delete('sha256')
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
