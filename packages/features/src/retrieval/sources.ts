import { existsSync, realpathSync, statSync } from 'node:fs'
import { basename, dirname, join, resolve, sep } from 'node:path'
import { fileURLToPath } from 'node:url'
import { AddonError } from '@addons/core'
import { isUrl } from '@addons/loader/load'

/** The coarsest clock of a file system. A file this new could change again and keep its times. */
const SETTLED_MS = 2000

/** The one name of a path or URL, however it was written. A URL's password is no part of it. */
export function sourceOf(given: string): string {
  if (given.trim() === '') {
    throw new AddonError('E_USAGE', 'A source is empty', {
      hint: 'Give a file, a folder or a URL.',
    })
  }
  if (!isUrl(given))
    return realPath(/^file:\/\//i.test(given) ? fileURLToPath(given) : resolve(given))
  if (!URL.canParse(given)) return given
  return Object.assign(new URL(given), { username: '', password: '' }).href
}

/** Whether a source is a folder. */
export function isFolder(source: string): boolean {
  return existsSync(source) && statSync(source).isDirectory()
}

/** Whether a source is this one, or lies under it. */
export function isWithin(source: string, parent: string): boolean {
  if (source === parent) return true
  return !isUrl(parent) && source.startsWith(parent.endsWith(sep) ? parent : parent + sep)
}

/** What changes whenever a file does. It throws if the file cannot be found. */
export function stampOf(path: string): string | undefined {
  const { size, mtimeMs, ctimeMs } = statSync(path)
  return Math.abs(Date.now() - mtimeMs) < SETTLED_MS ? undefined : `${size} ${mtimeMs} ${ctimeMs}`
}

/** Follows links to folders only: a file's own name chooses its loader, and it may be gone. */
function realPath(path: string): string {
  if (isFolder(path)) return realpathSync.native(path)
  return path === dirname(path) ? path : join(realPath(dirname(path)), basename(path))
}
