import { type ChildProcess, spawn } from 'node:child_process'
import type { Socket } from 'node:net'
import { AddonError, messageOf } from '@addons/core/internal'
import { CHANNEL_FD } from './channel.js'
import type { Confinement } from './confinement.js'
import { type Grant, grantsOf } from './grants.js'
import { bubblewrap } from './linux.js'
import type { NetProxy } from './proxy.js'

/** A running sandboxed process. */
export interface Confined {
  /** Its output is piped. */
  child: ChildProcess
  /** The other end of its file descriptor 3. */
  channel: Socket
  /** Ends it and all that it started. */
  kill(): Promise<void>
}

/** What a system's sandbox is asked to run. */
export interface Job {
  confinement: Confinement
  grants: Grant[]
  /** Node's arguments. */
  args: string[]
  proxy: NetProxy | undefined
}

/** How to start a job, and the variables that the sandbox itself needs. */
export interface Wrapped {
  program: string
  args: string[]
  env: Record<string, string>
}

// These would change Node, or the sandbox's own program before it confines anything.
const RESERVED = /^(LD_|NODE_CHANNEL_|ADDONS_SANDBOX_|(NODE_OPTIONS|GCONV_PATH|BASH_ENV|ENV)$)/

/** Starts Node inside the system's sandbox, under its own permission model. */
export async function confine(
  confinement: Confinement,
  { flags = [], proxy }: { flags?: string[]; proxy?: NetProxy } = {},
): Promise<Confined> {
  const { script, args = [], cwd, env, variables } = confinement
  const grants = grantsOf(confinement)
  const node = [...nodeFlags(confinement, grants), ...flags, script, ...args]
  const wrapped = bubblewrap({ confinement, grants, args: node, proxy })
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
