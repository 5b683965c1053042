import { rename } from 'node:fs/promises'
import { join } from 'node:path'
import type { Dependency } from '@addons/core/internal/manifest'
import { installPackages } from '../dependencies/install.js'
import { type Packages, packagesFolder, skippedScripts } from '../dependencies/packages.js'
import { isAsBuilt } from '../dependencies/seal.js'
import { wantedDependencies } from '../dependencies/wanted.js'
import { exists } from '../files.js'
import { describeNeed } from '../install/dependencies.js'
import { networkContext } from '../network.js'
import type { AddonFiles } from '../registry/addon-files.js'
import { readRecord } from '../storage/files.js'
import { askAbout } from './consent.js'
import { setPackages } from './install.js'
import type { DependencyOptions } from './types.js'
import type { UpkeepContext } from './work.js'

/** The npm packages that an installed add-on asks for. Changed files are not believed. */
export async function wantedBy(
  { options }: UpkeepContext,
  addon: AddonFiles,
): Promise<Dependency[]> {
  const { dir, manifest, problem } = addon
  if (!manifest || problem?.code === 'E_PIN_MISMATCH') throw problem
  return wantedDependencies(dir, manifest, Object.keys(options.modules ?? {}))
}

/** Whether every recorded package is there for this Node, and its scripts have run if they are to. */
export async function hasPackages(
  { supervisor }: UpkeepContext,
  { id, packages }: AddonFiles,
  { allowScripts }: DependencyOptions = {},
): Promise<boolean> {
  if (!packages) return true
  if (allowScripts && skippedScripts(packages).length > 0) return false
  const dir = packagesFolder(supervisor.library.place.paths, id, packages)
  for (const [place, { version, optional }] of Object.entries(packages.tree)) {
    // npm leaves out an optional package that is for another system.
    if (optional) continue
    // A package.json may spell its version as v1.0.0, or with build metadata.
    if (!(await versionIn(join(dir, place)))?.includes(version)) return false
  }
  return exists(join(dir, 'node_modules'))
}

/** The same, and none of their files has changed. */
export async function hasIntactPackages(
  context: UpkeepContext,
  addon: AddonFiles,
  options?: DependencyOptions,
): Promise<boolean> {
  const { id, packages } = addon
  if (!(await hasPackages(context, addon, options))) return false
  return (
    !packages || isAsBuilt(packagesFolder(context.supervisor.library.place.paths, id, packages))
  )
}

/** The version of the package in a folder, if there is one. */
export async function versionIn(dir: string): Promise<string | undefined> {
  const { version } = (await readRecord(join(dir, 'package.json')).catch(() => undefined)) ?? {}
  return typeof version === 'string' ? version : undefined
}

/** Asks for consent, installs packages for an add-on whose files stay, and commits them. */
export async function providePackages(
  context: UpkeepContext,
  addon: AddonFiles,
  { wanted, locked }: { wanted: Dependency[]; locked: Packages | undefined },
  options: DependencyOptions,
): Promise<Packages | undefined> {
  const { id } = addon
  const { allowScripts, optional, signal } = options
  const { paths } = context.supervisor.library.place
  const dependencies = describeNeed({ install: { wanted, locked, optional } })
  if (dependencies.length > 0) {
    await askAbout(context, addon, { action: 'dependencies', dependencies }, options)
  }
  options.onProgress?.({ step: 'dependencies', addon: id })
  const putBack = await setDamagedAside(context, addon)
  const network = networkContext(context.options, { signal })
  const request = { ...network, paths, id, wanted, locked, allowScripts, optional }
  const packages = await installPackages(request).catch(async (error) => {
    await putBack()
    throw error
  })
  await setPackages(context, id, packages)
  return packages
}

/** A folder that has a `node_modules` is taken for whole, and would be used again as it is. */
async function setDamagedAside(
  context: UpkeepContext,
  addon: AddonFiles,
): Promise<() => Promise<void>> {
  const { id, packages } = addon
  if (!packages || (await hasIntactPackages(context, addon))) return async () => {}
  const dir = packagesFolder(context.supervisor.library.place.paths, id, packages)
  const [modules, aside] = [join(dir, 'node_modules'), join(dir, 'damaged')]
  if (exists(modules)) await rename(modules, aside)
  return () => rename(aside, modules).catch(() => {})
}
