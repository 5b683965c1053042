import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { onTestFinished, vi } from 'vitest'
import { sandboxPresence } from '../../packages/host/src/sandbox/presence.js'
import { root, tempDir } from './files.js'

const { ADDONS_DENO } = process.env
const presence = await sandboxPresence()

/** Whether this machine has a sandbox that passes the canary test. */
export const hasSandbox = presence.present

/** The Deno that .ci/programs/sandbox.sh unpacks. */
export const deno = ADDONS_DENO ?? join(root, '.tools/deno/package/deno')

/** Which of the two sandboxes can be tested here. */
export const canTest = { bubblewrap: presence.present && !presence.deno, deno: existsSync(deno) }

/** Takes bubblewrap off the PATH until the test ends, and offers this Deno, if any. */
export function withoutBubblewrap(program = '') {
  vi.stubEnv('PATH', tempDir())
  vi.stubEnv('ADDONS_DENO', program)
  onTestFinished(() => void vi.unstubAllEnvs())
}
