import { isAbsolute, join, normalize, resolve, sep } from 'node:path'
import { unescape as decode } from 'node:querystring'
import { AddonError } from '@addons/core'
import type { Permissions } from '@addons/core/internal/manifest'
import type { Paths } from '../home.js'
import { expandTilde, followLinks, isWithin } from '../paths.js'
import type { AddonFiles } from '../registry/addon-files.js'

const SECRET_VARIABLES = [
  'ADDONS_SECRET_KEY',
  'ADDONS_DATABASE_URL',
  'ADDONS_TOKEN',
  'ADDONS_MCP_TOKEN',
]

/** Refuses a sandbox that would hold the host's secrets, or files that make the host act for it. */
export function assertConfinable(
  { id, dir }: AddonFiles,
  { read = [], write = [], env = [] }: Permissions,
  home: Paths | undefined,
): void {
  const refusal = (what: string, hint: string): AddonError =>
    new AddonError('E_PERMISSION_DENIED', `${id} cannot be sandboxed: ${what}`, { hint, addon: id })
  const variable = env.find((name) => SECRET_VARIABLES.includes(name.toUpperCase()))
  if (variable)
    throw refusal(`${variable} opens the host's secrets`, 'Remove it from permissions.env.')

  const own = followLinks(dir)
  const guarded = home ? [followLinks(home.home), followLinks(home.profile)] : []
  if (guarded.some((folder) => isWithin(own, folder)))
    throw refusal("its folder holds the host's home", 'Use a home outside that folder.')
  for (const [kind, paths] of Object.entries({ read, write })) {
    for (const written of paths) {
      const expanded = expandTilde(written)
      // A relative path starts in its dataDir, which is in the home, and must stay there.
      const isRelative = !isAbsolute(expanded)
      if (isRelative && normalize(expanded).split(sep)[0] !== '..') continue
      const path = followLinks(resolve(expanded))
      if (!isRelative && kind === 'read' && isWithin(own, path)) continue
      // The host's variables can be read in /proc.
      const overlaps = (folder: string): boolean => isWithin(path, folder) || isWithin(folder, path)
      if (!isRelative && ![...guarded, '/proc', ...sessionBuses()].some(overlaps)) continue
      throw refusal(
        `"${written}" in permissions.${kind} would reach the host's secrets or add-ons`,
        'Name a narrower folder, outside the home. Its own state belongs in this.dataDir.',
      )
    }
  }
}

/** The sockets of the user's session bus, which hands out the keychain's keys and starts programs. */
function sessionBuses(): string[] {
  const { DBUS_SESSION_BUS_ADDRESS: address = '', XDG_RUNTIME_DIR: runtime } = process.env
  const named = [...address.matchAll(/[:,]path=([^,;]+)/g)].map(([, path = '']) => decode(path))
  const usual = [runtime, process.platform === 'linux' && `/run/user/${process.getuid?.()}`]
  return [...named, ...usual.flatMap((folder) => (folder ? join(folder, 'bus') : []))].map(
    followLinks,
  )
}
