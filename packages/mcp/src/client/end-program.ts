import type { ChildProcess } from 'node:child_process'
import { setTimeout as sleep } from 'node:timers/promises'
import { HAS_GROUPS, killTree } from '@addons/host/internal'

const END_OF_INPUT_MS = 500
const TERMINATE_MS = 1000
const POLL_MS = 10

/** Ends a server and all that it started, in MCP's order: by closing its input, by asking, and by force. */
export async function endProgram(child: ChildProcess): Promise<void> {
  const hasExited = (): boolean => child.exitCode !== null || child.signalCode !== null
  // Windows finds a tree only through a parent that still lives, so there it gets no time to leave.
  if (HAS_GROUPS) {
    child.stdin?.end()
    await until(hasExited, END_OF_INPUT_MS)
    if (killTree(child, 'SIGTERM')) await until(() => !killTree(child, 0), TERMINATE_MS)
  }
  killTree(child)
  await until(hasExited, TERMINATE_MS)
}

async function until(isDone: () => boolean, ms: number): Promise<void> {
  for (let waited = 0; waited < ms && !isDone(); waited += POLL_MS) await sleep(POLL_MS)
}
