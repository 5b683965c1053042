import { randomUUID } from 'node:crypto'
import { mkdirSync, readdirSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { AddonError } from '@addons/core'

const KEPT_FILES = 20
/** A younger file may still be being written, or waiting to be played. */
const KEPT_MS = 60 * 60 * 1000
const GENERATED = /^\d{13}-/

/** A new path in `dir`. Files that are neither recent nor among the newest are removed. */
export function nextOutputPath(dir: string, extension: string): string {
  if (!/^\.?[a-z0-9]+$/i.test(extension)) {
    throw new AddonError('E_ARGUMENTS_INVALID', `"${extension}" is not a file extension`, {
      hint: 'Give letters and digits, such as "wav".',
    })
  }
  mkdirSync(dir, { recursive: true })
  rotate(dir)
  return join(dir, `${Date.now()}-${randomUUID()}.${extension.replace('.', '').toLowerCase()}`)
}

function rotate(dir: string): void {
  const generated = readdirSync(dir).filter((name) => GENERATED.test(name))
  for (const name of generated.sort().slice(0, -KEPT_FILES)) {
    if (Date.now() - Number.parseInt(name, 10) < KEPT_MS) return
    try {
      rmSync(join(dir, name), { force: true })
    } catch {
      // Windows keeps a file that a player holds. A later call removes it.
    }
  }
}
