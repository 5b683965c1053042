import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, realpathSync } from 'node:fs'
import { writeFile } from 'node:fs/promises'
import { delimiter, dirname, isAbsolute, join } from 'node:path'
import { text } from 'node:stream/consumers'
import { AddonError } from '@addons/core'
import { messageOf } from '@addons/core/internal'
import type { NetworkContext } from '../network.js'
import { HAS_GROUPS, killTree, killTreeOnExit } from '../process-tree.js'
import { failedWith, unwritable } from '../storage/files.js'
import { npmFailure } from './npm-failure.js'

/** Where and how npm is run. */
export interface NpmOptions extends NetworkContext {
  /** A scratch folder. It gets an empty package.json if it has none. */
  cwd: string
}

/** The settings that say how to reach a registry, and so are the user's whoever passed them on. */
const CONNECTION =
  /^npm_config_([/@_]|(registry|userconfig|globalconfig|cache|(https[-_]|no)?proxy|ca|cafile|cert|key|strict[-_]ssl|offline)$)/i

/** Runs the user's npm, with their registry and credentials, and gives its standard output. */
export async function runNpm(args: string[], options: NpmOptions): Promise<string> {
  const { cwd, signal } = options
  // Without it npm obeys the nearest project above. `--prefix` would hide the global npmrc.
  await writeFile(join(cwd, 'package.json'), '{}\n', { flag: 'wx' }).catch((error) => {
    if (!failedWith(error, 'EEXIST')) throw unwritable(cwd, error)
  })
  signal?.throwIfAborted()
  const env = environment(options)
  const [program, ...script] = findNpm(env.PATH ?? '')
  const child = spawn(program, [...script, ...flags(options), ...args], {
    cwd,
    // Install scripts must find the Node that will load what they build.
    env: { ...env, PATH: [dirname(process.execPath), env.PATH].filter(Boolean).join(delimiter) },
    stdio: ['ignore', 'pipe', 'pipe'],
    detached: HAS_GROUPS,
    windowsHide: true,
  })
  const release = killTreeOnExit(child)
  const cancel = (): void => void killTree(child)
  signal?.addEventListener('abort', cancel)
  const [stdout, stderr, [status]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, 'close'),
  ])
    .catch((error) => {
      throw npmFailure(messageOf(error), cwd, env)
    })
    .finally(() => {
      signal?.removeEventListener('abort', cancel)
      release()
    })
  signal?.throwIfAborted()
  if (status !== 0) throw npmFailure(stderr, cwd, env)
  return stdout
}

/**
 * The command line that starts the npm on `path`, else the one beside this Node. npm's own script
 * is run where it can be found: `npm.cmd` needs a shell, and native code must be built for this Node.
 */
function findNpm(path: string): [program: string, ...args: string[]] {
  const folders = [...path.replaceAll('"', '').split(delimiter), dirname(process.execPath)]
  const names =
    process.platform === 'win32' ? ['npm.exe', 'node_modules/npm/bin/npm-cli.js'] : ['npm']
  const found = folders
    .filter((folder) => isAbsolute(folder))
    .flatMap((folder) => names.map((name) => join(folder, name)))
    .find((file) => existsSync(file))
  if (!found) {
    throw new AddonError('E_PROGRAM_MISSING', 'npm is needed, and is not on the PATH', {
      hint: 'Install npm, which comes with Node.js, then try again.',
    })
  }
  const script = realpathSync(found)
  return script.endsWith('.js') ? [process.execPath, script] : [found]
}

function flags({ stallMs }: NpmOptions): string[] {
  return [
    '--workspaces=false',
    '--global=false',
    '--location=project',
    '--dry-run=false',
    '--audit=false',
    '--fund=false',
    '--update-notifier=false',
    '--color=false',
    '--loglevel=error',
    '--fetch-retries=1',
    '--fetch-retry-mintimeout=200',
    `--fetch-timeout=${stallMs}`,
  ]
}

function environment({ env, endpoints }: NpmOptions): Record<string, string | undefined> {
  const underScript = Boolean(env.npm_execpath ?? env.npm_lifecycle_event)
  const registry = endpoints.npmRegistry
  const kept = Object.entries(env)
    .filter(([name]) => !underScript || !/^npm_/.test(name) || CONNECTION.test(name))
    .filter(([name]) => !registry || !/^npm_config_registry$/i.test(name))
    .map(([name, value]) => [
      process.platform === 'win32' && /^path$/i.test(name) ? 'PATH' : name,
      value,
    ])
  return {
    ...Object.fromEntries(kept),
    // Not an argument, which other users of the machine could read.
    ...(registry && { npm_config_registry: registry }),
    ...(process.versions.electron && { ELECTRON_RUN_AS_NODE: '1' }),
  }
}
