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

/**
 * A new claim by this process on a lock in `folder`. It is a file's name, so it is never seen half
 * written. Its parts are the system (the machine, boot and container) within which a pid means
 * something; the pid; when the process started, which tells it from a later one with that pid; and
 * the folder's inode and path. A copy of the folder differs in both, another way to it does not.
 */
export async function claimIn(folder: string): Promise<string> {
  const [boot, container, started, { ino }, path] = await Promise.all([
    readFile('/proc/sys/kernel/random/boot_id', 'utf8').catch(hostname),
    readlink('/proc/self/ns/pid').catch(() => ''),
    startOf('self'),
    stat(folder, { bigint: true }),
    realpath(folder),
  ])
  const system = fingerprint(boot + container)
  return [system, process.pid, started, ino.toString(36), fingerprint(path), uniqueName()].join('.')
}

/** Whether the claim in `file` still stands, as judged by the maker of `ours`. */
export async function stands(file: string, ours: string): Promise<boolean> {
  const match = /^(\w+)\.(\d+)\.(\w+)\.(\w+)\.(\w+)\.\w+$/.exec(basename(file))
  if (!match) return false
  const [, system, pid = '', started, inode, path] = match
  const [ourSystem, , , ourInode, ourPath] = ours.split('.')
  if (system === ourSystem) {
    const copied = inode !== ourInode && path !== ourPath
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
