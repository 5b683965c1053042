import { type Advice, isAddonError } from '@addons/core/internal'
import { registrationOf } from '@addons/core/internal/kernel'
import { unknownKeys } from '@addons/core/internal/manifest'
import { type Entry, filesOf } from '../artifacts/entry.js'
import { changedPackages, isAsBuilt } from '../dependencies/seal.js'
import { wantedDependencies } from '../dependencies/wanted.js'
import { packageHolder } from '../files.js'
import { readLock } from '../registry/lock.js'
import type { Supervisor } from '../supervisor/supervisor.js'
import { attempt, type Check, type Finding, failureOf, warningOf } from './finding.js'

/** Checks an add-on's manifest, pin and dependencies, and runs none of its code. */
export async function examineFiles(supervisor: Supervisor, entry: Entry): Promise<Finding[]> {
  const { id, problem } = entry
  if (problem) return [failureOf(checkFor(problem), problem, id)]
  return [
    ...(await attempt('manifest', id, () => examineManifest(entry))),
    ...(await attempt('pin', id, () => examinePin(supervisor, entry))),
    ...(await attempt('dependencies', id, () => examineDependencies(supervisor, entry))),
  ]
}

function checkFor(problem: unknown): Check {
  if (isAddonError(problem, 'E_PIN_MISMATCH')) return 'pin'
  return isAddonError(problem, 'E_DEPENDENCY_MISSING') ? 'dependencies' : 'manifest'
}

function examineManifest({ id, manifest }: Entry): Finding[] {
  if (!manifest) return []
  registrationOf(manifest)
  return unknownKeys(manifest).map(({ key, suggestion }) => ({
    severity: 'warning',
    check: 'manifest',
    addon: id,
    cause: `The manifest's key "${key}" is not known, and has no effect`,
    fix: suggestion ? `Did you mean "${suggestion}"?` : 'Remove it, unless another tool reads it.',
  }))
}

async function examinePin({ library }: Supervisor, { id, installed }: Entry): Promise<Finding[]> {
  if (!installed || installed.linked) return []
  await library.scanner.verify(installed)
  const isManual = installed.source === 'manual'
  const lock = isManual && (await readLock(library.place.paths).catch(() => undefined))
  if (lock && Object.hasOwn(lock.addons, id)) {
    const message = 'addons.lock lists it, but the registry has no record of its install'
    return [warningOf('pin', { message, fixes: [{ action: 'sync' }] }, id)]
  }
  if (installed.digest) return []
  const cause = 'It was copied into the home with no pin, so a change to its files goes unnoticed'
  const fix = `Run: addons hash "${installed.dir}" --write`
  return [{ severity: 'warning', check: 'pin', addon: id, cause, fix }]
}

async function examineDependencies({ library }: Supervisor, entry: Entry): Promise<Finding[]> {
  const files = filesOf(entry)
  if (!files?.manifest || entry.passive) return []
  const { id, dir, packagesDir, linked } = files
  if (packagesDir && !linked && !(await isAsBuilt(packagesDir))) throw changedPackages(id)
  // npm chose a linked folder's packages, and may have had them from anywhere.
  const supplied = Object.keys(library.options.modules ?? {})
  const wanted = await wantedDependencies(dir, files.manifest, supplied).catch((error) =>
    linked ? [] : Promise.reject(error),
  )
  const has = (name: string): boolean =>
    [packagesDir, dir].some((folder) => folder && packageHolder(folder, name))
  const adviceFor = (optional?: boolean): Advice =>
    linked
      ? { hint: `Run "npm install" in ${entry.installed ? dir : "the app's folder"}.` }
      : { fixes: [{ action: 'install-packages', addon: id, optional }] }
  return wanted
    .filter(({ name }) => !has(name))
    .map(({ name, version, optional }) => {
      const message = `The ${optional ? 'optional ' : ''}npm package ${name}@${version} is not installed`
      const finding = optional ? warningOf : failureOf
      return finding('dependencies', { message, ...adviceFor(optional) }, id)
    })
}
