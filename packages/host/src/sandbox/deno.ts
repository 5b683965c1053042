import { mkdtempSync } from 'node:fs'
import { rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { isAbsolute, join } from 'node:path'
import { AddonError } from '@addons/core'
import { denoNetwork } from './deno-network.js'
import { type Grant, pathsOf } from './grants.js'
import type { Confinement, Launcher } from './launch.js'
import { assertNoWayOut } from './links.js'
import { hostFolder } from './readable.js'

const ISOLATION = ['--no-prompt', '--no-config', '--no-lock', '--no-remote', '--no-code-cache']
const LIKE_NODE = ['--node-modules-dir=none', '--no-npm', '--unstable-detect-cjs']
/** What `node:os` tells under bubblewrap too. */
const SYSTEM = 'hostname,osRelease,osUptime,loadavg,systemMemoryInfo,cpus,uid,gid,homedir'

/** Runs a Node script in Deno, whose permissions deny all that was not granted. */
export async function denoLauncher(
  program: string,
  confinement: Confinement,
  grants: Grant[],
  declared: Record<string, string | undefined>,
): Promise<Launcher> {
  const { script, args = [], net, run, memory, authorities } = confinement
  if (!script || run.length > 0)
    throw new AddonError('E_NO_SANDBOX', 'Deno cannot confine a program')
  await assertNoWayOut(confinement, grants)
  const { allowed, denied } = denoNetwork(net)
  const rights = [
    ...flag('--allow-read', pathsOf(grants)),
    ...flag('--allow-write', pathsOf(grants.filter(({ writable }) => writable))),
    ...flag('--allow-net', allowed),
    ...flag('--deny-net', denied),
  ]
  // Deno keeps `localStorage` and `caches` here, so no two processes may share it.
  const state = mkdtempSync(join(tmpdir(), 'addons-deno-'))
  return {
    program,
    args: [
      ...['run', '--quiet', ...ISOLATION, ...LIKE_NODE],
      `--v8-flags=--max-old-space-size=${memory}`,
      ...rights,
      // It may set no real variable: Deno would connect, unchecked, to a proxy that one names.
      ...['--allow-env=ADDONS_SANDBOX_ENV', '--ignore-env', `--allow-sys=${SYSTEM}`],
      ...[join(hostFolder(), 'dist', 'sandbox', 'deno-main.js'), script, ...args],
    ],
    env: {
      ADDONS_SANDBOX_ENV: JSON.stringify(declared),
      DENO_DIR: state,
      DENO_NO_UPDATE_CHECK: '1',
      DENO_DISABLE_NODE_SHIM: '1',
      NO_COLOR: '1',
      ...(authorities && isAbsolute(authorities) && { NODE_EXTRA_CA_CERTS: authorities }),
    },
    release: () => void rm(state, { recursive: true, force: true }).catch(() => {}),
  }
}

/** A flag with no values would allow everything, so it is left out. */
function flag(name: string, values: string[]): string[] {
  const split = values.find((value) => value.includes(','))
  if (split === undefined) return values.map((value) => `${name}=${value}`)
  throw new AddonError('E_NO_SANDBOX', `Deno would take ${split} for two paths`, {
    hint: 'Use a folder with no comma in its path.',
  })
}
