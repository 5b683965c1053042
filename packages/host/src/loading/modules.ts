import { existsSync } from 'node:fs'
import { createRequire, isBuiltin } from 'node:module'
import { join } from 'node:path'
import { AddonError, type Advice, messageOf, own } from '@addons/core/internal'
import type { Dependency } from '@addons/core/internal/manifest'
import { bytesOf } from './cache.js'
import { importFrom } from './import-from.js'
import { isHostPackage, isPath, packageName } from './paths.js'

/** Modules that the app gives to add-ons, by specifier. */
export type ModuleTable = Record<string, () => Promise<object>>

/** Where one add-on's packages are, and what it asks for. */
export interface PackageFolders {
  id: string
  dir: string
  /** The folder that holds its `node_modules`. */
  packagesDir?: string | undefined
  /** The manifest's `external_dependencies`. */
  declared?: readonly Dependency[] | undefined
  /** Whether its packages are its author's to install. */
  linked?: boolean | undefined
}

/** Gives one add-on all that is not its own code: built-ins, the host's modules and npm packages. */
export class Modules {
  readonly #fromHost = new Map<string, object>()
  readonly #missing = new WeakSet<object>()
  #hasOwnZod: boolean | undefined

  constructor(
    private readonly supplied: ModuleTable,
    private readonly folders: PackageFolders,
  ) {}

  isFromHost(specifier: string): boolean {
    const isSupplied = Object.hasOwn(this.supplied, specifier) || isHostPackage(specifier)
    return isSupplied && !(packageName(specifier) === 'zod' && this.#ownsZod())
  }

  async import(specifier: string, options?: ImportCallOptions): Promise<object> {
    try {
      if (!isBuiltin(specifier) && !this.isFromHost(specifier))
        return await importFrom(this.#base(specifier), specifier, options)
      const namespace = await (own(this.supplied, specifier)?.() ??
        import(/* @vite-ignore */ /* webpackIgnore: true */ specifier))
      if (!isBuiltin(specifier)) this.#fromHost.set(specifier, namespace)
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
        ? Boolean(listing(packagesDir, 'zod'))
        : holds(dir, 'zod') &&
          Boolean(listing(dir, 'zod') ?? declared?.some(({ name }) => name === 'zod'))
    return this.#hasOwnZod
  }

  #explain(cause: unknown, specifier: string): unknown {
    const wanted = /^Cannot find (?:package|module) '([^']+)'/.exec(messageOf(cause))?.[1]
    if (wanted === undefined || isPath(wanted)) return cause
    const { id } = this.folders
    const name = packageName(wanted)
    // The package is there, and only lacks that file.
    if (!this.isFromHost(specifier) && holds(this.#base(name), name)) return cause
    const entry = `'${specifier}': () => import('${specifier}')`
    const hint = `Install ${packageName(specifier)} in the app. If the app is bundled, also give createHost modules: { ${entry} }.`
    const advice = this.isFromHost(specifier)
      ? { hint }
      : installHint(this.folders, packageName(specifier), name)
    const message = `"${id}" needs the package "${name}", which is not installed`
    const error = new AddonError('E_DEPENDENCY_MISSING', message, { ...advice, addon: id, cause })
    this.#missing.add(error)
    return error
  }
}

/** Node's `require`, placed in this package. */
export function hostRequire(): NodeJS.Require {
  // In an app that is bundled as CommonJS there is no `import.meta`. Within `try`, no bundler warns.
  try {
    return createRequire(import.meta.url)
  } catch {
    return createRequire(__filename)
  }
}

/** How a folder's package.json lists a package, if it does. */
function listing(folder: string, name: string): { optional: boolean } | undefined {
  try {
    const json = JSON.parse(new TextDecoder().decode(bytesOf(join(folder, 'package.json'))))
    if (own(json.optionalDependencies ?? {}, name) !== undefined) return { optional: true }
    return own(json.dependencies ?? {}, name) === undefined ? undefined : { optional: false }
  } catch {
    // npm cannot have installed from it either.
    return undefined
  }
}

/** The fix for an import of `imported` that failed for lack of the package `missing`. */
function installHint(folders: PackageFolders, imported: string, missing: string): Advice {
  const { id, dir, declared, linked } = folders
  if (linked) return { hint: `Run "npm install ${missing}" in ${dir}` }
  if (missing !== imported && isHostPackage(missing)) {
    const hint = `The host's modules do not reach npm packages. Have the author bundle ${imported} into the add-on.`
    return { hint }
  }
  const listed = declared ? declared.find(({ name }) => name === missing) : listing(dir, missing)
  if (listed)
    return { fixes: [{ action: 'install-packages', addon: id, optional: listed.optional }] }
  const where = declared ? 'external_dependencies of manifest.json' : 'dependencies of package.json'
  return { hint: `List ${missing} in the ${where}, then install the add-on again.` }
}

function holds(folder: string, name: string): boolean {
  return existsSync(join(folder, 'node_modules', name))
}
