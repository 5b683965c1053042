import { mkdir, open, readdir, realpath, rename, rm, stat } from 'node:fs/promises'
import { basename, dirname, join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { failedWith, unwritable } from './files.js'

export interface WriteOptions {
  /** By default, a file that is replaced keeps its mode. */
  mode?: number
  /** `false` does not wait for the disk, for a file that can be made again. */
  durable?: boolean
}

/** Replaces a file in one step, making its folder if need be. A failure leaves the old file. */
export async function writeAtomic(
  path: string,
  bytes: Uint8Array | string,
  options: WriteOptions = {},
): Promise<void> {
  const { durable = true } = options
  const target = await followLink(path)
  const mode = options.mode ?? (await stat(target).catch(() => undefined))?.mode
  const temporary = join(dirname(target), `${temporaryPrefix(target)}${uniqueName()}.tmp`)
  try {
    await mkdir(dirname(target), { recursive: true })
    const file = await open(temporary, 'wx', mode)
    try {
      // The umask has narrowed it, which would shut out a group that shares the file.
      if (mode !== undefined) await file.chmod(mode).catch(() => {})
      await file.writeFile(bytes)
      if (durable) await file.sync()
    } finally {
      await file.close()
    }
    await renamePatiently(temporary, target)
  } catch (error) {
    await rm(temporary, { force: true }).catch(() => {})
    throw unwritable(path, error)
  }
  if (durable) await syncFolder(dirname(target))
}

/** Removes what a killed `writeAtomic` left beside `path`. Nobody else may be writing `path`. */
export async function removeLeftovers(path: string): Promise<void> {
  const target = await followLink(path)
  const prefix = temporaryPrefix(target)
  for (const name of await readdir(dirname(target))) {
    if (name.startsWith(prefix) && name.endsWith('.tmp')) {
      await rm(join(dirname(target), name), { force: true })
    }
  }
}

/** Makes a rename or removal in `folder` outlast a power cut, on systems that can. */
export async function syncFolder(folder: string): Promise<void> {
  try {
    const handle = await open(folder, 'r')
    await handle.sync().finally(() => handle.close())
  } catch {
    // Windows and some network disks cannot, and the change itself has already been made.
  }
}

/** A short name that nobody else will choose. It is not secret. */
export function uniqueName(): string {
  return process.pid.toString(36) + Math.random().toString(36).slice(2)
}

// People link their settings to a dotfiles folder, and a rename would replace the link.
function followLink(path: string): Promise<string> {
  return realpath(path).catch(() => path)
}

function temporaryPrefix(target: string): string {
  return `.${basename(target).slice(0, 200)}.`
}

/** Renames. Windows refuses for as long as a reader or a virus scanner has either file open. */
export async function renamePatiently(from: string, to: string): Promise<void> {
  for (let pause = 5; ; pause *= 2) {
    try {
      return await rename(from, to)
    } catch (error) {
      const busy = process.platform === 'win32' && failedWith(error, 'EPERM', 'EACCES', 'EBUSY')
      if (!busy || pause > 3000) throw error
      await sleep(pause)
    }
  }
}
