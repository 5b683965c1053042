import { isUtf8 } from 'node:buffer'
import { readdirSync, readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'

const MOST_BYTES = 4 * 1024 * 1024

/** The names in a folder. One that is absent or cannot be listed has none. */
export function namesIn(dir: string | undefined): string[] {
  try {
    return dir === undefined ? [] : readdirSync(dir).sort()
  } catch {
    return []
  }
}

/** The path of what a folder holds under a lowercase `name`, in any letter case. */
export function findIn(dir: string | undefined, name: string): string | undefined {
  const found = namesIn(dir).find((held) => held.toLowerCase() === name)
  return dir && found && join(dir, found)
}

/** A theme's file as text. It throws the reason if it is no such thing. */
export function readText(file: string): string {
  const stats = statSync(file)
  if (!stats.isFile()) throw new Error('it is not a file')
  if (stats.size > MOST_BYTES) throw new Error('it is larger than the limit of 4 MiB')
  const bytes = readFileSync(file)
  if (!isUtf8(bytes) || bytes.includes(0)) throw new Error('it is not UTF-8; save it as UTF-8')
  return new TextDecoder().decode(bytes)
}
