import { stat } from 'node:fs/promises'
import { homedir } from 'node:os'
import { isAbsolute, join, resolve } from 'node:path'
import { AddonError } from '@addons/core'
import { failedWith, look, readIfPresent, unreadable } from './storage/files.js'
import type { Paths } from './storage/layout.js'

export type { Paths }

/** The file in a home that names its profile. */
export const PROFILE_POINTER = 'path.cfg'

/** The folder that is in a home while a backup is restored into it. */
export const RESTORING = '.restoring'

/** `ADDONS_HOME`, else a folder in the operating system's config folder. */
export function defaultHome(
  env: Readonly<Record<string, string | undefined>> = process.env,
  platform: NodeJS.Platform = process.platform,
): string {
  if (env.ADDONS_HOME) return resolve(env.ADDONS_HOME)
  if (platform === 'win32') {
    return join(env.APPDATA || join(env.USERPROFILE || homedir(), 'AppData', 'Roaming'), 'addons')
  }
  const user = env.HOME || homedir()
  if (platform === 'darwin') return join(user, 'Library', 'Application Support', 'addons')
  const config = env.XDG_CONFIG_HOME
  return join(config && isAbsolute(config) ? config : join(user, '.config'), 'addons')
}

/** Finds the folders of a home, which need not exist. It creates none of them. */
export async function resolvePaths(folder: string): Promise<Paths> {
  const home = resolve(folder)
  await assertFolder(home, 'home')
  if (look(join(home, RESTORING))) {
    throw new AddonError('E_BUSY', `A backup is being restored into ${home}`, {
      hint: 'Wait for that to end. If it was killed, delete everything in that folder, and restore again.',
    })
  }
  const profile = resolve(home, await readProfilePath(join(home, PROFILE_POINTER)))
  if (profile !== home) await assertFolder(profile, 'profile')
  return pathsIn(home, profile)
}

/** The same for a home that must be there. */
export async function existingHome(folder: string): Promise<Paths> {
  const paths = await resolvePaths(folder)
  if (look(paths.home)) return paths
  throw new AddonError('E_FILE_UNREADABLE', `There is no home at ${paths.home}`, {
    hint: 'Name the folder of the home.',
    fixes: [{ action: 'retry', option: 'home' }],
  })
}

/** Refuses a path that a file is in the way of. One that does not exist yet will do. */
export async function assertFolder(path: string, role: 'home' | 'profile'): Promise<void> {
  const fault = await stat(path).then(
    (found) => !found.isDirectory() && 'is a file',
    (error) => failedWith(error, 'ENOTDIR') && 'is inside a file',
  )
  if (!fault) return
  throw new AddonError('E_FILE_UNREADABLE', `The ${role} ${path} ${fault}, and must be a folder`, {
    hint:
      role === 'home' ? 'Give a folder as the home, or as ADDONS_HOME.' : 'Use another profile.',
  })
}

/** The folders of a home whose profile is known. */
export function pathsIn(home: string, profile: string = home): Paths {
  return {
    home,
    profile,
    addons: join(home, 'addons'),
    cache: join(home, 'cache'),
    data: join(profile, 'data'),
    idx: join(profile, 'idx'),
  }
}

async function readProfilePath(file: string): Promise<string> {
  const path = new TextDecoder().decode(await readIfPresent(file)).trim()
  if (/[\r\n\0\uFFFD]/.test(path)) {
    throw unreadable(file, 'it must be one line, saved as UTF-8, that names the profile folder')
  }
  return path
}
