import { writeFile } from 'node:fs/promises'
import { join, sep } from 'node:path'
import { isAddonError } from '@addons/core'
import type { Kernel } from '@addons/core/internal/kernel'
import type { DocumentReader } from '@addons/core/internal/turn'
import { LOADER_POINT, type LoaderData, loadAttachment, loaderFor } from '@addons/loader/load'
import { withTempFolder } from '../files.js'

// Its end is kept, because the extension chooses the loader.
const LONGEST_NAME = 80

/** Reads attached documents with the enabled loaders. */
export function documentReader(kernel: Kernel): DocumentReader {
  return async ({ name, data }, signal) => {
    const loaders = kernel.contributions<LoaderData>(LOADER_POINT)
    if (!loaderFor(loaders, safeName(name))) return undefined
    return withFile(name, data, (path) => loadAttachment(loaders, path, signal))
  }
}

/** Has bytes in a private file for as long as `use` runs, for an add-on that takes a path. */
export function withFile<T>(
  name: string,
  data: Uint8Array,
  use: (path: string) => Promise<T>,
): Promise<T> {
  return withTempFolder(async (folder) => {
    const path = join(folder, safeName(name))
    await writeFile(path, data)
    return use(path).catch((error) => {
      // The user knows the file by its name alone.
      if (isAddonError(error)) error.message = error.message.replaceAll(folder + sep, '')
      throw error
    })
  })
}

function safeName(name: string): string {
  const allowed = name.replace(/[\p{Cc}<>:"/\\|?*]/gu, '_')
  return allowed.slice(-LONGEST_NAME).replace(/[. ]+$/, '') || 'file'
}
