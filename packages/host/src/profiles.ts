import { mkdir, readdir } from 'node:fs/promises'
import { join, relative, resolve } from 'node:path'
import { AddonError, messageOf } from '@addons/core/internal'
import { assertFolder, PROFILE_POINTER, pathsIn, resolvePaths } from './home.js'
import { isWithin, portablePath } from './paths.js'
import { failedWith, unreadable, unwritable } from './storage/files.js'
import { writeAtomic } from './storage/write-atomic.js'

const DEFAULT = 'default'
const FOLDER = 'profiles'
const NAME = /^[\p{L}\p{N}_][\p{L}\p{M}\p{N}_. -]*(?<![. ])$/u

/** One set of settings, secrets, enabled flags and data. */
export interface ProfileInfo {
  /** What `useProfile` takes: `default`, a folder's name under `profiles/`, or else a path. */
  name: string
  /** Its absolute path. */
  dir: string
  /** Whether the home uses it now. */
  active: boolean
}

/** The home's own profile, those under `profiles/`, and the one in use if it is elsewhere. */
export async function listProfiles(folder: string): Promise<ProfileInfo[]> {
  const { home, profile } = await resolvePaths(folder)
  const named = (await namesIn(home)).map((name) => join(home, FOLDER, name))
  return [...new Set([home, ...named, profile])].map((dir) => describe(home, dir, dir === profile))
}

/** Makes a profile the one that hosts open from now on, and creates it if it is new. */
export async function useProfile(folder: string, nameOrPath: string): Promise<ProfileInfo> {
  const home = resolve(folder)
  await assertFolder(home, 'home')
  const dir = await locate(home, nameOrPath)
  const { addons, cache } = pathsIn(home)
  if ([addons, cache, join(home, 'extra_packages')].some((own) => isWithin(own, dir))) {
    throw new AddonError('E_USAGE', `${dir} is in a folder whose files the host replaces`, {
      hint: 'Give a name, or another folder.',
    })
  }
  await assertFolder(dir, 'profile')
  await mkdir(dir, { recursive: true }).catch((error) => {
    throw unwritable(dir, error)
  })
  // A profile in the home moves with it, and one outside stays where it is.
  const path = isWithin(home, dir) ? portablePath(home, dir) || '.' : dir
  await writeAtomic(join(home, PROFILE_POINTER), `${path}\n`)
  return describe(home, dir, true)
}

async function locate(home: string, given: string): Promise<string> {
  const isPath = /[\\/]|^\.\.?$/.test(given) && !/\p{Cc}|\s$/u.test(given)
  if (isPath) return resolve(given)
  if (!NAME.test(given)) {
    throw new AddonError('E_USAGE', `${JSON.stringify(given)} is not a profile's name or path`, {
      hint: 'Give a name of letters, digits and hyphens, or a path such as ./work.',
    })
  }
  // Some disks ignore letter case, and a name must mean the same on all of them.
  const isGiven = (name: string): boolean =>
    name.normalize().toLowerCase() === given.normalize().toLowerCase()
  if (isGiven(DEFAULT)) return home
  const names = await namesIn(home)
  return join(home, FOLDER, names.includes(given) ? given : (names.find(isGiven) ?? given))
}

async function namesIn(home: string): Promise<string[]> {
  const dir = join(home, FOLDER)
  try {
    const entries = await readdir(dir, { withFileTypes: true })
    return entries
      .filter((entry) => !entry.isFile() && NAME.test(entry.name))
      .map(({ name }) => name)
      .sort()
  } catch (error) {
    if (failedWith(error, 'ENOENT')) return []
    throw unreadable(dir, messageOf(error), error)
  }
}

function describe(home: string, dir: string, active: boolean): ProfileInfo {
  const name = relative(join(home, FOLDER), dir)
  if (dir === home) return { name: DEFAULT, dir, active }
  return { name: NAME.test(name) && name.toLowerCase() !== DEFAULT ? name : dir, dir, active }
}
