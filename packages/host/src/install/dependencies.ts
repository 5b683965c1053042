import { AddonError } from '@addons/core'
import type { Dependency } from '@addons/core/internal/manifest'
import type { Manifest } from '@addons/core/manifest'
import type { PackagesRequest } from '../dependencies/install.js'
import {
  installedVersion,
  matches,
  type Packages,
  packagesState,
} from '../dependencies/packages.js'
import { isAsBuilt } from '../dependencies/seal.js'
import { wantedDependencies } from '../dependencies/wanted.js'
import type { AddonFiles } from '../registry/addon-files.js'
import type { Job } from './transaction.js'

/** The npm packages of a new version: those that are here already, or what to ask npm for. */
export interface Need {
  have?: Packages
  install?: Pick<PackagesRequest, 'wanted' | 'locked' | 'allowScripts' | 'optional'>
}

/** Works out what the version in `dir` needs. It uses no network. `given` are the packages that a lock names. */
export async function needOf(
  { scanner, host, options }: Job,
  dir: string,
  manifest: Manifest,
  given: Packages | undefined,
  previous: AddonFiles | undefined,
): Promise<Need> {
  const { id } = manifest
  const wanted = await wantedDependencies(dir, manifest, Object.keys(host.modules ?? {}))
  if (given) assertLocked(id, given, wanted)
  const locked = given ?? previous?.packages
  const { allowScripts, optional } = options
  const install = { wanted, locked, allowScripts, optional }
  if (describeNeed({ install }).length === 0) return {}
  const asksForMore = (optional && locked?.absent.length) || (allowScripts && !locked?.scripts)
  const folder = matches(locked, wanted) && packagesState(scanner.paths, id, locked).dir
  const isHere = folder && (await isAsBuilt(folder))
  return isHere && !asksForMore ? { have: locked } : { install }
}

/** The packages that npm would be asked for, each as `name@range`. */
export function describeNeed({ install }: Need): string[] {
  if (!install) return []
  const { wanted, locked, optional } = install
  const isAskedFor = (dependency: Dependency): boolean =>
    !dependency.optional ||
    optional === true ||
    installedVersion(locked, dependency.name) !== undefined
  return wanted.filter(isAskedFor).map(({ name, version }) => `${name}@${version}`)
}

/** Refuses a lock's packages if the add-on asks for others. */
export function assertLocked(id: string, locked: Packages | undefined, wanted: Dependency[]): void {
  if (matches(locked, wanted)) return
  const message = `The lock's packages for ${id} are not those that it asks for`
  throw new AddonError('E_DEPENDENCY_INVALID', message, {
    hint: 'Restore addons.lock from version control, or lock them afresh.',
    fixes: [{ action: 'reinstall', addon: id }],
    addon: id,
  })
}
