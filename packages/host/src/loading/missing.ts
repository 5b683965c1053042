import { join } from 'node:path'
import { own } from '@addons/core'
import type { Dependency } from '@addons/core/manifest'
import { bytesOf } from './cache.js'
import { isHostPackage, packageName } from './paths.js'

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

/** How a package.json lists a package, if it does. */
export function listing(
  packageJson: Buffer | undefined,
  name: string,
): { optional: boolean } | undefined {
  if (!packageJson) return undefined
  try {
    const json = JSON.parse(new TextDecoder().decode(packageJson))
    if (own(json.optionalDependencies ?? {}, name) !== undefined) return { optional: true }
    return own(json.dependencies ?? {}, name) === undefined ? undefined : { optional: false }
  } catch {
    // npm cannot have installed from it either.
    return undefined
  }
}

/** The fix for a module that the app should have supplied. */
export function supplyHint(specifier: string): string {
  const entry = `'${specifier}': () => import('${specifier}')`
  return `Install ${packageName(specifier)} in the app. If the app is bundled, also give createHost modules: { ${entry} }.`
}

/** The fix for an import of `imported` that failed for lack of the package `missing`. */
export function installHint(folders: PackageFolders, imported: string, missing: string): string {
  const { id, dir, declared, linked } = folders
  if (linked) return `Run "npm install ${missing}" in ${dir}`
  if (missing !== imported && isHostPackage(missing)) {
    return `The host's modules do not reach npm packages. Have the author bundle ${imported} into the add-on.`
  }
  const listed = declared
    ? declared.find(({ name }) => name === missing)
    : listing(bytesOf(join(dir, 'package.json')), missing)
  if (listed) return `Run: addons deps install ${id}${listed.optional ? ' --optional' : ''}`
  const where = declared ? 'external_dependencies of manifest.json' : 'dependencies of package.json'
  return `List ${missing} in the ${where}, then install the add-on again.`
}
