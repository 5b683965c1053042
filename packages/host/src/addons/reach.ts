import { existsSync, realpathSync } from 'node:fs'
import { homedir } from 'node:os'
import { basename, dirname, isAbsolute, join, normalize, relative, resolve, sep } from 'node:path'
import { AddonError } from '@addons/core'
import type { Permissions } from '@addons/core/manifest'
import type { Paths } from '../home.js'
import type { Installed } from '../install/installed.js'

const SECRET_VARIABLES = [
  'ADDONS_SECRET_KEY',
  'ADDONS_DATABASE_URL',
  'ADDONS_TOKEN',
  'ADDONS_MCP_TOKEN',
]

/** Refuses a sandbox that would hold the host's secrets, or files that make the host act for it. */
export function assertConfinable(
  { id, dir }: Installed,
  { read = [], write = [], env = [] }: Permissions,
  home: Paths | undefined,
): void {
  const refusal = (what: string, hint: string): AddonError =>
    new AddonError('E_PERMISSION_DENIED', `${id} cannot be sandboxed: ${what}`, { hint, addon: id })
  const variable = env.find((name) => SECRET_VARIABLES.includes(name.toUpperCase()))
  if (variable)
    throw refusal(`${variable} opens the host's secrets`, 'Remove it from permissions.env.')
  if (existsSync(join(dir, 'workflows')))
    throw refusal(
      "its workflows could run other add-ons' subagents",
      'Move them to another add-on.',
    )

  const own = real(dir)
  const guarded = home ? [real(home.home), real(home.profile)] : []
  if (guarded.some((folder) => holds(own, folder)))
    throw refusal("its folder holds the host's home", 'Use a home outside that folder.')
  for (const [kind, paths] of Object.entries({ read, write })) {
    for (const written of paths) {
      const expanded = written.replace(/^~(?=$|[\\/])/, homedir)
      // A relative path starts in its dataDir, which is in the home, and must stay there.
      const isRelative = !isAbsolute(expanded)
      if (isRelative && normalize(expanded).split(sep)[0] !== '..') continue
      const path = real(resolve(expanded))
      if (!isRelative && kind === 'read' && holds(own, path)) continue
      // The host's variables can be read in /proc.
      const overlaps = (folder: string): boolean => holds(path, folder) || holds(folder, path)
      if (!isRelative && ![...guarded, '/proc'].some(overlaps)) continue
      throw refusal(
        `"${written}" in permissions.${kind} would reach the host's secrets or add-ons`,
        'Name a narrower folder, outside the home. Its own state belongs in this.dataDir.',
      )
    }
  }
}

function holds(folder: string, path: string): boolean {
  const way = relative(folder, path)
  return way.split(sep)[0] !== '..' && !isAbsolute(way)
}

/** With links followed, as far as the path exists. */
function real(path: string): string {
  if (existsSync(path)) return realpathSync.native(path)
  return dirname(path) === path ? path : join(real(dirname(path)), basename(path))
}
