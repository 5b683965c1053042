import { type ChildProcess, spawn } from 'node:child_process'
import type { Socket } from 'node:net'
import { basename, join, resolve } from 'node:path'
import type { Readable, Writable } from 'node:stream'
import { AddonError, messageOf } from '@addons/core/internal'
import type { Permissions } from '@addons/core/internal/manifest'
import { HAS_GROUPS } from '../process-tree.js'
import { CHANNEL_FD, splitOutput } from './channel.js'
import { grantsOf } from './grants.js'
import { bubblewrap } from './linux.js'
import { noSandbox, sandboxPresence } from './presence.js'
import { hostFolder, hostReadable } from './readable.js'

/** The heap of an add-on's process, in MiB. */
export const MEMORY_MIB = 1024

/** All that a sandboxed process may do. Paths are absolute, and the rest is denied. */
export interface Confinement extends Required<Permissions> {
  /** The Node script that runs, unless `program` is given. */
  script?: string
  /** A program that runs in the place of Node. */
  program?: string
  /** The arguments of either. */
  args?: readonly string[]
  /** More folders to read, of packages that the user or the app installed. Their links are not checked. */
  code?: readonly string[]
  /** The folder that it works in, which must exist. */
  cwd: string
  /** Where the variables that `env` names are read from. */
  variables: Readonly<Record<string, string | undefined>>
  /** The file of the host's `NODE_EXTRA_CA_CERTS`. It is shown whatever was granted, so no add-on may name it. */
  authorities?: string
  /** The most heap, in MiB. */
  memory: number
  /** The Deno that confines it. Without one, bubblewrap does. */
  deno?: string
  /** Leaves out the preload, which takes Node's connections to the host's proxy. */
  bare?: boolean
}

/** How a sandbox starts a process. */
export interface Launcher {
  program: string
  args: string[]
  env: Record<string, string | undefined>
  /** Frees what it made for the process. */
  release(): void
}

/** A running sandboxed process. */
export interface Confined {
  /** Its input and output are piped. */
  child: ChildProcess
  /** Ends it and all that it started. */
  kill(): Promise<void>
}

/** A sandboxed process that talks to its host. */
export interface Connected extends Confined {
  /** Carries frames to it. */
  input: Writable
  /** Carries its frames. */
  output: Readable
  /** Its standard output, without any frames. */
  printed: Readable
}

/** A command to confine. */
export interface Command extends Pick<Confinement, 'authorities'> {
  /** The add-on that errors name. */
  addon: string
  /** `node`, with a script as the first of `args`, or any other program. */
  command: string
  /** Its arguments. */
  args: readonly string[]
  /** The folder that it works in. */
  cwd: string
  /** Its whole environment. */
  env: Readonly<Record<string, string | undefined>>
  /** What it may do, with absolute paths. */
  permissions: Omit<Permissions, 'env'>
  /** The folders of its own code, which it may read. */
  code?: readonly string[]
  /** The home's cache, where a fetched Deno lies. */
  cacheDir?: string
}

// These would change the runtime, or the sandbox's own program before it confines anything.
// A name with "=" would be read as a shorter one.
const RESERVED =
  /=|^(LD_|DYLD_|DENO_|NODE_CHANNEL_|ADDONS_SANDBOX_|(NODE_OPTIONS|GCONV_PATH|BASH_ENV|ENV)$)/i

/** Starts a process that can do what `confinement` lists, and nothing else. */
export async function confine(confinement: Confinement, hasChannel = false): Promise<Confined> {
  const { cwd, env, variables, deno, code = [] } = confinement
  const host = hostFolder()
  const own = [
    ...code,
    ...(deno ? hostReadable() : [join(host, 'package.json'), join(host, 'dist')]),
  ]
  const grants = grantsOf({ ...confinement, read: [...confinement.read, ...own] })
  const names = env.filter((name) => Object.hasOwn(variables, name) && !RESERVED.test(name))
  const declared = Object.fromEntries(names.map((name) => [name, variables[name]]))
  const launcher = deno
    ? await (await import('./deno.js')).denoLauncher(deno, confinement, grants, declared)
    : await bubblewrap(confinement, grants, declared)
  try {
    const child = spawn(launcher.program, launcher.args, {
      cwd,
      env: launcher.env,
      stdio: Array(hasChannel && !deno ? CHANNEL_FD + 1 : CHANNEL_FD).fill('pipe'),
      // A command is given a process group, so that its starter can end it with the host.
      detached: HAS_GROUPS && !hasChannel,
      windowsHide: true,
    })
    const exited = new Promise((resolve) => child.once('exit', resolve)).then(launcher.release)
    await new Promise((resolve, reject) => child.once('spawn', resolve).on('error', reject))
    // A failed write means that the process is going, which its exit reports.
    for (const stream of child.stdio) stream?.on('error', () => {})
    const kill = async (): Promise<void> => {
      child.ref()
      child.kill('SIGKILL')
      await exited
    }
    return { child, kill }
  } catch (cause) {
    launcher.release()
    throw new AddonError('E_NO_SANDBOX', `The sandbox did not start: ${messageOf(cause)}`, {
      hint: `Check that ${launcher.program} runs and that ${cwd} exists.`,
      cause,
    })
  }
}

/** Starts a confined Node script, with a channel whose other end is `openChannel`. */
export async function launch(confinement: Confinement): Promise<Connected> {
  const confined = await confine(confinement, true)
  const [stdin, stdout, , socket] = confined.child.stdio as unknown as [
    Socket,
    Socket,
    Socket,
    Socket?,
  ]
  if (!socket) return { ...confined, input: stdin, ...splitOutput(stdout) }
  stdin.end()
  return { ...confined, input: socket, output: socket, printed: stdout }
}

/** Starts a command in this machine's sandbox, or throws the error that asks for trust. */
export async function launchCommand(given: Command): Promise<Confined> {
  const { addon, command, args, cwd, env, permissions, code = [], cacheDir, authorities } = given
  const { read = [], write = [], net = [], run = [] } = permissions
  const [first = '-', ...rest] = args
  const isNode = command === process.execPath || /^node(\.exe)?$/.test(basename(command))
  const isScript = isNode && !first.startsWith('-')
  const presence = await sandboxPresence(cacheDir, isScript ? run : [command])
  if (!presence.present) throw noSandbox(addon, presence, true)
  if (!isScript && net.length > 0) {
    const reason = `only a Node script can be given hosts, and ${command} is none`
    throw noSandbox(addon, { reason, fix: 'Start it as "node <script>".' }, true)
  }
  return confine({
    ...(isScript ? { script: resolve(cwd, first), args: rest } : { program: command, args }),
    ...{ write, net, run, cwd, authorities },
    read: [...read, ...code],
    env: Object.keys(env),
    variables: env,
    memory: MEMORY_MIB,
    deno: presence.deno,
  })
}
