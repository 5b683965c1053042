import { isAbsolute } from 'node:path'
import { SUPPLIED_IMPORT } from '@addons/core/internal'
import { isWithin, portablePath } from '../paths.js'

/** `file` as a path inside `dir` with `/` separators, or undefined if it lies outside. */
export function within(dir: string, file: string): string | undefined {
  return isWithin(dir, file) ? portablePath(dir, file) : undefined
}

/** Whether an import names a file, not a package. */
export function isPath(specifier: string): boolean {
  return /^(\.\.?([\\/]|$)|file:)/.test(specifier) || isAbsolute(specifier)
}

/** The package that a specifier such as `@scope/name/part` belongs to. */
export function packageName(specifier: string): string {
  return specifier.split('/', specifier.startsWith('@') ? 2 : 1).join('/')
}

/** Whether the host supplies this module even when the app lists no `modules`. */
export function isHostPackage(specifier: string): boolean {
  return SUPPLIED_IMPORT.test(specifier)
}

/** What messages call an add-on's folder. One that is staged is gone by the time they are read. */
export function shownFolder(id: string, dir: string): string {
  return /[\\/]\.staging-/.test(dir) ? id : dir
}
