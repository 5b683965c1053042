import { existsSync, readFileSync, realpathSync, type Stats, statSync } from 'node:fs'
import { basename, delimiter, dirname, isAbsolute, join, resolve } from 'node:path'
import { pathToFileURL } from 'node:url'
import { AddonError } from '@addons/core'
import { type Grant, pathsOf } from './grants.js'
import type { Confinement, Launcher } from './launch.js'
import { hostFolder } from './readable.js'

const ISOLATION = ['--unshare-all', '--die-with-parent', '--new-session', '--cap-drop', 'ALL']
const SYSTEM = [
  '/usr/lib',
  '/usr/lib64',
  '/lib',
  '/lib64',
  '/etc/ld.so.cache',
  '/etc/localtime',
  // Debian's Node keeps some of its built-in modules here.
  '/usr/share/nodejs',
]
const CERTIFICATES = ['/etc/ssl/certs', '/usr/share/ca-certificates', '/etc/pki/ca-trust']
// No grant can cover /dev, so there is always room for it here.
const PROXY = '/dev/addons-proxy'

/** The path of a program, which is given in full or looked up on the host's `PATH`. */
export function findProgram(name: string): string | undefined {
  const folders = name.includes('/') ? [''] : (process.env.PATH ?? '').split(delimiter)
  return folders
    .map((folder) => join(folder, name))
    .find((path) => isAbsolute(path) && existsSync(path) && isExecutable(statSync(path)))
}

/** Wraps Node, or a program, in bubblewrap: an empty read-only root and no network, plus what was granted. */
export async function bubblewrap(
  confinement: Confinement,
  grants: Grant[],
  declared: Record<string, string | undefined>,
): Promise<Launcher> {
  if (process.platform !== 'linux') {
    throw new AddonError('E_NO_SANDBOX', 'bubblewrap runs only on Linux', {
      hint: 'Use Deno as the sandbox.',
    })
  }
  const program = findProgram('bwrap')
  if (!program) {
    throw new AddonError('E_NO_SANDBOX', 'bubblewrap is not on the PATH', {
      hint: 'Install the bubblewrap package, as with "apt install bubblewrap".',
    })
  }
  const { net, run, cwd, args = [], authorities } = confinement
  const command = commandOf(confinement, grants)
  const programs = run.flatMap((name) => findProgram(name) ?? [])
  if (confinement.program) programs.push(command[0])
  const proxy = net.length > 0 ? await (await import('./proxy.js')).startProxy(net) : undefined
  const visible = [...SYSTEM, ...nodeFiles(), ...programs.flatMap(spellings)]
  const env: Record<string, string> = { PATH: [...new Set(programs.map(dirname))].join(delimiter) }
  if (proxy) {
    env.ADDONS_SANDBOX_PROXY = PROXY
    env.ADDONS_SANDBOX_TOKEN = proxy.token
    visible.push(...CERTIFICATES)
    if (authorities && isAbsolute(authorities)) {
      env.NODE_EXTRA_CA_CERTS = authorities
      visible.push(authorities)
    }
  }
  const mounts = grants
    .flatMap((grant) => [...new Set([grant.real, grant.path])].map((at) => ({ ...grant, at })))
    .sort((one, other) => one.at.length - other.at.length)
  return {
    program,
    env: { ...declared, ...env },
    release: () => proxy?.close(),
    args: [
      ...ISOLATION,
      ...[...new Set(visible)].flatMap((path) => ['--ro-bind-try', path, path]),
      ...['--dir', cwd],
      ...mounts.flatMap(({ writable, real, at }) => [writable ? '--bind' : '--ro-bind', real, at]),
      ...['--proc', '/proc', '--dev', '/dev'],
      ...(proxy ? ['--ro-bind', proxy.path, PROXY] : []),
      ...['/proc', '/dev', '/'].flatMap((path) => ['--remount-ro', path]),
      ...['--chdir', cwd, '--', ...command, ...args],
    ],
  }
}

/** The program, or else Node under its own permission model, with the script. */
function commandOf(
  { program, script = '', cwd, memory, run, bare }: Confinement,
  grants: Grant[],
): [string, ...string[]] {
  if (program) {
    const path = findProgram(program.includes('/') ? resolve(cwd, program) : program)
    if (path) return [path]
    throw new AddonError('E_PROGRAM_MISSING', `${program} is not installed`, {
      hint: 'Install it, and put it on the PATH.',
    })
  }
  const known = process.allowedNodeEnvironmentFlags
  const writable = grants.filter((grant) => grant.writable)
  return [
    process.execPath,
    known.has('--permission') ? '--permission' : '--experimental-permission',
    ...pathsOf(grants).map((path) => `--allow-fs-read=${path}`),
    ...pathsOf(writable).map((path) => `--allow-fs-write=${path}`),
    ...(run.length > 0 ? ['--allow-child-process'] : []),
    // Node can only allow all of the network or none, so the system's sandbox decides.
    ...(known.has('--allow-net') ? ['--allow-net'] : []),
    '--disable-warning=ExperimentalWarning',
    '--disable-warning=SecurityWarning',
    `--max-old-space-size=${memory}`,
    ...(bare ? [] : [`--import=${pathToFileURL(join(hostFolder(), 'dist/sandbox/preload.js'))}`]),
    script,
  ]
}

function isExecutable(stats: Stats): boolean {
  return stats.isFile() && (stats.mode & 0o111) !== 0
}

/** Where `/bin` is `/usr/bin`, scripts and Node ask for a program by either name. */
function spellings(program: string): string[] {
  const real = realpathSync(program)
  const others = ['/bin', '/usr/bin'].map((folder) => join(folder, basename(program)))
  return [program, ...others.filter((path) => existsSync(path) && realpathSync(path) === real)]
}

let ownFiles: string[] | undefined

/** Node, and its `lib` folder if it is a build that loads libraries from there, as conda's does. */
function nodeFiles(): string[] {
  const libraries = join(process.execPath, '../../lib')
  ownFiles ??= readFileSync('/proc/self/maps', 'utf8').includes(` ${libraries}/lib`)
    ? [libraries, process.execPath]
    : [process.execPath]
  return ownFiles
}
