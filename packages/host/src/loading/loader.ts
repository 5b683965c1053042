import { join, resolve } from 'node:path'
import { AddonError, isAddonError, messageOf, nearest } from '@addons/core/internal'
import { lazy } from '../lazy.js'
import type { Bundle } from './bundle.js'
import { type CacheKey, readCached, writeCached } from './cache.js'
import { watchFaults } from './faults.js'
import type { PackageFolders } from './missing.js'
import { HostModules, Modules, type ModuleTable } from './modules.js'
import { shownFolder } from './paths.js'
import { Program, type ProgramParts } from './program.js'
import { Stacks, stackOf } from './stacks.js'

/** How a `Loader` is set up. */
export interface LoaderOptions {
  /** Where compiled code is kept. Without it nothing is written. */
  cacheDir?: string
  /** Modules that add-ons get from the app, ahead of any other copy. */
  modules?: ModuleTable
  /** Stands in for the compiler, in a process that is handed its code. */
  compile?(id: string, dir: string, files: string[]): Promise<Bundle>
}

/** One add-on to load. */
export interface LoadRequest extends PackageFolders {
  /** Each is `file:Symbol`. */
  entrypoints: string[]
  /** The folder's verified digest. With it, cached code is used without a look at the files. */
  fingerprint?: string
  /** Hears of the add-on's uncaught exceptions and unhandled rejections, until `dispose`. */
  onFault(error: Error): void
}

/** One evaluation of an add-on's code. */
export interface LoadedCode {
  /** What each entrypoint names, in order. */
  exports: unknown[]
  /** The absolute paths of the own files that it was built from. */
  inputs: string[]
  /** Rewrites this add-on's frames to the author's file, line and column. */
  mapStack(stack: string): string
  dispose(): void
}

interface Entrypoint {
  file: string
  symbol: string
}

/** Loads add-ons written in TypeScript or JavaScript. Each load evaluates their files afresh. */
export class Loader {
  readonly #cacheDir: string | undefined
  readonly #hostModules: HostModules
  readonly #compile: typeof compile

  constructor(options: LoaderOptions = {}) {
    this.#cacheDir = options.cacheDir
    this.#hostModules = new HostModules(options.modules)
    this.#compile = options.compile ?? compile
  }

  /** Compiles an add-on for another process to run, and evaluates none of it. */
  bundle(request: Omit<LoadRequest, 'onFault'>): Promise<Bundle> {
    const { id, fingerprint } = request
    const files = filesIn(request.entrypoints.map((text) => parseEntrypoint(id, text)))
    return this.#bundle({ id, files, fingerprint }, resolve(request.dir))
  }

  /** Evaluates an add-on: from `compiled`, which `bundle` gave earlier, or else from its files. */
  async load(request: LoadRequest, compiled?: Bundle): Promise<LoadedCode> {
    const { id, fingerprint, declared, linked } = request
    const dir = resolve(request.dir)
    const packagesDir = linked ? dir : request.packagesDir && resolve(request.packagesDir)
    const entrypoints = request.entrypoints.map((text) => parseEntrypoint(id, text))
    const files = filesIn(entrypoints)
    const bundle = compiled ?? (await this.#bundle({ id, files, fingerprint }, dir))

    const watch = watchFaults({ packagesDir, onFault: (error) => request.onFault(error) })
    const stacks = new Stacks(id, shownFolder(id, dir), watch.load)
    const folders = { id, dir, packagesDir, declared, linked }
    const modules = new Modules(this.#hostModules, folders, bundle.declaresZod)
    const parts = {
      id,
      dir,
      modules,
      stacks,
      watch,
      compile: this.#compile.bind(undefined, id, dir),
    }
    try {
      const namespaces = await new Program(parts).run(bundle).catch((thrown) => {
        throw loadError(parts, thrown)
      })
      return {
        exports: entrypoints.map((entrypoint) =>
          exported(id, entrypoint, namespaces[files.indexOf(entrypoint.file)] as object),
        ),
        inputs: bundle.files.map(({ path }) => join(dir, path)),
        mapStack: stacks.map.bind(stacks),
        dispose: watch.end,
      }
    } catch (error) {
      watch.end()
      throw error
    }
  }

  async #bundle(key: CacheKey, dir: string): Promise<Bundle> {
    const cached = this.#cacheDir && readCached(this.#cacheDir, key, dir)
    if (cached) return cached
    const bundle = await this.#compile(key.id, dir, key.files)
    if (this.#cacheDir) writeCached(this.#cacheDir, key, bundle)
    return bundle
  }
}

const importCompiler = lazy(() => import('./compile.js'))

async function compile(id: string, dir: string, files: string[]): Promise<Bundle> {
  const compiler = await importCompiler()
  return compiler.compile(id, dir, files)
}

function filesIn(entrypoints: Entrypoint[]): string[] {
  return [...new Set(entrypoints.map(({ file }) => file))]
}

/** Splits `file:Symbol`. */
export function parseEntrypoint(id: string, text: string): Entrypoint {
  const [, file, symbol] = /^(.+):([^:]+)$/.exec(text) ?? []
  if (file && symbol) return { file, symbol }
  throw new AddonError('E_ENTRYPOINT_INVALID', `The entrypoint "${text}" names no symbol`, {
    hint: 'Write it as file:Symbol, such as index.ts:default.',
    addon: id,
  })
}

function exported(id: string, { file, symbol }: Entrypoint, namespace: object): unknown {
  if (Object.hasOwn(namespace, symbol)) return Reflect.get(namespace, symbol)
  const names = Object.keys(namespace)
  const message = `${file} does not export "${symbol}"; it exports ${names.join(', ') || 'nothing'}`
  const match = nearest(symbol, names)
  throw new AddonError('E_ENTRYPOINT_INVALID', message, {
    hint: match ? `Did you mean "${match}"?` : "Export it, or change the manifest's entrypoint.",
    addon: id,
  })
}

/** Always a new error with no frame of the add-on: left unhandled, it is the app's fault. */
function loadError({ id, dir, stacks, modules }: ProgramParts, thrown: unknown): AddonError {
  const stack = stackOf(thrown)
  const place = stacks.innermost(thrown)
  // A failed load gives the caller no `mapStack` to do this with.
  if (stack) Reflect.set(thrown as object, 'stack', stacks.map(stack))
  const advice = isAddonError(thrown) && thrown.hint && thrown
  const options = {
    hint: "Correct the add-on's code, or update it.",
    ...advice,
    addon: id,
    cause: thrown,
  }
  const at = place ? ` at ${place}` : ''
  const reason = messageOf(thrown).replaceAll(dir, () => shownFolder(id, dir))
  return modules.isMissing(thrown)
    ? new AddonError(
        'E_DEPENDENCY_MISSING',
        `${thrown.message}${place ? ` (${place})` : ''}`,
        options,
      )
    : new AddonError('E_LOAD_FAILED', `"${id}" failed to load${at}: ${reason}`, options)
}
