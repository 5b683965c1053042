import { readFile, readlink, realpath, stat } from 'node:fs/promises'
import { hostname } from 'node:os'
import { basename } from 'node:path'
import { failedWith } from './files.js'
import { uniqueName } from './write-atomic.js'

/** How often a holder touches its claim. */
export const HEARTBEAT_MS = 2_000

/** How long an untouched claim stands when the system cannot say whether its maker lives. */
const SILENCE_MS = 15_000

const UNKNOWN = 'x'

/** Who asks for a lock, and where. It is all in a file's name, so it is never seen half written. */
export interface Claim {
  /** The machine, boot and container within which `pid` means something. */
  system: string
  pid: string
  /** When the process started, which tells it from a later one with the same pid. */
  started: string
  /** The folder's inode and path. A copy differs in both, another way to the same one does not. */
  inode: string
  path: string
}

/** This process's claim on a lock in `folder`. */
export async function claimIn(folder: string): Promise<Claim> {
  const [boot, container, started, { ino }, path] = await Promise.all([
    readFile('/proc/sys/kernel/random/boot_id', 'utf8').catch(hostname),
    readlink('/proc/self/ns/pid').catch(() => ''),
    startOf('self'),
    stat(folder, { bigint: true }),
    realpath(folder),
  ])
  return {
    system: fingerprint(boot + container),
    pid: String(process.pid),
    started,
    inode: ino.toString(36),
    path: fingerprint(path),
  }
}

/** A file name for `claim`, different each time. */
export function claimName(claim: Claim): string {
  return [claim.system, claim.pid, claim.started, claim.inode, claim.path, uniqueName()].join('.')
}

/** Whether the claim in `file` still stands, as judged by the maker of `ours`. */
export async function stands(file: string, ours: Claim): Promise<boolean> {
  const match = /^(\w+)\.(\d+)\.(\w+)\.(\w+)\.(\w+)\.\w+$/.exec(basename(file))
  if (!match) return false
  const [, system, pid = '', started, inode, path] = match
  if (system === ours.system) {
    const copied = inode !== ours.inode && path !== ours.path
    if (copied || !isRunning(Number(pid))) return false
    const actual = await startOf(pid)
    if (actual !== UNKNOWN && started !== UNKNOWN) return actual === started
  }
  const touched = await stat(file).catch(() => undefined)
  return touched !== undefined && Math.abs(Date.now() - touched.mtimeMs) < SILENCE_MS
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0)
  } catch (error) {
    return failedWith(error, 'EPERM')
  }
}

async function startOf(pid: string): Promise<string> {
  const line = await readFile(`/proc/${pid}/stat`, 'utf8').catch(() => '')
  const fields = line.slice(line.lastIndexOf(')') + 2).split(' ')
  // A killed process keeps its pid until its parent collects it.
  return fields[0] === 'Z' ? 'ended' : (fields[19] ?? UNKNOWN)
}

function fingerprint(text: string): string {
  let hash = 0
  for (let i = 0; i < text.length; i++) hash = (Math.imul(hash, 31) + text.charCodeAt(i)) >>> 0
  return hash.toString(36)
}
