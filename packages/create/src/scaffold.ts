import { mkdir, readdir, rm, writeFile } from 'node:fs/promises'
import { dirname, join, resolve } from 'node:path'
import { AddonError, API_LEVEL, isAddonError, messageOf, own } from '@addons/core/internal'
import { isLitter } from '@addons/core/internal/integrity'
import { initGit } from './git.js'
import { idFor, titleFor } from './id.js'
import { readTemplate } from './templates.js'

/** What to make. */
export interface ScaffoldOptions {
  /** A type of add-on, or `view`, `skill`, `channel` or `bundle`. By default, `plugin`. */
  type?: string
  /** Make the folder a git repository. */
  git?: boolean
}

/** An add-on that was just made. */
export interface Scaffolded {
  /** The add-on's id, which is its folder's name. */
  id: string
  /** The template's name. */
  type: string
  /** Absolute. */
  dir: string
  /** Relative, and joined by `/`. */
  files: string[]
}

/** Makes a working add-on, with a test, in a new or empty folder. Its id is the folder's name. */
export async function scaffold(folder: string, options: ScaffoldOptions = {}): Promise<Scaffolded> {
  const dir = resolve(folder)
  const id = idFor(dir)
  const { type, files } = await readTemplate(options.type ?? 'plugin', id)
  await assertEmpty(dir)
  const values = { id, type, title: titleFor(id), api: API_LEVEL }
  const made: string[] = []
  try {
    for (const [path, template] of files) {
      const file = join(dir, path)
      const newFolder = await mkdir(dirname(file), { recursive: true })
      if (newFolder) made.push(newFolder)
      const text = template.replace(/__([a-z]+)__/g, (whole, key) => own(values, key) ?? whole)
      await writeFile(file, text, { flag: 'wx' })
      made.push(file)
    }
    if (options.git) await initGit(dir)
  } catch (cause) {
    // Half a project would make the next try fail too.
    for (const path of made.reverse()) await rm(path, { recursive: true, force: true })
    throw isAddonError(cause) ? cause : unwritable(dir, cause)
  }
  return { id, type, dir, files: [...files.keys()].sort() }
}

/** A folder's name as it is typed in a shell. */
export function shellWord(dir: string): string {
  const isWindows = process.platform === 'win32'
  if (/^[\w./:][\w./:-]*$/.test(isWindows ? dir.replaceAll('\\', '/') : dir)) return dir
  return isWindows || !/["$`\\!]/.test(dir) ? `"${dir}"` : `'${dir.replaceAll("'", `'\\''`)}'`
}

async function assertEmpty(dir: string): Promise<void> {
  const names = await readdir(dir).catch((error: NodeJS.ErrnoException) => {
    if (error.code === 'ENOENT') return []
    throw unwritable(dir, error)
  })
  // A fresh clone, or a folder that Finder has shown, is still empty to its owner.
  const held = names.find((name) => name !== '.git' && !isLitter(name))
  if (held === undefined) return
  throw new AddonError('E_FOLDER_NOT_EMPTY', `${dir} is not empty: it holds ${held}`, {
    hint: 'Name a new or empty folder.',
  })
}

function unwritable(dir: string, cause: unknown): AddonError {
  return new AddonError('E_WRITE_FAILED', `No add-on can be made in ${dir}: ${messageOf(cause)}`, {
    hint: 'Name a folder that you may write to, on a disk that has room.',
    cause,
  })
}
