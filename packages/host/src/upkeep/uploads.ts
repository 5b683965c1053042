import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises'
import { basename, join, sep } from 'node:path'
import { AddonError, isAddonError } from '@addons/core'
import type { Library } from '../artifacts/library.js'
import { exists } from '../files.js'
import { stored } from '../install/origin.js'
import type { Source } from '../sources/source.js'
import { unwritable } from '../storage/files.js'

/** A ZIP that has no path or address, such as one that a browser sent. */
export interface Upload {
  /** The name of its file. */
  name: string
  /** The whole ZIP. */
  bytes: Uint8Array
}

const FOLDER = 'uploads'
const PREFIX = 'zip-'
const KEPT = new RegExp(String.raw`^${FOLDER}/${PREFIX}\w{6}(?=/)`)

/** Whether a source is an upload that this home keeps. */
export function isUpload(origin: Source, home: string): boolean {
  return folderOf(stored({ origin }, home).origin) !== undefined
}

/** Gives `install` the path of an upload, which stays in the home while a version comes from it. */
export async function withUpload<T>(
  library: Library,
  { name, bytes }: Upload,
  install: (path: string) => Promise<T>,
): Promise<T> {
  const { home } = library.place.paths
  const parent = join(home, FOLDER)
  const refuse = (error: unknown): never => {
    throw unwritable(parent, error)
  }
  await mkdir(parent, { recursive: true }).catch(refuse)
  const dir = await mkdtemp(join(parent, PREFIX)).catch(refuse)
  const stem = name.replace(/\.zip$/i, '').replace(/[^\p{L}\p{N}._-]/gu, '_')
  const location = join(dir, `${stem.slice(0, 60) || 'upload'}.zip`)
  try {
    await writeFile(location, bytes).catch(refuse)
    return await install(location)
  } catch (error) {
    if (!isAddonError(error)) throw error
    throw new AddonError(error.code, error.message.replaceAll(dir + sep, ''), {
      ...error,
      cause: error,
    })
  } finally {
    await discardUnused(library, [`${FOLDER}/${basename(dir)}`])
  }
}

/** Makes a change, then deletes the uploads that it freed. Those still being installed are not touched. */
export async function releasingUploads<T>(library: Library, change: () => Promise<T>): Promise<T> {
  const before = exists(join(library.place.paths.home, FOLDER)) ? await inUse(library) : []
  try {
    return await change()
  } finally {
    if (before.length > 0) await discardUnused(library, before)
  }
}

/** It never fails, for litter is in nobody's way. */
async function discardUnused(library: Library, folders: string[]): Promise<void> {
  try {
    const used = await inUse(library)
    for (const folder of folders.filter((each) => !used.includes(each)))
      await rm(join(library.place.paths.home, folder), { recursive: true, force: true })
  } catch {}
}

async function inUse({ registry }: Library): Promise<string[]> {
  return Object.values((await registry.read()).items)
    .flatMap(({ origin, previous }) => [origin, previous?.origin])
    .flatMap((origin) => folderOf(origin) ?? [])
}

/** The folder of an upload, relative to the home. */
function folderOf(origin: Source | undefined): string | undefined {
  return origin?.kind === 'zip' ? KEPT.exec(origin.location)?.[0] : undefined
}
