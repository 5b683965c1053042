import { homedir } from 'node:os'
import { isAbsolute, join, resolve } from 'node:path'
import { readIfPresent, unreadable } from './storage/files.js'

/** The absolute folders of a home. */
export interface Paths {
  home: string
  /** Holds settings, secrets and conversations. It is the home, unless `path.cfg` names another. */
  profile: string
  addons: string
  cache: string
  data: string
  idx: string
}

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
  return pathsIn(home, resolve(home, await readProfilePath(join(home, 'path.cfg'))))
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
