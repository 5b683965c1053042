import { realpathSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, join, resolve } from 'node:path'
import { fileURLToPath, pathToFileURL } from 'node:url'
import { compileFunction } from 'node:vm'
import { AddonError, own, suggest } from '@addons/core/internal'
import type { Bundle, Import } from './bundle.js'
import type { Watch } from './faults.js'
import type { Modules } from './modules.js'
import { OwnModule } from './own-module.js'
import { isPath, within } from './paths.js'
import type { Stacks } from './stacks.js'
import { isTraced, TRACED_GLOBALS, traced, tracedGlobals } from './tracing.js'

const AS_JSON = { with: { type: 'json' } }
const OWN_GLOBALS = [...TRACED_GLOBALS, 'console']

// What `compileFunction` makes can be collected, unlike a module or a `vm.Script`. From Node 22,
// V8's cache holds hundreds of megabytes of old code, except what was compiled with a context
// extension. Node 20 needs none, and with one would read globals dozens of times slower.
const contextExtensions =
  Number.parseInt(process.versions.node, 10) > 20 ? [Object.create(null)] : []

/** What one load of an add-on runs with. */
export interface ProgramParts {
  id: string
  dir: string
  modules: Modules
  stacks: Stacks
  watch: Watch
  console: Console
  compile(files: string[]): Promise<Bundle>
}

/** One evaluation of an add-on's code. Only that code refers to it, so both are collected together. */
export class Program {
  /** By path, and by each computed path that has led to one. */
  readonly #modules = new Map<string, OwnModule>()
  #requiresAfresh = false

  constructor(private readonly parts: ProgramParts) {}

  /** Evaluates a bundle, and gives the namespaces of its entry files. */
  async run(bundle: Bundle): Promise<object[]> {
    const entries = await this.#add(bundle)
    for (const module of entries) await this.#evaluate(module)
    return entries.map((module) => module.namespace)
  }

  async import(from: OwnModule, specifier: string, options?: ImportCallOptions): Promise<object> {
    let module = this.#linked(from, specifier)
    if (!module) {
      if (!isPath(specifier)) return this.#importPackage(specifier, options)
      const target = specifier.startsWith('file:')
        ? fileURLToPath(specifier)
        : resolve(dirname(from.filename), specifier)
      const path = this.#ownFile(target)
      if (path === undefined) return this.#importPackage(pathToFileURL(target).href, options)
      module =
        this.#modules.get(path) ??
        ((await this.#add(await this.parts.compile([path])))[0] as OwnModule)
      this.#modules.set(path, module)
    }
    await this.#evaluate(module)
    return module.namespace
  }

  requireFor(filename: string, from?: OwnModule): NodeJS.Require {
    const { modules } = this.parts
    const native = createRequire(filename)
    const require = (specifier: string): unknown => {
      const path = isPath(specifier) && this.#ownFile(resolve(dirname(filename), specifier))
      const module = (from && this.#linked(from, specifier)) ?? this.#modules.get(path || '')
      if (module) return this.#evaluateNow(module).exports
      if (path) this.#forgetOwnFiles(native.cache)
      return path === false
        ? this.#view(specifier, modules.require(specifier) as object)
        : native(specifier)
    }
    const find = (specifier: string, options?: { paths?: string[] }): string =>
      (isPath(specifier) ? native : modules.requirer(specifier)).resolve(specifier, options)
    return Object.assign(require, native, { resolve: Object.assign(find, native.resolve) })
  }

  /** Takes in the files that are new to this load, and gives the entry files. */
  async #add({ files, entries, required }: Bundle): Promise<OwnModule[]> {
    const { dir, stacks, watch, modules } = this.parts
    const globals = [...tracedGlobals(watch), this.parts.console]
    for (const file of files) {
      // A sandbox's host numbers the scripts in the same way, so none is left out.
      const options = { filename: stacks.add(file), contextExtensions }
      if (this.#modules.has(file.path)) continue
      const script = compileFunction(`"use strict"; return ${file.code}`, OWN_GLOBALS, options)
      this.#modules.set(
        file.path,
        new OwnModule(file, join(dir, file.path), script(...globals), this),
      )
    }
    // A failure is reported by the `require` that needs the module.
    for (const name of required)
      if (modules.isFromHost(name)) await modules.import(name).catch(() => {})
    return entries.map((path) => this.#modules.get(path) as OwnModule)
  }

  #linked(from: OwnModule, specifier: string): OwnModule | undefined {
    return this.#modules.get(own(from.file.links, specifier) ?? '')
  }

  /** Runs a file after all that it imports, in their order. */
  async #evaluate(module: OwnModule, seen = new Set<OwnModule>()): Promise<void> {
    seen.add(module)
    for (const [index, statement] of module.outcome ? [] : module.file.imports.entries()) {
      const linked = this.#linked(module, statement.specifier)
      // In a cycle, what is imported may call back before this file has run.
      if (linked?.file.isEsm) module.bind(index, linked.namespace)
      if (linked && !seen.has(linked)) await this.#evaluate(linked, seen)
      module.bind(index, linked?.namespace ?? (await this.#fetch(module, statement)))
    }
    await module.run()
  }

  /** The same for `require`, which cannot wait. */
  #evaluateNow(module: OwnModule, seen = new Set<OwnModule>()): OwnModule {
    seen.add(module)
    for (const [index, { specifier }] of module.outcome ? [] : module.file.imports.entries()) {
      const linked = this.#linked(module, specifier)
      if (linked && !seen.has(linked)) this.#evaluateNow(linked, seen)
      const found = linked?.namespace ?? module.require(specifier)
      module.bind(
        index,
        linked || 'default' in Object(found) ? found : { ...found, default: found },
      )
    }
    module.run()
    return module
  }

  /** Imports a package for a statement, which an error then names. */
  async #fetch({ file }: OwnModule, { specifier, at, names, isJson }: Import): Promise<object> {
    const { id, stacks, watch } = this.parts
    try {
      const namespace = await this.#importPackage(specifier, isJson ? AS_JSON : undefined)
      const wrong = names.find(([name]) => !Object.hasOwn(namespace, name))
      if (!wrong) return namespace
      at = wrong[1]
      throw new AddonError('E_LOAD_FAILED', `"${specifier}" has no export named "${wrong[0]}"`, {
        hint: suggest(wrong[0], Object.keys(namespace)),
        addon: id,
      })
    } catch (error) {
      watch.mark(error)
      throw stacks.blame(error, file.path, at)
    }
  }

  async #importPackage(specifier: string, options?: ImportCallOptions): Promise<object> {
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
      return within(this.parts.dir, path) ? this.requireFor(path) : createRequire(from)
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
