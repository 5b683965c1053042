import { type ChildProcess, spawnSync } from 'node:child_process'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'

/** Whether a child can lead a process group, which takes in whatever its wrappers start. */
export const HAS_GROUPS = process.platform !== 'win32'

const END_OF_INPUT_MS = 500
const TERMINATE_MS = 1000
const POLL_MS = 10

const living = new Set<ChildProcess>()

/** Makes sure that a child's processes end with this one, even if no host is closed. */
export function adopt(child: ChildProcess): void {
  if (living.size === 0) process.on('exit', killAll)
  living.add(child)
}

/** Ends a child and all that it started: by closing its input, then by asking, then by force. */
export async function endTree(child: ChildProcess): Promise<void> {
  // Windows finds a tree only through a parent that still lives, so there it gets no time to leave.
  if (HAS_GROUPS) {
    child.stdin?.end()
    await until(() => hasExited(child), END_OF_INPUT_MS)
    if (signal(child, 'SIGTERM')) await until(() => !signal(child, 0), TERMINATE_MS)
  }
  kill(child)
  await until(() => hasExited(child), TERMINATE_MS)
  living.delete(child)
  if (living.size === 0) process.off('exit', killAll)
}

function killAll(): void {
  for (const child of living) kill(child)
}

function kill(child: ChildProcess): void {
  if (HAS_GROUPS) signal(child, 'SIGKILL')
  else if (!hasExited(child)) {
    const taskkill = join(process.env.SystemRoot ?? 'C:\\Windows', 'System32', 'taskkill.exe')
    spawnSync(taskkill, ['/pid', String(child.pid), '/t', '/f'], { windowsHide: true })
  }
}

/** False if nothing is left of the group. */
function signal({ pid }: ChildProcess, name: NodeJS.Signals | 0): boolean {
  try {
    return pid !== undefined && process.kill(-pid, name)
  } catch {
    return false
  }
}

function hasExited({ exitCode, signalCode }: ChildProcess): boolean {
  return exitCode !== null || signalCode !== null
}

async function until(isDone: () => boolean, ms: number): Promise<void> {
  for (let waited = 0; waited < ms && !isDone(); waited += POLL_MS) await sleep(POLL_MS)
}
