import { constants, type FileHandle, open, readlink, realpath } from 'node:fs/promises'
import { isWithin } from '../paths.js'

// Opening a pipe would otherwise wait for its writer.
const FLAGS = constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK

/** Opens a plain file if it lies in one of the folders, whose links another process may be changing. */
export async function openInside(folders: string[], path: string): Promise<FileHandle | undefined> {
  const isInside = (real: string): boolean => folders.some((folder) => isWithin(folder, real))
  let file: FileHandle | undefined
  try {
    const real = await realpath(path)
    if (!isInside(real)) return undefined
    file = await open(real, FLAGS)
    // A parent folder may have become a link since. Only on Linux can an add-on make one.
    const opened = process.platform === 'linux' ? await readlink(`/proc/self/fd/${file.fd}`) : real
    if (isInside(opened) && (await file.stat()).isFile()) return file
  } catch {
    // What is missing or cannot be read is refused in the same way.
  }
  await file?.close()
  return undefined
}
