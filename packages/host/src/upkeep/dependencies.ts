import type { ErrorData } from '@addons/core'
import type { Dependency } from '@addons/core/manifest'
import {
  installedVersion,
  matches,
  type Packages,
  skippedScripts,
} from '../dependencies/packages.js'
import type { Installed } from '../install/installed.js'
import { hasPackages, providePackages, wantedBy } from './packages.js'
import type { DependencyInfo, DependencyOptions } from './types.js'
import { forEachAddon, installedAddons, type Workshop } from './work.js'

/** What one add-on, or each that asks for any, needs and has. It uses no network. */
export function listDependencies(
  workshop: Workshop,
  id: string | undefined,
): Promise<DependencyInfo[]> {
  return survey(workshop, id, {}, async (addon, wanted) => {
    const has = await hasPackages(workshop, addon)
    const status = has && matches(addon.packages, wanted) ? 'ready' : 'missing'
    return describe(addon, status, wanted, has ? addon.packages : undefined)
  })
}

/** Installs what one add-on, or each, lacks. Versions that were recorded are kept. */
export function installDependencies(
  workshop: Workshop,
  id: string | undefined,
  options: DependencyOptions,
): Promise<DependencyInfo[]> {
  return survey(workshop, id, options, async (addon, wanted) => {
    const locked = addon.packages
    const isComplete =
      matches(locked, wanted) &&
      (!options.optional || wanted.every(({ name }) => installedVersion(locked, name))) &&
      (await hasPackages(workshop, addon, options))
    if (isComplete) return describe(addon, 'ready', wanted, locked)
    const packages = await providePackages(workshop, addon, { wanted, locked }, options)
    return describe(addon, 'installed', wanted, packages)
  })
}

async function survey(
  workshop: Workshop,
  id: string | undefined,
  options: DependencyOptions,
  task: (addon: Installed, wanted: Dependency[]) => Promise<DependencyInfo>,
): Promise<DependencyInfo[]> {
  const all = await forEachAddon(
    workshop,
    await installedAddons(workshop, id),
    options,
    async (addon) =>
      addon.linked ? describe(addon, 'linked', []) : task(addon, await wantedBy(workshop, addon)),
    (addon, error: ErrorData) => ({ ...describe(addon, 'failed', []), error }),
  )
  return all.filter(({ packages, error }) => id !== undefined || packages.length > 0 || error)
}

function describe(
  { id }: Installed,
  status: DependencyInfo['status'],
  wanted: Dependency[],
  packages?: Packages,
): DependencyInfo {
  return {
    id,
    status,
    packages: wanted.map(({ name, version: range, optional }) => ({
      name,
      range,
      optional,
      installed: installedVersion(packages, name),
    })),
    skippedScripts: skippedScripts(packages),
  }
}
