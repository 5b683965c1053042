import { mkdtemp, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join, sep } from 'node:path'
import { AddonError, isAddonError } from '@addons/core'

const PREFIX = 'addons-upload-'
const FOLDER = new RegExp(String.raw`^.*[\\/]${PREFIX}\w{6}[\\/]`)

/** Whether an add-on came as an upload, and so has no source to ask for updates. */
export function isUpload(source: string | null): boolean {
  return source !== null && !source.includes('://') && FOLDER.test(source)
}

/** A source as people know it: for an upload, the name of their file. */
export function shownSource(source: string): string {
  return isUpload(source) ? source.replace(FOLDER, '') : source
}

/** Gives `install` the path of an uploaded ZIP, which is deleted afterwards. */
export async function withUpload<T>(
  name: string,
  bytes: Uint8Array,
  install: (path: string) => Promise<T>,
): Promise<T> {
  const dir = await mkdtemp(join(tmpdir(), PREFIX))
  const stem = name.replace(/\.zip$/i, '').replace(/[^\p{L}\p{N}._-]/gu, '_')
  const path = join(dir, `${stem.slice(0, 60) || 'upload'}.zip`)
  try {
    await writeFile(path, bytes)
    const result = await install(path)
    // The path is now on record. Its private folder stays, so that no other user can put an update there.
    await rm(path)
    return result
  } catch (error) {
    await rm(dir, { recursive: true, force: true, maxRetries: 3 })
    if (!isAddonError(error)) throw error
    const { code, message, hint, addon } = error.toJSON()
    throw new AddonError(code, message.replaceAll(dir + sep, ''), { hint, addon, cause: error })
  }
}
