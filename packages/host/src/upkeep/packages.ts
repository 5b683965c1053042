import { join } from 'node:path'
import type { Dependency } from '@addons/core/internal/manifest'
import { homeEntry } from '../artifacts/entry.js'
import { installPackages } from '../dependencies/install.js'
import { type Packages, skippedScripts } from '../dependencies/packages.js'
import { isAsBuilt } from '../dependencies/seal.js'
import { wantedDependencies } from '../dependencies/wanted.js'
import { exists } from '../files.js'
import { describeNeed } from '../install/dependencies.js'
import { networkContext } from '../network.js'
import type { AddonFiles } from '../registry/addon-files.js'
import { readRecord } from '../storage/files.js'
import { askConsent, consentRequest } from '../supervisor/admission.js'
import type { DependencyOptions } from './types.js'
import { installerOf, type UpkeepContext } from './work.js'

/** The npm packages that an installed add-on asks for. Changed files are not believed. */
export async function wantedBy(
  { options }: UpkeepContext,
  addon: AddonFiles,
): Promise<Dependency[]> {
  const { dir, manifest, problem } = addon
  if (!manifest || problem?.code === 'E_PIN_MISMATCH') throw problem
  return wantedDependencies(dir, manifest, Object.keys(options.modules ?? {}))
}

/** Whether every recorded package is there for this Node. */
export async function hasPackages({ packages, packagesDir: dir }: AddonFiles): Promise<boolean> {
  if (!packages) return true
  if (!dir) return false
  for (const [place, { version, optional }] of Object.entries(packages.tree)) {
    // npm leaves out an optional package that is for another system.
    if (optional) continue
    // A package.json may spell its version as v1.0.0, or with build metadata.
    if (!(await versionIn(join(dir, place)))?.includes(version)) return false
  }
  return exists(join(dir, 'node_modules'))
}

/** The same, and none of their files has changed, and their scripts have run if they are to. */
export async function hasIntactPackages(addon: AddonFiles, allowScripts = false): Promise<boolean> {
  if (allowScripts && skippedScripts(addon.packages).length > 0) return false
  return (await hasPackages(addon)) && (!addon.packagesDir || isAsBuilt(addon.packagesDir))
}

/** The version of the package in a folder, if there is one. */
export async function versionIn(dir: string): Promise<string | undefined> {
  const { version } = (await readRecord(join(dir, 'package.json')).catch(() => undefined)) ?? {}
  return typeof version === 'string' ? version : undefined
}

/** Asks for consent, installs packages for an add-on whose files stay, commits them, and runs it with them. */
export async function providePackages(
  context: UpkeepContext,
  addon: AddonFiles,
  { wanted, locked }: { wanted: Dependency[]; locked: Packages | undefined },
  options: DependencyOptions,
): Promise<Packages | undefined> {
  const { id } = addon
  const { allowScripts, optional, signal } = options
  const { supervisor } = context
  const { paths } = supervisor.library.place
  const dependencies = describeNeed({ install: { wanted, locked, optional } })
  const question = await consentRequest(supervisor, 'dependencies', homeEntry(addon))
  if (dependencies.length > 0) await askConsent({ ...question, dependencies }, options)
  options.onProgress?.({ step: 'dependencies', addon: id })
  const network = networkContext(context.options, { signal })
  const request = { ...network, paths, id, wanted, locked, allowScripts, optional }
  const packages = await installPackages(request)
  await supervisor.inTurn(id, async () => {
    const entry = homeEntry(await installerOf(context).setPackages(id, packages))
    supervisor.library.put(entry)
    supervisor.library.records.setFailure(entry.installed, undefined)
    await supervisor.adopt([entry])
  })
  return packages
}
