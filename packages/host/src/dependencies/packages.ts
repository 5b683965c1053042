import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { AddonError } from '@addons/core'
import { own } from '@addons/core/internal'
import type { Dependency } from '@addons/core/internal/manifest'
import type { Paths } from '../home.js'

/** One package of a tree, in the terms of npm's lock file. */
export type LockedPackage = {
  /** The exact version. */
  version: string
  /** Absent only for a package that arrives inside another. */
  integrity?: string
  /** The real name, if it is installed under an alias. */
  name?: string
  /** Whether the tree works without it. */
  optional?: boolean
  /** The ranges of the packages that it can do without, by name. */
  optionalDependencies?: Record<string, string>
  /** Whether it has a script that npm would run. */
  hasInstallScript?: boolean
}

/** An add-on's npm packages: JSON from which the same tree can be installed anywhere. */
export type Packages = {
  /** Stands for all the rest, and names the folder. */
  digest: string
  /** The ranges that the add-on asked for, by name. */
  required: Record<string, string>
  /** The same, for those that it can do without. */
  optional: Record<string, string>
  /** The optional ones that were left out, or could not be installed. */
  absent: string[]
  /** Whether install scripts were allowed. */
  scripts: boolean
  /** By place, such as `node_modules/yaml`. */
  tree: Record<string, LockedPackage>
}

/** Whether `packages` was installed for just these dependencies, so that nothing is to be done. */
export function matches(packages: Packages | undefined, wanted: readonly Dependency[]): boolean {
  if (!packages) return wanted.every(({ optional }) => optional)
  const count = Object.keys(packages.required).length + Object.keys(packages.optional).length
  return (
    count === wanted.length &&
    wanted.every(
      ({ name, version, optional }) =>
        own(optional ? packages.optional : packages.required, name) === version,
    )
  )
}

/** The installed version of one of the add-on's own dependencies. */
export function installedVersion(packages: Packages | undefined, name: string): string | undefined {
  return packages?.absent.includes(name) ? undefined : packages?.tree[placeOf(name)]?.version
}

/** The packages, as `name@version`, that have an install script which was not run. */
export function skippedScripts(packages: Packages | undefined): string[] {
  return packages && !packages.scripts ? withScripts(packages.tree) : []
}

/** The packages of a tree, as `name@version`, that have an install script. */
export function withScripts(tree: Packages['tree']): string[] {
  const names = Object.entries(tree)
    .filter(([, { hasInstallScript }]) => hasInstallScript)
    .map(([place, { name = nameAt(place), version }]) => `${name}@${version}`)
  return [...new Set(names)]
}

/** Where a tree has one of the add-on's own dependencies. */
export function placeOf(name: string): string {
  return `node_modules/${name}`
}

/** The name that the package at a place is imported by. */
export function nameAt(place: string): string {
  return place.replace(/^.*node_modules\//, '')
}

/** The folder that holds every set of packages of one add-on. */
export function packagesRoot(paths: Pick<Paths, 'home'>, id: string): string {
  return join(paths.home, 'extra_packages', id)
}

/** The major version of this Node, for which native code is built. */
const NODE_MAJOR = Number.parseInt(process.versions.node, 10)

/** The folder of one set of packages, for this Node. */
export function packagesFolder(paths: Pick<Paths, 'home'>, id: string, packages: Packages): string {
  // The digest comes from a file that people can edit.
  return join(packagesRoot(paths, id), `${encodeURIComponent(packages.digest)}-node${NODE_MAJOR}`)
}

/** Where an add-on's packages are, or why it cannot run. It has neither if it needs none. */
export interface PackagesState {
  dir?: string
  problem?: AddonError
}

/** Looks for an add-on's packages, with one system call. */
export function packagesState(
  paths: Pick<Paths, 'home'>,
  id: string,
  packages: Packages | undefined,
): PackagesState {
  if (!packages) return {}
  const dir = packagesFolder(paths, id, packages)
  if (existsSync(join(dir, 'node_modules'))) return { dir }
  // Without its optional packages an add-on still runs.
  if (Object.keys(packages.required).length === 0) return {}
  const message = `The npm packages of "${id}" are not installed for Node ${NODE_MAJOR}: they are missing, or were built for another version`
  const fixes = [{ action: 'install-packages', addon: id } as const]
  return { problem: new AddonError('E_DEPENDENCY_MISSING', message, { fixes, addon: id }) }
}
