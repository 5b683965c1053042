import { AddonError } from '@addons/core'
import type { Dependency } from '@addons/core/internal/manifest'
import type { PackagesRequest } from '../dependencies/install.js'
import {
  installedVersion,
  matches,
  type Packages,
  packagesState,
} from '../dependencies/packages.js'
import { wantedDependencies } from '../dependencies/wanted.js'
import type { AddonFiles } from '../registry/addon-files.js'
import type { Job, Prepared } from './prepare.js'

/** The npm packages of a new version: those that are here already, or what to ask npm for. */
export interface Need {
  have?: Packages
  install?: Pick<PackagesRequest, 'wanted' | 'locked' | 'allowScripts' | 'optional'>
}

/** Works out what a staged version needs. It uses no network. `supplied` names the app's modules. */
export async function needOf(
  { scanner, request, manifest, options }: Job,
  { id, dir, item }: Prepared,
  previous: AddonFiles | undefined,
  supplied: readonly string[],
): Promise<Need> {
  // A linked folder's packages are its author's to install.
  if (item.linked) return {}
  const wanted = await wantedDependencies(dir, manifest, supplied)
  if (request.packages && !matches(request.packages, wanted)) {
    const message = `The locked packages are not those that ${id} asks for`
    throw new AddonError('E_DEPENDENCY_INVALID', message, {
      hint: 'Its packages must be locked afresh.',
      fixes: [{ action: 'reinstall', addon: id }],
      addon: id,
    })
  }
  const locked = request.packages ?? previous?.packages
  const { allowScripts, optional } = options
  const install = { wanted, locked, allowScripts, optional }
  if (describeNeed({ install }).length === 0) return {}
  const asksForMore = (optional && locked?.absent.length) || (allowScripts && !locked?.scripts)
  const isHere = matches(locked, wanted) && packagesState(scanner.paths, id, locked).dir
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
