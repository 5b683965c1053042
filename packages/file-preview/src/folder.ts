import { realpath } from 'node:fs/promises'
import { isAbsolute, relative, resolve, sep } from 'node:path'

import { AddonError, type Advice, definePoint } from '@addons/core/internal'

/** Where the Files tool tells the console which folder it browses. */
export const FOLDER_POINT = definePoint<object, undefined, string>('file_preview.folder')

/** The real path of something in a folder. It refuses all that is outside, by `..` or by a link. */
export async function resolveInside(folder: string, path: string): Promise<string> {
  const root = await realPathOf(folder, folder, {
    fixes: [{ action: 'set', addon: 'file-browser', option: 'folder' }],
  })
  const named = resolve(root, path)
  // The name is checked first, so that the answer does not tell what exists outside.
  if (holds(root, named)) {
    const real = await realPathOf(named, path, {
      hint: 'It may have been moved or removed. Refresh the list.',
    })
    if (holds(root, real)) return real
  }
  throw new AddonError('E_FORBIDDEN', `${path} is outside the folder that Files shows`, {
    hint: 'Copy it into that folder, or choose another in the settings of Files.',
  })
}

function holds(folder: string, path: string): boolean {
  const way = relative(folder, path)
  return way.split(sep)[0] !== '..' && !isAbsolute(way)
}

function realPathOf(path: string, name: string, advice: Advice): Promise<string> {
  return realpath(path).catch((cause: NodeJS.ErrnoException) => {
    if (cause.code === 'ENOENT' || cause.code === 'ENOTDIR') {
      throw new AddonError('E_NOT_FOUND', `${name} does not exist`, { ...advice, cause })
    }
    throw new AddonError('E_FILE_UNREADABLE', `${name} cannot be opened (${cause.code})`, {
      hint: 'Check its name and its rights.',
      cause,
    })
  })
}
