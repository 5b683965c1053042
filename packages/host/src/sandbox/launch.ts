import { type ChildProcess, spawn } from 'node:child_process'
import type { Socket } from 'node:net'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { AddonError, messageOf } from '@addons/core/internal'
import type { Permissions } from '@addons/core/internal/manifest'
import { CHANNEL_FD } from './channel.js'
import { type Grant, grantsOf } from './grants.js'
import { bubblewrap } from './linux.js'
import type { NetProxy } from './proxy.js'
import { hostFolder } from './readable.js'

/** All that a sandboxed process may do. Paths are absolute, and the rest is denied. */
export interface Confinement extends Required<Permissions> {
  /** The script that Node runs. */
  script: string
  /** The folder that it works in, which must exist. */
  cwd: string
  /** Where the variables that `env` names are read from. */
  variables: Readonly<Record<string, string | undefined>>
  /** The most heap, in MiB. */
  memory: number
}

/** A running sandboxed process. */
export interface Confined {
  /** Its output is piped. */
  child: ChildProcess
  /** The other end of its file descriptor 3. */
  channel: Socket
  /** Ends it and all that it started. */
  kill(): Promise<void>
}

// These would change Node, or the sandbox's own program before it confines anything.
const RESERVED = /^(LD_|NODE_CHANNEL_|ADDONS_SANDBOX_|(NODE_OPTIONS|GCONV_PATH|BASH_ENV|ENV)$)/

/** Starts Node inside the system's sandbox, under its own permission model. */
export async function confine(
  confinement: Confinement,
  flags: string[] = [],
  proxy?: NetProxy,
): Promise<Confined> {
  const { script, cwd, env, variables } = confinement
  const grants = grantsOf(confinement)
  const node = [...nodeFlags(confinement, grants), ...flags, script]
  const wrapped = bubblewrap(confinement, grants, node, proxy)
  const declared = env
    .filter((name) => Object.hasOwn(variables, name) && !RESERVED.test(name))
    .map((name) => [name, variables[name]])
  const child = spawn(wrapped.program, wrapped.args, {
    cwd,
    env: { ...Object.fromEntries(declared), ...wrapped.env },
    stdio: ['ignore', 'pipe', 'pipe', 'pipe'],
  })
  const exited = new Promise((resolve) => child.once('exit', resolve))
  await new Promise((resolve, reject) => child.once('spawn', resolve).on('error', reject)).catch(
    (cause) => {
      throw new AddonError('E_NO_SANDBOX', `The sandbox did not start: ${messageOf(cause)}`, {
        hint: `Check that ${wrapped.program} runs and that ${cwd} exists.`,
        cause,
      })
    },
  )
  // A failed write means that the process is going, which its exit reports.
  const channel = (child.stdio[CHANNEL_FD] as Socket).on('error', () => {})
  async function kill(): Promise<void> {
    child.ref()
    child.kill('SIGKILL')
    await exited
  }
  return { child, channel, kill }
}

function nodeFlags({ memory, run }: Confinement, grants: Grant[]): string[] {
  const known = process.allowedNodeEnvironmentFlags
  const allow = (flag: string, granted: Grant[]): string[] =>
    [...new Set(granted.flatMap(({ path, real }) => [path, real]))].map((to) => `${flag}=${to}`)
  const writable = grants.filter((grant) => grant.writable)
  return [
    known.has('--permission') ? '--permission' : '--experimental-permission',
    ...allow('--allow-fs-read', grants),
    ...allow('--allow-fs-write', writable),
    ...(run.length > 0 ? ['--allow-child-process'] : []),
    // Node can only allow all of the network or none, so the system's sandbox decides.
    ...(known.has('--allow-net') ? ['--allow-net'] : []),
    '--disable-warning=ExperimentalWarning',
    '--disable-warning=SecurityWarning',
    `--max-old-space-size=${memory}`,
  ]
}

/** Starts a Node script that can do what `confinement` lists, and nothing else. */
export async function launch(confinement: Confinement): Promise<Confined> {
  const host = hostFolder()
  const built = join(host, 'dist')
  const preload = pathToFileURL(join(built, 'sandbox', 'preload.js'))
  const read = [...confinement.read, join(host, 'package.json'), built]
  const { net } = confinement
  const proxy = net.length > 0 ? await (await import('./proxy.js')).startProxy(net) : undefined
  try {
    const confined = await confine({ ...confinement, read }, [`--import=${preload}`], proxy)
    confined.child.once('exit', () => proxy?.close())
    return confined
  } catch (error) {
    proxy?.close()
    throw error
  }
}
