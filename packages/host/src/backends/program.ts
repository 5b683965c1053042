import { realpath } from 'node:fs/promises'
import { basename, dirname, resolve } from 'node:path'
import { AddonError, isAddonError } from '@addons/core/internal'
import type { Permissions } from '@addons/core/internal/manifest'
import { networkContext } from '../network.js'
import { isForNode, NODE_SCRIPT } from '../node-command.js'
import { expandTilde, followLinks, isWithin } from '../paths.js'
import type { AddonFiles } from '../registry/addon-files.js'
import { decide } from '../sandbox/destinations.js'
import { type Confined, launchCommand } from '../sandbox/launch.js'
import type { Owner } from '../sandbox/plan.js'
import { sandboxPresence } from '../sandbox/presence.js'
import { assertConfinable } from './reach.js'

/** A program that a feature starts for a sandboxed add-on. */
export interface Program {
  /** A name on the `PATH`, or an absolute path. */
  command: string
  /** Its arguments. */
  args: string[]
  /** Its variables, beside those that the add-on may read. */
  env: Record<string, string>
  /** The folder that it works in. */
  cwd: string
}

/** These fetch what they run, or hand it to a service, and only Node has a network in a sandbox. */
const RUNNERS = /^(uvx?|pipx|bunx|pnpx|docker|podman)(\.exe)?$/

/** Starts a program in a sandbox, with no right that its add-on lacks. */
export async function launchProgram(
  { library, kernel }: Owner,
  files: AddonFiles,
  permissions: Permissions,
  program: Program,
): Promise<Confined> {
  const { id, manifest } = files
  const { place } = library
  assertConfinable(files, permissions, place.home)
  const dataDir = await realpath(kernel.options.dataDir(id))
  const absolute = (paths: readonly string[] = []): string[] =>
    paths.map((path) => resolve(dataDir, expandTilde(path)))
  const read = absolute(permissions.read)
  const write = [dataDir, ...absolute(permissions.write)]
  const code = await Promise.all(
    [files.dir, files.packagesDir ?? []].flat().map((at) => realpath(at)),
  )
  const variables = (permissions.env ?? []).flatMap((name) => {
    const value = kernel.options.env?.[name]
    return value === undefined ? [] : [[name, value]]
  })
  try {
    let { command, args } = program
    if (command === 'npx') {
      const { resolveNpx } = await import('../dependencies/npx.js')
      const wanted = { id, version: manifest?.version, cacheDir: place.paths.cache }
      const found = await resolveNpx(args, { ...networkContext(library.options), ...wanted })
      code.push(found.dir)
      ;[command, args] = ['node', found.args]
    } else if (NODE_SCRIPT.test(command)) [command, args] = ['node', [command, ...args]]
    const readable = [...code, ...read, ...write]
    assertMayRun(id, { ...program, command, args }, permissions, readable)
    return await launchCommand({
      addon: id,
      command,
      args,
      cwd: program.cwd,
      // Servers keep their state under HOME, and need somewhere for temporary files.
      env: { HOME: dataDir, TMPDIR: dataDir, ...Object.fromEntries(variables), ...program.env },
      permissions: { ...permissions, read, write },
      code,
      cacheDir: place.home?.cache,
      authorities: kernel.options.env?.NODE_EXTRA_CA_CERTS,
    })
  } catch (error) {
    // Trust does not take an add-on that declares permissions out of a sandbox that works.
    if (!isAddonError(error, 'E_NO_SANDBOX') || !manifest?.permissions) throw error
    if (!(await sandboxPresence(place.home?.cache)).present) throw error
    const hint = `It can run only with this program's full rights, and ${id} declares permissions. Add it yourself as a server with no sandbox.`
    throw new AddonError(error.code, error.message, { hint, addon: id })
  }
}

/** Throws unless `net` covers an address that the host is about to use for a sandboxed add-on. */
export async function assertMayConnect(
  id: string,
  { net = [] }: Permissions,
  { hostname, port, protocol }: URL,
): Promise<void> {
  const decision = await decide(net, hostname, Number(port || (protocol === 'https:' ? 443 : 80)))
  if ('missing' in decision) throw denial(id, 'connect to', 'net', decision.missing)
}

function assertMayRun(
  id: string,
  { command, args: [first = '-'], cwd }: Program,
  { run = [] }: Permissions,
  readable: string[],
): void {
  if (RUNNERS.test(basename(command))) {
    throw new AddonError('E_NO_SANDBOX', `${basename(command)} cannot run in a sandbox`, {
      hint: "It needs the network, which only Node has there. It can run with this program's full rights.",
      fixes: [{ action: 'trust', addon: id }],
      addon: id,
    })
  }
  // With flags of its own, Node is a program like any other.
  if (!isForNode(command) || first.startsWith('-')) {
    if (run.includes(command)) return
    throw denial(id, 'run', 'run', command)
  }
  // A sandbox shows its script whatever was granted, so naming a file must not be a way to read it.
  const script = followLinks(resolve(cwd, first))
  if (!readable.some((folder) => isWithin(followLinks(folder), script)))
    throw denial(id, 'read', 'read', dirname(script))
}

function denial(
  id: string,
  verb: string,
  permission: keyof Permissions,
  value: string,
): AddonError {
  return new AddonError('E_PERMISSION_DENIED', `${id} may not ${verb} ${value}`, {
    fixes: [{ action: 'grant', addon: id, permission, value }],
    addon: id,
  })
}
