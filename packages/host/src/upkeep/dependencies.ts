import { join } from 'node:path'
import { AddonError } from '@addons/core'
import type { Dependency } from '@addons/core/internal/manifest'
import {
  installedVersion,
  matches,
  type Packages,
  placeOf,
  skippedScripts,
} from '../dependencies/packages.js'
import type { AddonFiles } from '../registry/addon-files.js'
import { hasIntactPackages, hasPackages, providePackages, versionIn, wantedBy } from './packages.js'
import type { DependencyInfo, DependencyOptions } from './types.js'
import { forEachAddon, installedAddons, type UpkeepContext } from './work.js'

/** What one add-on, or each that asks for any, needs and has. It uses no network. */
export function listDependencies(context: UpkeepContext, id?: string): Promise<DependencyInfo[]> {
  return survey(context, id, {}, async (addon, wanted) => {
    const has = await hasPackages(addon)
    const status = has && matches(addon.packages, wanted) ? 'ready' : 'missing'
    return describe(addon, status, wanted, has ? addon.packages : undefined)
  })
}

/** Installs what one add-on, or each, lacks. Versions that were recorded are kept. */
export function installDependencies(
  context: UpkeepContext,
  id: string | undefined,
  options: DependencyOptions,
): Promise<DependencyInfo[]> {
  return survey(context, id, options, async (addon, wanted) => {
    const locked = addon.packages
    const isComplete =
      matches(locked, wanted) &&
      (!options.optional || wanted.every(({ name }) => installedVersion(locked, name))) &&
      (await hasIntactPackages(addon, options.allowScripts))
    if (isComplete) return describe(addon, 'ready', wanted, locked)
    const packages = await providePackages(context, addon, { wanted, locked }, options)
    return describe(addon, 'installed', wanted, packages)
  })
}

async function survey(
  context: UpkeepContext,
  id: string | undefined,
  options: DependencyOptions,
  task: (addon: AddonFiles, wanted: Dependency[]) => Promise<DependencyInfo>,
): Promise<DependencyInfo[]> {
  const all = await forEachAddon(
    await installedAddons(context, id),
    options,
    async (addon) => {
      const wanted = await wantedBy(context, addon)
      const isManaged = !addon.linked && addon.source !== 'manual'
      return isManaged ? task(addon, wanted) : describeUnmanaged(addon, wanted)
    },
    (addon, error) => ({ ...describe(addon, 'failed', []), error }),
  )
  return all.filter(({ packages, error }) => id !== undefined || packages.length > 0 || error)
}

/** The host never writes in such a folder, so what it lacks is an error that names the fix. */
async function describeUnmanaged(addon: AddonFiles, wanted: Dependency[]): Promise<DependencyInfo> {
  const { id, dir } = addon
  const info = describe(addon, 'unmanaged', wanted)
  for (const each of info.packages) each.installed = await versionIn(join(dir, placeOf(each.name)))
  const lacking = info.packages.filter(({ installed, optional }) => !installed && !optional)
  if (lacking.length === 0) return info
  const names = lacking.map(({ name }) => name).join(', ')
  const message = `${id} is linked or was copied in by hand, and its node_modules lacks ${names}`
  const hint = `Install them with npm in ${dir}, or have them managed.`
  const error = new AddonError('E_DEPENDENCY_MISSING', message, {
    hint,
    fixes: [{ action: 'reinstall', addon: id }],
    addon: id,
  })
  return { ...info, error: error.toJSON() }
}

function describe(
  { id }: AddonFiles,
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
