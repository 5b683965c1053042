import { join, resolve } from 'node:path'
import { AddonError, isAddonError, messageOf, nearest } from '@addons/core/internal'
import { lazy } from '../lazy.js'
import type { Bundle } from './bundle.js'
import { isCurrent, readCached, writeCached } from './cache.js'
import { maskedConsole } from './console.js'
import { watchFaults } from './faults.js'
import { Modules, type ModuleTable, type PackageFolders } from './modules.js'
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
  /** Masks what it prints with `console`. */
  redact?(text: string): string
}

/** One evaluation of an add-on's code. */
export interface LoadedCode {
  /** What each entrypoint names, in order. */
  exports: unknown[]
  /** Rewrites this add-on's frames to the author's file, line and column. */
  mapStack(stack: string): string
  dispose(): void
}

/** Loads add-ons written in TypeScript or JavaScript. Each load evaluates their files afresh. */
export class Loader {
  readonly #cacheDir: string | undefined
  readonly #supplied: ModuleTable
  readonly #compile: typeof compile

  constructor({ cacheDir, modules = {}, compile: given = compile }: LoaderOptions = {}) {
    this.#cacheDir = cacheDir
    this.#compile = given
    // All add-ons get the same copy of each.
    this.#supplied = Object.fromEntries(
      Object.entries(modules).map(([name, load]) => [name, lazy(load)]),
    )
  }

  /** Compiles an add-on, and evaluates none of it. */
  async bundle({
    id,
    dir,
    entrypoints,
    fingerprint,
  }: Omit<LoadRequest, 'onFault'>): Promise<Bundle> {
    const files = entrypoints.map((text) => parseEntrypoint(id, text).file)
    const key = [id, files, fingerprint]
    const entry = this.#cacheDir && join(this.#cacheDir, `code-${encodeURIComponent(id)}.bin`)
    const cached = entry ? readCached(entry, key) : undefined
    if (cached && (fingerprint !== undefined || isCurrent(cached, dir))) return cached
    const bundle = await this.#compile(id, resolve(dir), files, cached)
    if (entry) writeCached(entry, key, bundle)
    return bundle
  }

  /** Evaluates an add-on: from `compiled`, which `bundle` gave earlier, or else from its files. */
  async load(request: LoadRequest, compiled?: Bundle): Promise<LoadedCode> {
    const { id, declared, linked, onFault, redact } = request
    const dir = resolve(request.dir)
    const packagesDir = linked ? dir : request.packagesDir && resolve(request.packagesDir)
    const bundle = compiled ?? (await this.bundle(request))

    const watch = watchFaults({ packagesDir, onFault })
    const stacks = new Stacks(id, shownFolder(id, dir), watch.load)
    const folders = { id, dir, packagesDir, declared, linked }
    const modules = new Modules(this.#supplied, folders)
    const compile = this.#compile.bind(undefined, id, dir)
    const ownConsole = redact ? maskedConsole(redact) : console
    const parts = { id, dir, modules, stacks, watch, compile, console: ownConsole }
    try {
      const namespaces = await new Program(parts).run(bundle).catch((thrown) => {
        throw loadError(parts, thrown)
      })
      const exports = request.entrypoints.map((text, i) =>
        exported(id, text, namespaces[i] as object),
      )
      return { exports, mapStack: stacks.map.bind(stacks), dispose: watch.end }
    } catch (error) {
      watch.end()
      throw error
    }
  }
}

async function compile(
  id: string,
  dir: string,
  files: string[],
  earlier?: Bundle,
): Promise<Bundle> {
  return (await import('./compile.js')).compile(id, dir, files, earlier)
}

/** Splits `file:Symbol`. */
export function parseEntrypoint(id: string, text: string): { file: string; symbol: string } {
  const [, file, symbol] = /^(.+):([^:]+)$/.exec(text) ?? []
  if (file && symbol) return { file, symbol }
  throw new AddonError('E_ENTRYPOINT_INVALID', `The entrypoint "${text}" names no symbol`, {
    hint: 'Write it as file:Symbol, such as index.ts:default.',
    addon: id,
  })
}

function exported(id: string, entrypoint: string, namespace: object): unknown {
  const { file, symbol } = parseEntrypoint(id, entrypoint)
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
  const hint = "Correct the add-on's code, or update it."
  const options = { hint, ...advice, addon: id, cause: thrown }
  const at = place ? ` at ${place}` : ''
  if (modules.isMissing(thrown))
    return new AddonError(
      thrown.code,
      place ? `${thrown.message} (${place})` : thrown.message,
      options,
    )
  const reason = messageOf(thrown).replaceAll(dir, () => shownFolder(id, dir))
  return new AddonError('E_LOAD_FAILED', `"${id}" failed to load${at}: ${reason}`, options)
}
