import type { Stats } from 'node:fs'
import { lstat, mkdir, readdir, readFile, rm, writeFile } from 'node:fs/promises'
import { dirname, join, resolve } from 'node:path'
import { AddonError, idFault } from '@addons/core/internal'

/** An add-on's files, by relative path with `/`. */
export type Files = Map<string, Buffer>

const PREFIX = 'dev-'
const MOST_FILE_BYTES = 256 * 1024
const MOST_BYTES = 16 * 1024 * 1024
const MOST_FILES = 500
const MOST_DEPTH = 12
/** Hidden files and packages, which other programs act on, and what Windows reads as another name. */
const REFUSED_NAME =
  /^$|^\.|[. ]$|[:<>"|?*\p{Cc}]|~\d|^node_modules$|^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/iu

/** The prefix keeps the model from the id, and so the kept secrets and data, of any other add-on. */
export function idFor(name: string): string {
  const id = name.startsWith(PREFIX) ? name : PREFIX + name
  const fault = idFault(id)
  if (fault === undefined) return id
  throw new AddonError('E_ID_INVALID', `The id "${id}" ${fault}`, {
    hint: 'Use lower-case letters, digits and hyphens, as in "dev-word-count".',
  })
}

/** Writes files into a folder that the model cannot reach. */
export async function writeFiles(dir: string, files: Files): Promise<void> {
  for (const [path, bytes] of files) {
    await mkdir(dirname(join(dir, path)), { recursive: true })
    await writeFile(join(dir, path), bytes)
  }
}

/** One add-on's folder in the workspace, and the fence around it. */
export class Folder {
  readonly id: string
  readonly dir: string

  constructor(workspace: string, name: string) {
    this.id = idFor(name)
    this.dir = resolve(workspace, this.id)
  }

  /** The size of each file. Hidden files and `node_modules` are no part of the add-on. */
  async list(): Promise<Map<string, number>> {
    await this.#assertThere()
    const sizes = new Map<string, number>()
    const walk = async (parent: string): Promise<void> => {
      for (const name of (await readdir(join(this.dir, parent))).sort()) {
        if (REFUSED_NAME.test(name)) continue
        const path = parent + name
        const stats = await plainStats(join(this.dir, path), path)
        if (stats?.isDirectory()) await walk(`${path}/`)
        else if (stats) sizes.set(path, stats.size)
      }
    }
    await walk('')
    return sizes
  }

  /** All the files as they are now, so that what is checked is what runs. */
  async snapshot(): Promise<Files> {
    const sizes = await this.list()
    this.#assertFits(sizes)
    const files: Files = new Map()
    for (const path of sizes.keys()) files.set(path, await readFile(await this.locate(path)))
    return files
  }

  async read(path: string): Promise<string> {
    const file = await this.#existing(path)
    if ((await lstat(file)).size > MOST_BYTES) throw tooLarge(`${path} is over 16 MiB`)
    return readFile(file, 'utf8')
  }

  async write(path: string, text: string): Promise<void> {
    const file = await this.locate(path)
    const bytes = Buffer.from(text)
    if (bytes.length > MOST_FILE_BYTES) throw tooLarge(`${path} would be over 256 KiB`)
    this.#assertFits((await this.list()).set(path, bytes.length))
    await mkdir(dirname(file), { recursive: true })
    await writeFile(file, bytes)
  }

  async remove(path: string): Promise<void> {
    await rm(await this.#existing(path))
  }

  /** The absolute path of a file within the fence, which need not exist. */
  async locate(path: string): Promise<string> {
    const names = path.replace(/^\.[\\/]/, '').split(/[\\/]/)
    if (names.length > MOST_DEPTH || names.some((name) => REFUSED_NAME.test(name))) {
      throw new AddonError('E_UNSAFE_PATH', `"${path}" is not a plain path within ${this.id}`, {
        hint: 'Give a relative path such as src/index.ts, with no "..", hidden name or node_modules.',
      })
    }
    await this.#assertThere()
    let file = this.dir
    for (const name of names) {
      file = join(file, name)
      await plainStats(file, path)
    }
    return file
  }

  async #existing(path: string): Promise<string> {
    const file = await this.locate(path)
    if ((await plainStats(file, path))?.isFile()) return file
    throw new AddonError('E_NOT_FOUND', `${this.id} has no file ${path}`, {
      hint: 'devkit_list_files shows its files.',
    })
  }

  async #assertThere(): Promise<void> {
    if ((await plainStats(this.dir, this.id))?.isDirectory()) return
    throw new AddonError('E_NOT_FOUND', `The devkit has no add-on ${this.id}`, {
      hint: 'Make it with devkit_scaffold.',
    })
  }

  #assertFits(sizes: Map<string, number>): void {
    const total = [...sizes.values()].reduce((sum, size) => sum + size, 0)
    if (sizes.size > MOST_FILES || total > MOST_BYTES)
      throw tooLarge(`${this.id} may have at most ${MOST_FILES} files and 16 MiB`)
  }
}

async function plainStats(file: string, shown: string): Promise<Stats | undefined> {
  const stats = await lstat(file).catch((error: NodeJS.ErrnoException) => {
    if (error.code === 'ENOENT' || error.code === 'ENOTDIR') return undefined
    throw error
  })
  if (!stats || stats.isDirectory() || (stats.isFile() && stats.nlink === 1)) return stats
  throw new AddonError('E_UNSAFE_PATH', `${shown} is, or leads through, a link or a special file`, {
    hint: 'Ask the operator to replace it with a plain file or folder.',
  })
}

function tooLarge(message: string): AddonError {
  return new AddonError('E_TOO_LARGE', message, { hint: 'Use fewer or smaller files.' })
}
