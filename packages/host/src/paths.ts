import { existsSync, realpathSync } from 'node:fs'
import { homedir } from 'node:os'
import { basename, dirname, isAbsolute, join, relative, sep } from 'node:path'

/** Whether `path` is `folder`, or is inside it. */
export function isWithin(folder: string, path: string): boolean {
  const way = relative(folder, path)
  return way.split(sep)[0] !== '..' && !isAbsolute(way)
}

/** The way from one path to another, with `/` on every system. */
export function portablePath(from: string, to: string): string {
  return relative(from, to).split(sep).join('/')
}

/** Resolves the links in as much of a path as exists. */
export function followLinks(path: string): string {
  if (existsSync(path)) return realpathSync.native(path)
  return dirname(path) === path ? path : join(followLinks(dirname(path)), basename(path))
}

/** Puts the user's folder in the place of a leading `~`. */
export function expandTilde(path: string): string {
  return path.replace(/^~(?=$|[\\/])/, homedir)
}
