import { type ChildProcess, spawn, spawnSync } from 'node:child_process'
import { join } from 'node:path'

/** Whether a child can lead a process group, which takes in whatever it starts. Pass it as `detached`. */
export const HAS_GROUPS: boolean = process.platform !== 'win32'

// A signal that kills this process runs no `exit` listener, and does not reach a child's own group.
// So a shell waits for its input to close, which the system does however this process ends.
const WATCHER = 'read _; kill -s TERM -- "-$0" && sleep 1 && kill -s KILL -- "-$0"'

const living = new Set<ChildProcess>()

/** Makes a child's processes end with this one, even if no host is closed. Gives the undo. */
export function killTreeOnExit(child: ChildProcess): () => void {
  if (living.size === 0) process.on('exit', killAll)
  living.add(child)
  const watcher = HAS_GROUPS && child.pid ? watch(child.pid) : undefined
  return () => {
    watcher?.kill('SIGKILL')
    living.delete(child)
    if (living.size === 0) process.off('exit', killAll)
  }
}

/** Signals a child and all that it started, and says whether any was left. Windows can only kill. */
export function killTree(child: ChildProcess, signal: NodeJS.Signals | 0 = 'SIGKILL'): boolean {
  if (child.pid === undefined) return false
  if (!HAS_GROUPS) {
    // By now another process may have the id of a child that has ended.
    if (child.exitCode !== null || child.signalCode !== null) return false
    const taskkill = join(process.env.SystemRoot ?? 'C:\\Windows', 'System32', 'taskkill.exe')
    const args = ['/pid', String(child.pid), '/t', '/f']
    return spawnSync(taskkill, args, { windowsHide: true }).status === 0
  }
  try {
    return process.kill(-child.pid, signal)
  } catch {
    return false
  }
}

function killAll(): void {
  for (const child of living) killTree(child)
}

function watch(group: number): ChildProcess {
  const args = ['-c', WATCHER, String(group)]
  const shell = spawn('/bin/sh', args, { detached: true, stdio: ['pipe', 'ignore', 'ignore'] })
  shell.unref()
  // On a system with no shell, the `exit` listener is all that there is.
  return shell.on('error', () => {})
}
