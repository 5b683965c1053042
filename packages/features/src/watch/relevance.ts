import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { isAlwaysLeftOut, listFiles } from '@addons/core/internal/integrity'

const TESTS = /^(tests?|__tests__)(\/|$)|\.(test|spec)\.[cm]?[jt]sx?$/
// What Vim, Emacs, JetBrains, Chromium and `sed -i` write on the way to a save.
const SCRATCH = /^(4913|#.*#|sed\w{6})$|(~|\.tmp(\.[\w.]+)?|\.crswap|___jb_\w+___)$/
const IGNORE_FILE = /^\.(addon|git)ignore$/

/** Whether a path, relative and joined by `/`, can have no bearing on the add-on that runs. */
export function isBeside(dir: string, path: string): boolean {
  if (TESTS.test(path)) return true
  let prefix = dir
  return path.split('/').some((name) => {
    prefix = join(prefix, name)
    if (name === '' || IGNORE_FILE.test(name)) return false
    return name.startsWith('.') || isAlwaysLeftOut(name) || SCRATCH.test(name) || isHome(prefix)
  })
}

/** Follows an add-on's selection of files, so that what its ignore files list causes no reload. */
export function selectionFilter(dir: string): (paths: string[]) => string[] {
  let selected = selection(dir)
  return (paths) => {
    const before = selected
    const now = selection(dir)
    selected = now
    // A folder that cannot be listed is reloaded, for that says why.
    if (!before || !now) return paths
    return paths.filter((path) => before.has(path) || now.has(path) || IGNORE_FILE.test(path))
  }
}

function selection(dir: string): Set<string> | undefined {
  try {
    return new Set(listFiles(dir))
  } catch {
    return undefined
  }
}

/** A home holds the add-on's own data, whose every write would otherwise reload it. */
function isHome(folder: string): boolean {
  return existsSync(join(folder, 'addons', '.registry.json'))
}
