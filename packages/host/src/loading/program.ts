import { realpathSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, join, resolve } from 'node:path'
import { fileURLToPath, pathToFileURL } from 'node:url'
import { AddonError } from '@addons/core'
import type { Bundle, Local } from './bundle.js'
import { collectableFunction } from './evaluate.js'
import type { Watch } from './faults.js'
import { Linker } from './linker.js'
import type { Modules } from './modules.js'
import { isPath, within } from './paths.js'
import type { Stacks } from './stacks.js'
import { isTraced, TRACED_GLOBALS, traced, tracedGlobals } from './tracing.js'

/** What one load of an add-on runs with. */
export interface ProgramParts {
  id: string
  dir: string
  modules: Modules
  stacks: Stacks
  watch: Watch
  compile(files: string[]): Promise<Bundle>
}

/** One evaluation of an add-on's code. Only that code refers to it, so both are collected together. */
export class Program {
  /** Own files that were imported by a computed path, and so bundled late. */
  readonly #late = new Map<string, Promise<object[]>>()
  #requiresAfresh = false

  constructor(readonly parts: ProgramParts) {}

  /** Evaluates a bundle, and gives the namespaces of its entry files. */
  async run(bundle: Bundle): Promise<object[]> {
    const { stacks, watch } = this.parts
    const parameters = ['__addon', 'require', ...TRACED_GLOBALS]
    const body = collectableFunction(bundle.code, parameters, stacks.add(bundle.map))
    const linker = new Linker(this, bundle)
    await linker.preload(bundle.eager)
    // esbuild's helper for `require` looks for one, though each file is given its own.
    await body(linker, () => {}, ...tracedGlobals(watch))
    return linker.namespaces
  }

  /** What Node would give the module `file`. */
  local(file: string, what: Local): unknown {
    const filename = join(this.parts.dir, file)
    if (what === 'filename') return filename
    if (what === 'dirname') return dirname(filename)
    if (what === 'require') return this.#requireFor(filename)
    if (what === 'import') {
      return (specifier: unknown, options?: ImportCallOptions) =>
        this.importFrom(file, String(specifier), options)
    }
    const url = pathToFileURL(filename).href
    const resolve = (specifier: string): string => {
      if (isPath(specifier) || URL.canParse(specifier)) return new URL(specifier, url).href
      const found = this.#requireFor(filename).resolve(specifier)
      return isPath(found) ? pathToFileURL(found).href : `node:${found}`
    }
    return { url, filename, dirname: dirname(filename), resolve }
  }

  /** An `import()` in `importer` that was not settled when it was compiled. */
  async importFrom(
    importer: string,
    specifier: string,
    options?: ImportCallOptions,
  ): Promise<unknown> {
    if (!isPath(specifier)) return this.importModule(specifier, options)
    const path = specifier.startsWith('file:')
      ? fileURLToPath(specifier)
      : resolve(this.parts.dir, dirname(importer), specifier)
    const file = this.#ownFile(path)
    if (file === undefined) return this.importModule(pathToFileURL(path).href, options)
    const pending =
      this.#late.get(file) ?? this.parts.compile([file]).then((late) => this.run(late))
    this.#late.set(file, pending)
    return (await pending)[0]
  }

  /** Imports a built-in, a host module or a package. */
  async importModule(specifier: string, options?: ImportCallOptions): Promise<object> {
    return this.#view(specifier, await this.parts.modules.import(specifier, options))
  }

  /** Undefined for a file of a package. One that is neither is code that no digest covers. */
  #ownFile(path: string): string | undefined {
    const { id, dir } = this.parts
    const file = within(dir, path)
    if (/(^|[\\/])node_modules[\\/]/.test(file ?? path)) return undefined
    if (file !== undefined) return file
    throw new AddonError('E_LOAD_FAILED', `"${id}" imports ${path}, which is outside its folder`, {
      hint: 'Move the file into the folder, or depend on it as an npm package.',
      addon: id,
    })
  }

  #requireFor(filename: string): NodeJS.Require {
    const { modules } = this.parts
    const native = createRequire(filename)
    const require = (specifier: string): unknown => {
      if (!isPath(specifier)) return this.#view(specifier, modules.require(specifier) as object)
      if (this.#ownFile(resolve(dirname(filename), specifier))) this.#forgetOwnFiles(native.cache)
      return native(specifier)
    }
    const find = (specifier: string, options?: { paths?: string[] }): string =>
      (isPath(specifier) ? native : modules.requirer(specifier)).resolve(specifier, options)
    return Object.assign(require, native, { resolve: Object.assign(find, native.resolve) })
  }

  // Node has kept what an earlier load required by a computed path.
  #forgetOwnFiles(cache: NodeJS.Require['cache']): void {
    if (this.#requiresAfresh) return
    this.#requiresAfresh = true
    const root = realpathSync(this.parts.dir)
    for (const path of Object.keys(cache)) {
      const file = within(root, path)
      if (file && !/(^|\/)node_modules\/|\.node$/.test(file)) delete cache[path]
    }
  }

  /** The add-on's view of a module, which for most is the module. */
  #view(specifier: string, module: object): object {
    if (isTraced(specifier)) return traced(module, this.parts.watch, specifier.includes('/'))
    if (specifier !== 'module' && specifier !== 'node:module') return module
    // An ES module makes its `require` this way, and it too must find the add-on's packages.
    const create = (from: string | URL): NodeJS.Require => {
      const path = String(from).startsWith('file:') ? fileURLToPath(from) : String(from)
      return within(this.parts.dir, path) ? this.#requireFor(path) : createRequire(from)
    }
    const view = (target: object): object =>
      new Proxy(target, {
        get(_, key) {
          const value = Reflect.get(target, key)
          return key === 'createRequire' ? create : key === 'default' && value ? view(value) : value
        },
      })
    return view(module)
  }
}
