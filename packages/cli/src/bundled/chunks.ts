import { createRequire, isBuiltin } from 'node:module'
import { dirname, join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { compileCached } from './code-cache.js'

type Import = (folder: string, specifier: string, options?: ImportCallOptions) => Promise<unknown>
type Factory = (...imports: unknown[]) => void

/**
 * Runs the bundle's chunks, which are AMD modules, and links them to what stayed outside. `owner` is
 * the package that a module came from: in a strict installation only it finds its dependencies.
 */
export class Chunks {
  readonly #loaded = new Map<string, Promise<unknown>>()
  readonly #require: NodeJS.Require

  constructor(
    private readonly dir: string,
    private readonly use: string,
    private readonly importer: Import,
  ) {
    this.#require = createRequire(join(dir, 'start.cjs'))
  }

  /** Loads a chunk, a module of Node's, or `<owner> <specifier>`. */
  load(id: string): Promise<unknown> {
    const loading = this.#loaded.get(id) ?? this.#fetch(id)
    this.#loaded.set(id, loading)
    return loading
  }

  /** What `import.meta.url` would be in that file of the installed package. */
  urlOf(owner: string, file: string): string {
    return pathToFileURL(join(this.#folderOf(owner), file)).href
  }

  /** `import()`, as a file of `owner` would have it. */
  async importFrom(
    owner: string,
    specifier: string,
    options?: ImportCallOptions,
  ): Promise<unknown> {
    return this.importer(this.#folderOf(owner), specifier, options)
  }

  async #fetch(id: string): Promise<unknown> {
    if (isBuiltin(id)) return this.#require(id)
    const [owner = '', specifier] = id.split(' ')
    if (specifier) return this.importFrom(owner, specifier)
    const exports = {}
    const given: Record<string, unknown> = { exports, require: this.#require }
    const define = async (...args: [string[], Factory] | [Factory]): Promise<void> => {
      const [ids, factory] = args.length === 2 ? args : [[], ...args]
      const imports = ids.map((id) => given[id] ?? this.load(id))
      factory(...(await Promise.all(imports)))
    }
    await compileCached(join(this.dir, `${id}.js`), this.use)(define, this.#require, this)
    return exports
  }

  #folderOf(owner: string): string {
    return dirname(this.#require.resolve(`${owner}/package.json`))
  }
}
