import { isUtf8 } from 'node:buffer'
import { readdirSync, readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { staticRoot } from '../addon-types.js'
import { messageOf } from '../errors.js'
import { ENGLISH, languageChain, languageTag } from '../i18n.js'
import { type Ini, type LocaleProblem, parseIni, problemAt } from './ini.js'

const MOST_BYTES = 16 * 1024 * 1024
const FILE_NAME = /^(.+)\.([^.]+)\.ini$/i

/** One `<stem>.<lang>.ini`, read when it is first needed. */
export class LocaleFile {
  /** Where the file is. */
  readonly path: string
  /** The language in its name, such as `pt-BR`. */
  readonly lang: string
  #ini: Ini | undefined

  constructor(path: string, lang: string, ini?: Ini) {
    this.path = path
    this.lang = lang
    this.#ini = ini
  }

  /** Its entries. A file that cannot be read has none, and one problem. */
  get ini(): Ini {
    this.#ini ??= readIni(this.path)
    return this.#ini
  }
}

/** A folder of locale files, listed when it is first needed. It need not exist. */
export class LocaleFolder {
  readonly #dir: string
  readonly #isPack: boolean
  #byStem: Map<string, LocaleFile[]> | undefined
  /** Why the folder could not be listed, once that has been tried. */
  problem: LocaleProblem | undefined

  /** A pack's files may be in its `locale/` folder. */
  constructor(dir: string, { isPack = false } = {}) {
    this.#dir = dir
    this.#isPack = isPack
  }

  /** The files named `<stem>.<lang>.ini`, in any letter case. */
  files(stem: string): LocaleFile[] {
    this.#byStem ??= this.#list()
    return this.#byStem.get(stem.toLowerCase()) ?? []
  }

  /** Has the folder listed and read again when it is next needed. */
  forget(): void {
    this.#byStem = undefined
    this.problem = undefined
  }

  #list(): Map<string, LocaleFile[]> {
    const byStem = new Map<string, LocaleFile[]>()
    try {
      const dir = this.#isPack ? packRoot(this.#dir) : this.#dir
      for (const name of readdirSync(dir).sort()) {
        const [, stem, lang] = FILE_NAME.exec(name.toLowerCase()) ?? []
        if (stem === undefined || lang === undefined) continue
        const file = new LocaleFile(join(dir, name), languageTag(lang))
        byStem.set(stem, [...(byStem.get(stem) ?? []), file])
      }
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException
      if (code !== 'ENOENT' && code !== 'ENOTDIR') this.problem = unreadable(this.#dir, error)
    }
    return byStem
  }
}

function packRoot(dir: string): string {
  const folders = readdirSync(dir, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map((entry) => `${entry.name}/`)
  return join(dir, staticRoot('locale', folders.sort()))
}

function readIni(file: string): Ini {
  try {
    const stats = statSync(file)
    if (!stats.isFile()) throw new Error('it is not a file')
    if (stats.size > MOST_BYTES) throw new Error('it is larger than the limit of 16 MiB')
    const bytes = readFileSync(file)
    // ASCII text saved as UTF-16 is valid UTF-8 too, with a zero after each letter.
    if (!isUtf8(bytes) || bytes.includes(0)) throw new Error('it is not UTF-8; save it as UTF-8')
    return parseIni(bytes.toString(), file)
  } catch (error) {
    return { entries: new Map(), lines: new Map(), problems: [unreadable(file, error)] }
  }
}

function unreadable(file: string, error: unknown): LocaleProblem {
  return problemAt({ file }, 'unreadable', `cannot be read: ${messageOf(error)}`)
}

/** Those of a domain's `files` that a reader of `lang` gets, weakest first: English, then theirs. */
export function layersFor(files: LocaleFile[], lang: string): LocaleFile[] {
  const tags = [...new Set([ENGLISH, ...languageChain(lang)])]
  return tags.flatMap((tag) => files.filter((file) => file.lang === tag))
}

/** For each key, the last of `layers` that has it. */
export function winners(layers: LocaleFile[]): Map<string, LocaleFile> {
  const byKey = new Map<string, LocaleFile>()
  for (const file of layers) {
    for (const key of file.ini.entries.keys()) byKey.set(key, file)
  }
  return byKey
}
