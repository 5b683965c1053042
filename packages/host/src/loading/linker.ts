import { posix } from 'node:path'
import { AddonError, own, suggest } from '@addons/core'
import type { Binder, Bundle, External, Local, Runtime } from './bundle.js'
import type { Program } from './program.js'
import { stackOf } from './stacks.js'

/** Connects one running bundle to the modules that it left out. */
export class Linker implements Runtime {
  namespaces: object[] = []
  readonly #deferred = new Map<number, Binder>()
  readonly #externals: External[]
  readonly #lazy: Map<string, number[]>

  constructor(
    private readonly program: Program,
    bundle: Bundle,
  ) {
    this.#externals = bundle.externals
    this.#lazy = new Map(bundle.lazy)
  }

  local(file: string, what: Local): unknown {
    return this.program.local(file, what)
  }

  async bind(index: number, binder: Binder): Promise<void> {
    const { specifier, attributes } = this.#externals[index] as External
    let namespace: object
    try {
      namespace = await this.program.importModule(specifier, attributes && { with: attributes })
    } catch (error) {
      binder(() => {
        throw this.#fromStatement(error)
      })
      return
    }
    binder((name) => {
      if (name === undefined) return namespace
      if (Object.hasOwn(namespace, name)) return Reflect.get(namespace, name)
      throw new AddonError('E_LOAD_FAILED', `"${specifier}" has no export named "${name}"`, {
        hint: suggest(name, Object.keys(namespace)),
        addon: this.program.parts.id,
      })
    })
  }

  defer(index: number, binder: Binder): void {
    this.#deferred.set(index, binder)
  }

  async prepare(file: string): Promise<void> {
    const externals = this.#lazy.get(file) ?? []
    await this.preload(externals)
    for (const index of externals) {
      const binder = this.#deferred.get(index)
      if (binder) await this.bind(index, binder)
      this.#deferred.delete(index)
    }
  }

  /** Fetches the host modules that will be asked for with `require`, which reports any failure. */
  async preload(externals: number[]): Promise<void> {
    const { modules } = this.program.parts
    for (const index of externals) {
      const { specifier, required } = this.#externals[index] as External
      if (required && modules.isFromHost(specifier)) await modules.import(specifier).catch(() => {})
    }
  }

  pattern(importer: string, matches: Record<string, () => unknown>): (path: string) => unknown {
    return async (path) => {
      const match = own(matches, path)
      if (!match) return this.program.importFrom(importer, path)
      await this.prepare(posix.join(posix.dirname(importer), path))
      return match()
    }
  }

  done(namespaces: object[]): void {
    this.namespaces = namespaces
  }

  // Called under the import statement, so that the stack gains the author's line.
  #fromStatement(error: unknown): unknown {
    if (typeof error !== 'object' || error === null) return error
    const frames = stackOf(new Error()).replace(/^.*/, '')
    Reflect.set(error, 'stack', stackOf(error) + frames)
    return error
  }
}
