import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { AddonError } from '@addons/core'
import type { Paths } from '../home.js'
import { NODE_MAJOR, type Packages, packagesFolder } from './packages.js'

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
