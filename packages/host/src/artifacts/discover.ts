import { realpathSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { AddonError, isAddonError, isRecord, messageOf } from '@addons/core/internal'
import { parseJson } from '@addons/core/internal/json'
import { stampFolder } from '../install/stamp.js'
import { isWithin } from '../paths.js'
import { readIfPresent } from '../storage/files.js'
import { packageHolder } from './find-package.js'

const SECTIONS = ['dependencies', 'optionalDependencies', 'devDependencies']

/** A folder that one of the app's npm packages offers as an add-on. */
export interface Offer {
  packageName: string
  /** As the package's `addons` field gives it. */
  folder: string
  dir: string
  /** Changes when a package manager changes the packages around it. */
  surroundings: string
  problem?: AddonError
}

/** What the project's installed direct dependencies offer, by package name. It reads only data. */
export async function findOffers(projectDir: string): Promise<Offer[]> {
  const project = await readPackage(resolve(projectDir))
  if (!project) {
    throw new AddonError('E_USAGE', `${resolve(projectDir)} has no package.json`, {
      hint: "Give discover the folder that holds the app's package.json.",
    })
  }
  const root = realpathSync(projectDir)
  const names = SECTIONS.map((section) => project[section])
    .filter(isRecord)
    .flatMap(Object.keys)
  const offers: Offer[] = []
  for (const name of new Set(names.sort())) {
    const holder = packageHolder(root, name)
    if (holder) offers.push(...(await offersOf(name, holder)))
  }
  return offers
}

async function offersOf(packageName: string, holder: string): Promise<Offer[]> {
  // pnpm puts a package's dependencies beside its real folder, and not beside the link.
  const root = realpathSync(join(holder, 'node_modules', packageName))
  try {
    const field = (await readPackage(root))?.addons
    if (field === undefined) return []
    const folders = [field].flat()
    const isFolder = (folder: unknown): folder is string =>
      typeof folder === 'string' && isWithin(root, resolve(root, folder))
    if (!folders.every(isFolder)) {
      throw new AddonError(
        'E_MANIFEST_INVALID',
        `"addons" in the package.json of ${packageName} must be a folder inside that package, or a list of them`,
        { hint: 'Write it as "addons": "." or "addons": ["one", "other"].' },
      )
    }
    const surroundings = stampFolder(holder, () => false).packages
    return folders.map((folder) => ({
      packageName,
      folder,
      dir: resolve(root, folder),
      surroundings,
    }))
  } catch (thrown) {
    return [{ packageName, folder: '.', dir: root, surroundings: '', problem: asProblem(thrown) }]
  }
}

/** Whatever went wrong in reading a package, as an error with a code. */
export function asProblem(thrown: unknown): AddonError {
  if (isAddonError(thrown)) return thrown
  return new AddonError('E_FILE_UNREADABLE', messageOf(thrown), {
    hint: "Install the app's npm packages again.",
    cause: thrown,
  })
}

async function readPackage(dir: string): Promise<Record<string, unknown> | undefined> {
  const file = join(dir, 'package.json')
  const bytes = await readIfPresent(file)
  if (!bytes) return undefined
  const hint = 'Correct the file, or install the package again.'
  const value = await parseJson(bytes, { file, code: 'E_FILE_UNREADABLE', hint })
  return isRecord(value) ? value : {}
}
