import { closeSync, existsSync, lstatSync, openSync, readSync, realpathSync } from 'node:fs'
import { mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import type { Paths } from './home.js'
import { isWithin, portablePath } from './paths.js'
import { failedWith } from './storage/files.js'

function unlessAbsent<T>(read: () => T, otherwise: T): T {
  try {
    return read()
  } catch (error) {
    if (failedWith(error, 'ENOENT', 'ENOTDIR')) return otherwise
    throw error
  }
}

/** Whether anything has this name, a dangling symbolic link included. */
export function exists(path: string): boolean {
  return unlessAbsent(() => lstatSync(path, { throwIfNoEntry: false }) !== undefined, false)
}

/** Whether `path` is a folder, and not a symbolic link to one. */
export function isFolder(path: string): boolean {
  return unlessAbsent(() => lstatSync(path).isDirectory(), false)
}

/** `path` with its symbolic links resolved, or as it is if it does not exist. */
export function realPath(path: string): string {
  return unlessAbsent(() => realpathSync.native(path), path)
}

/** Where the home and the profile are within `dir`, if they are. They are no part of an add-on. */
export function homesWithin(dir: string, paths: Paths): string[] {
  const folder = realPath(dir)
  return [...new Set([paths.home, paths.profile])]
    .map(realPath)
    .filter((home) => isWithin(folder, home))
    .map((home) => portablePath(folder, home))
}

/** Some of a file's bytes, as Latin-1 text. */
export function textAt(file: string, position: number, length: number): string {
  const descriptor = openSync(file, 'r')
  try {
    const bytes = Buffer.alloc(length)
    return bytes.toString('latin1', 0, readSync(descriptor, bytes, 0, length, position))
  } finally {
    closeSync(descriptor)
  }
}

/** Lends `use` an empty, private folder, and then deletes it. */
export async function withTempFolder<T>(use: (folder: string) => Promise<T>): Promise<T> {
  const folder = await mkdtemp(join(tmpdir(), 'addons-'))
  return use(folder).finally(() => rm(folder, { recursive: true, force: true, maxRetries: 3 }))
}

/**
 * The nearest folder, from `dir` upwards, whose `node_modules` has a package. Node's own resolver
 * will not do, for a package need not export its package.json, or anything.
 */
export function packageHolder(dir: string, name: string): string | undefined {
  if (existsSync(join(dir, 'node_modules', name, 'package.json'))) return dir
  return dirname(dir) === dir ? undefined : packageHolder(dirname(dir), name)
}
