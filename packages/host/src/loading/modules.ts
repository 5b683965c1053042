import { existsSync } from 'node:fs'
import { createRequire, isBuiltin } from 'node:module'
import { join } from 'node:path'
import { AddonError, messageOf, own } from '@addons/core/internal'
import { bytesOf } from './cache.js'
import { hostRequire } from './host-require.js'
import { importFrom } from './import-from.js'
import { installHint, listing, type PackageFolders, supplyHint } from './missing.js'
import { isHostPackage, isPath, packageName } from './paths.js'

/** Modules that the app gives to add-ons, by specifier. */
export type ModuleTable = Record<string, () => Promise<object>>

/** The host's copies of modules, each imported when an add-on first asks for it. */
export class HostModules {
  readonly #pending = new Map<string, Promise<object>>()

  constructor(private readonly table: ModuleTable = {}) {}

  has(specifier: string): boolean {
    return Object.hasOwn(this.table, specifier) || isHostPackage(specifier)
  }

  import(specifier: string): Promise<object> {
    let pending = this.#pending.get(specifier)
    if (!pending) {
      pending =
        own(this.table, specifier)?.() ??
        import(/* @vite-ignore */ /* webpackIgnore: true */ specifier)
      this.#pending.set(specifier, pending)
      pending.catch(() => this.#pending.delete(specifier))
    }
    return pending
  }
}

/** Gives one add-on all that is not its own code: built-ins, the host's modules and npm packages. */
export class Modules {
  readonly #fromHost = new Map<string, object>()
  readonly #missing = new WeakSet<object>()
  #hasOwnZod: boolean | undefined

  constructor(
    private readonly host: HostModules,
    private readonly folders: PackageFolders,
    private readonly folderDeclaresZod: boolean,
  ) {}

  isFromHost(specifier: string): boolean {
    return this.host.has(specifier) && !(packageName(specifier) === 'zod' && this.#ownsZod())
  }

  async import(specifier: string, options?: ImportCallOptions): Promise<object> {
    if (isBuiltin(specifier)) return this.host.import(specifier)
    try {
      if (!this.isFromHost(specifier))
        return await importFrom(this.#base(specifier), specifier, options)
      const namespace = await this.host.import(specifier)
      this.#fromHost.set(specifier, namespace)
      return namespace
    } catch (error) {
      throw this.#explain(error, specifier)
    }
  }

  /** A host module is there to be required only once `import` has fetched it. */
  require(specifier: string): unknown {
    try {
      return this.#fromHost.get(specifier) ?? this.requirer(specifier)(specifier)
    } catch (error) {
      throw this.#explain(error, specifier)
    }
  }

  /** Node's `require`, placed where it finds this module. */
  requirer(specifier: string): NodeJS.Require {
    if (this.isFromHost(specifier)) return hostRequire()
    return createRequire(join(this.#base(specifier), 'package.json'))
  }

  /** Whether `error` is this add-on's report of a missing package. */
  isMissing(error: unknown): error is AddonError {
    return this.#missing.has(error as object)
  }

  #base(specifier: string): string {
    const { dir, packagesDir } = this.folders
    return packagesDir && holds(packagesDir, packageName(specifier)) ? packagesDir : dir
  }

  // A zod that npm put there for some other package is not the add-on's choice.
  #ownsZod(): boolean {
    const { dir, packagesDir, declared } = this.folders
    this.#hasOwnZod ??=
      packagesDir && packagesDir !== dir && holds(packagesDir, 'zod')
        ? declaresZod(bytesOf(join(packagesDir, 'package.json')))
        : (this.folderDeclaresZod || Boolean(declared?.some(({ name }) => name === 'zod'))) &&
          holds(dir, 'zod')
    return this.#hasOwnZod
  }

  #explain(cause: unknown, specifier: string): unknown {
    const wanted = /^Cannot find (?:package|module) '([^']+)'/.exec(messageOf(cause))?.[1]
    if (wanted === undefined || isPath(wanted)) return cause
    const { id } = this.folders
    const name = packageName(wanted)
    // The package is there, and only lacks that file.
    if (!this.isFromHost(specifier) && holds(this.#base(name), name)) return cause
    const advice = this.isFromHost(specifier)
      ? { hint: supplyHint(specifier) }
      : installHint(this.folders, packageName(specifier), name)
    const message = `"${id}" needs the package "${name}", which is not installed`
    const error = new AddonError('E_DEPENDENCY_MISSING', message, { ...advice, addon: id, cause })
    this.#missing.add(error)
    return error
  }
}

/** Whether a package.json asks for a zod of its own. */
export function declaresZod(packageJson: Buffer | undefined): boolean {
  return listing(packageJson, 'zod') !== undefined
}

function holds(folder: string, name: string): boolean {
  return existsSync(join(folder, 'node_modules', name))
}
