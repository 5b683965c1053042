import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { AddonError, isAddonError } from '@addons/core'

const PREFIX = 'addons-upload-'
const UPLOADED = new RegExp(`${PREFIX}\\w+[/\\\\]\\d+[/\\\\]([^/\\\\]+)$`)
const MOST_FILES = 100
// Its end is kept, because the extension chooses the loader.
const LONGEST_NAME = 80

/** Has uploaded files on disk for as long as `use` runs. */
export async function withUploads<T>(
  files: readonly File[],
  use: (paths: string[]) => Promise<T>,
): Promise<T> {
  if (files.length === 0) return use([])
  if (files.length > MOST_FILES) {
    throw new AddonError('E_TOO_LARGE', `A message can have at most ${MOST_FILES} attachments`, {
      hint: 'Add the files to an index with "addons index add", and choose that index.',
    })
  }
  const root = await mkdtemp(join(tmpdir(), PREFIX))
  const folders = files.map((_, index) => join(root, String(index), '/'))
  try {
    const paths: string[] = []
    for (const [index, folder] of folders.entries()) {
      const file = files[index] as File
      const path = join(folder, safeName(file.name))
      await mkdir(folder)
      await writeFile(path, new Uint8Array(await file.arrayBuffer()))
      paths.push(path)
    }
    return await use(paths)
  } catch (error) {
    // The user knows the file by its name alone.
    if (isAddonError(error)) {
      for (const folder of folders) error.message = error.message.replaceAll(folder, '')
    }
    throw error
  } finally {
    await rm(root, { recursive: true, force: true, maxRetries: 3 })
  }
}

/** An upload's own name, or any other source as it is. */
export function sourceName(source: string): string {
  return UPLOADED.exec(source)?.[1] ?? source
}

function safeName(name: string): string {
  const allowed = name.replace(/[\p{Cc}<>:"/\\|?*]/gu, '_')
  return allowed.slice(-LONGEST_NAME).replace(/[. ]+$/, '') || 'file'
}
