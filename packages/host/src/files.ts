import { lstatSync, realpathSync } from 'node:fs'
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
