import { createReadStream, createWriteStream, statSync } from 'node:fs'
import { mkdir, rename, rm } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import type { Readable } from 'node:stream'
import { pipeline } from 'node:stream/promises'
import { AddonError } from '@addons/core'
import yazl from 'yazl'
import { textAt } from '../files.js'
import { MOST_DOWNLOADED } from '../sources/limits.js'
import { unwritable } from '../storage/files.js'
import { uniqueName } from '../storage/write-atomic.js'

/** The ZIP's comment, and so its last bytes, by which it is known under any name. */
function mark(id: string): string {
  return `addons pack: ${id}`
}

/** Whether `file` is an earlier output for the add-on `id`. */
export function isPackOf(id: string, file: string): boolean {
  const ending = mark(id)
  const { size } = statSync(file)
  if (size < ending.length || textAt(file, 0, 2) !== 'PK') return false
  return textAt(file, size - ending.length, ending.length) === ending
}

/** Refuses an output that would take the place of anything but a ZIP. */
export function checkReplaceable(file: string): void {
  const stats = statSync(file, { throwIfNoEntry: false })
  if (!stats || (stats.isFile() && (stats.size === 0 || textAt(file, 0, 2) === 'PK'))) return
  throw new AddonError('E_WRITE_FAILED', `${file} is already there, and is not a ZIP`, {
    hint: 'Name another file, as in -o addon.zip.',
  })
}

/** Replaces `file` in one step with a ZIP of `files`, and gives its size. */
export async function writeZip(
  file: string,
  id: string,
  dir: string,
  files: readonly string[],
): Promise<number> {
  // The selection leaves this name out, should a crash leave it in an add-on's folder.
  const draft = join(dirname(file), `.${uniqueName()}.swp`)
  try {
    await mkdir(dirname(file), { recursive: true })
    await pipeline(zipOf(id, dir, files), createWriteStream(draft))
    const { size } = statSync(draft)
    if (size > MOST_DOWNLOADED) {
      throw new AddonError('E_TOO_LARGE', `The ZIP of ${id} is past the limit of 256 MiB`, {
        hint: 'List what the add-on does not need in .addonignore.',
      })
    }
    await rename(draft, file)
    return size
  } catch (error) {
    await rm(draft, { force: true }).catch(() => {})
    throw unwritable(file, error)
  }
}

function zipOf(id: string, dir: string, files: readonly string[]): Readable {
  const zip = new yazl.ZipFile()
  const output = zip.outputStream as Readable
  const fail = (error: Error): void => void output.destroy(error)
  zip.on('error', fail)
  // A ZIP holds local time, so a local date reads the same in every zone.
  const mtime = new Date(2000, 0, 1, 12)
  for (const path of files) {
    const source = join(dir, path)
    const { mode, size } = statSync(source)
    const options = {
      mtime,
      forceDosTimestamp: true,
      size,
      mode: mode & 0o100 ? 0o100755 : 0o100644,
    }
    zip.addReadStreamLazy(path, options, (give) =>
      give(null, createReadStream(source).on('error', fail)),
    )
  }
  zip.end({ comment: mark(id), forceZip64Format: false })
  return output
}
