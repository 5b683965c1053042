import { type Dirent, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import ignore, { type Ignore } from 'ignore'
import { AddonError } from '../errors.js'
import { isAlwaysLeftOut } from './left-out.js'
import { isAgentPlugin, MANIFEST_FILE, PLUGIN_FILE } from './manifest-file.js'
import { unreadable } from './unreadable.js'

/** The first of these that a folder has is its ignore file. */
const IGNORE_FILES = ['.addonignore', '.gitignore']

/** Which files of a folder count. */
export interface SelectOptions {
  /** Take the whole tree, less `.git` folders, as PyGPT does. */
  all?: boolean
}

/** The files that make up the add-on in `dir`: relative, joined by `/`, in digest order. */
export async function selectFiles(dir: string, options: SelectOptions = {}): Promise<string[]> {
  return listFiles(dir, options)
}

/** `selectFiles` for a caller that cannot wait. It reads folders and ignore files, nothing else. */
export function listFiles(dir: string, { all = false }: SelectOptions = {}): string[] {
  const files: string[] = []

  function walk(prefix: string, outer?: Ignore): void {
    const folder = join(dir, prefix)
    const entries = readdirSync(folder, { withFileTypes: true })
    const ignoreFile = all ? undefined : findIgnoreFile(folder, entries)
    const rules = ignoreFile === undefined ? outer : withIgnoreFile(outer, ignoreFile, prefix)
    for (const entry of entries) {
      const isFolder = entry.isDirectory()
      const path = `${prefix}${entry.name}${isFolder ? '/' : ''}`
      if (all ? isFolder && entry.name === '.git' : isAlwaysLeftOut(entry.name)) continue
      if (rules?.ignores(path) && !isDescription(dir, path)) continue
      if (isFolder) walk(path, rules)
      else if (entry.isFile()) files.push(path)
      else throw notAFile(folder, entry)
    }
  }

  try {
    walk('')
  } catch (error) {
    throw unreadable(dir, error)
  }
  return inCodePointOrder(files)
}

/**
 * Whether the selection would take `path` from a tree that is not on the disk. A folder's path ends
 * in a slash. `fileAt` says where the bytes of one of the tree's files are, if it has that file.
 */
export function isSelected(path: string, fileAt: (path: string) => string | undefined): boolean {
  let [prefix, rules]: [string, Ignore?] = ['']
  for (const part of path.split(/(?<=\/)/)) {
    const ignoreFile = IGNORE_FILES.map((name) => fileAt(prefix + name)).find(Boolean)
    if (ignoreFile) rules = withIgnoreFile(rules, ignoreFile, prefix)
    prefix += part
    if (isAlwaysLeftOut(part.replace('/', '')) || rules?.ignores(prefix))
      return path === MANIFEST_FILE
  }
  return true
}

function isDescription(dir: string, path: string): boolean {
  return path === MANIFEST_FILE || (path === PLUGIN_FILE && isAgentPlugin(dir))
}

function findIgnoreFile(folder: string, entries: Dirent[]): string | undefined {
  for (const name of IGNORE_FILES) {
    const entry = entries.find((entry) => entry.name === name && !entry.isDirectory())
    if (entry?.isFile()) return join(folder, name)
    if (entry) throw notAFile(folder, entry)
  }
  return undefined
}

function notAFile(folder: string, entry: Dirent): AddonError {
  const what = entry.isSymbolicLink() ? 'a symbolic link' : 'a device, pipe or socket'
  return new AddonError(
    'E_UNSAFE_PATH',
    `${join(folder, entry.name)} is ${what}, and an add-on may hold only files and folders`,
    { hint: 'Replace it with a real file or folder, or list it in .addonignore.' },
  )
}

/** Orders text as its UTF-8 bytes do, which `<` does not once there are surrogate pairs. */
export function byCodePoint(a: string, b: string): number {
  let index = 0
  while (index < a.length && a.charCodeAt(index) === b.charCodeAt(index)) index++
  return (a.codePointAt(index) ?? -1) - (b.codePointAt(index) ?? -1)
}

/** A copy sorted `byCodePoint`. Without surrogates the built-in order is the same, and faster. */
export function inCodePointOrder(texts: readonly string[]): string[] {
  return texts.toSorted(/[\uD800-\uDFFF]/.test(texts.join('')) ? byCodePoint : undefined)
}

/** The `outer` rules, then those of the ignore file of the folder `prefix` (`''` or `a/b/`). */
function withIgnoreFile(outer: Ignore | undefined, file: string, prefix: string): Ignore {
  const text = new TextDecoder().decode(readFileSync(file))
  // UTF-16, as PowerShell writes it, would match nothing and so ship what it was meant to hide.
  if (text.includes('\0')) {
    throw new AddonError('E_FILE_UNREADABLE', `${file} is not saved as UTF-8`, {
      hint: 'Save it as UTF-8.',
    })
  }
  const patterns = text.split(/\r?\n/).filter((line) => !/^#|^!?\/?\s*$/.test(line))
  // Letter case counts on every system, or one folder would have two digests.
  return ignore({ ignorecase: false, allowRelativePaths: true })
    .add(outer ?? [])
    .add(prefix === '' ? patterns : patterns.map((pattern) => fromRoot(pattern, prefix)))
}

/** Restates a nested file's pattern from the root, so that one list holds git's precedence. */
function fromRoot(pattern: string, prefix: string): string {
  const negation = pattern.startsWith('!') ? '!' : ''
  const glob = pattern.slice(negation.length)
  const anchored = glob.trimEnd().slice(0, -1).includes('/')
  const folder = prefix.replace(/[\\*?[]/g, '\\$&')
  return `${negation}/${folder}${anchored ? glob.replace(/^\//, '') : `**/${glob}`}`
}
