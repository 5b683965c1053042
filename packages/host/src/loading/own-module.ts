import { dirname } from 'node:path'
import { pathToFileURL } from 'node:url'
import type { CompiledFile } from './bundle.js'
import { isPath } from './paths.js'
import type { Program } from './program.js'

/** A compiled file's function. That of an ES module is a generator. */
type Body = (...parameters: unknown[]) => Iterator<void> | AsyncIterator<void>

/** One of an add-on's own files in one load. Its code knows it as `__addon`, and as `module`. */
export class OwnModule {
  exports: Record<string, unknown> = {}
  /** The namespace that each of its import statements gave, as `$0`, `$1` and so on. */
  readonly imports: Record<string, object> = {}
  /** Set once it begins to run. A file with a top-level await has a promise as its value. */
  outcome: { value?: unknown } | { error: unknown } | undefined
  readonly #resume: () => unknown
  #meta: object | undefined
  #require: NodeJS.Require | undefined

  constructor(
    readonly file: CompiledFile,
    readonly filename: string,
    body: Body,
    private readonly program: Program,
  ) {
    const load = (specifier: unknown, options?: ImportCallOptions): Promise<object> =>
      program.import(this, String(specifier), options)
    const steps = file.isEsm ? body(this, load) : undefined
    steps?.next()
    this.#resume = () =>
      steps
        ? steps.next()
        : void body.call(this.exports, this, load, this, this.exports, this.require)
  }

  /** What `import *` gives. */
  get namespace(): object {
    const { exports } = this
    return this.file.isEsm || exports?.__esModule ? exports : { ...exports, default: exports }
  }

  get require(): NodeJS.Require {
    this.#require ??= this.program.requireFor(this.filename, this)
    return this.#require
  }

  /** The file's `import.meta`. */
  get meta(): object {
    const { filename } = this
    const url = pathToFileURL(filename).href
    const resolve = (specifier: string): string => {
      if (isPath(specifier) || URL.canParse(specifier)) return new URL(specifier, url).href
      const found = this.require.resolve(specifier)
      return isPath(found) ? pathToFileURL(found).href : `node:${found}`
    }
    this.#meta ??= { url, filename, dirname: dirname(filename), resolve }
    return this.#meta
  }

  /** Gives the import statement at `index` its module. */
  bind(index: number, namespace: object): void {
    this.imports[`$${index}`] = namespace
    for (const name of this.file.imports[index]?.star ? Object.keys(namespace) : []) {
      if (name === 'default' || name in this.exports) continue
      Object.defineProperty(this.exports, name, {
        get: () => Reflect.get(namespace, name),
        enumerable: true,
      })
    }
  }

  /** As in Node, a function or class that is exported without a name is called "default". */
  nameDefault(value: unknown, madeUp: string): void {
    if (typeof value === 'function' && value.name === madeUp)
      Object.defineProperty(value, 'name', { value: 'default' })
  }

  /** Runs the file once. As in Node, one that has failed fails again. */
  run(): unknown {
    if (!this.outcome) {
      this.outcome = {}
      try {
        this.outcome = { value: this.#resume() }
      } catch (error) {
        this.outcome = { error }
      }
    }
    if ('error' in this.outcome) throw this.outcome.error
    return this.outcome.value
  }
}
