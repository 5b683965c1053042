import { join } from 'node:path'
import { type Advice, own } from '@addons/core/internal'
import type { Dependency } from '@addons/core/internal/manifest'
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
export function installHint(folders: PackageFolders, imported: string, missing: string): Advice {
  const { id, dir, declared, linked } = folders
  if (linked) return { hint: `Run "npm install ${missing}" in ${dir}` }
  if (missing !== imported && isHostPackage(missing)) {
    const hint = `The host's modules do not reach npm packages. Have the author bundle ${imported} into the add-on.`
    return { hint }
  }
  const listed = declared
    ? declared.find(({ name }) => name === missing)
    : listing(bytesOf(join(dir, 'package.json')), missing)
  if (listed)
    return { fixes: [{ action: 'install-packages', addon: id, optional: listed.optional }] }
  const where = declared ? 'external_dependencies of manifest.json' : 'dependencies of package.json'
  return { hint: `List ${missing} in the ${where}, then install the add-on again.` }
}
