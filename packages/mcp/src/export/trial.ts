import { execFile } from 'node:child_process'
import { mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { AddonError } from '@addons/core'
import { DESCRIBE_FLAG, SERVER_FILE } from './layout.js'
import type { Description } from './runtime.js'

const MOST_SECONDS = 60
const MOST_BYTES = 64 * 1024 * 1024
const LONGEST_REPORT = 2000

/** Loads the bundled server with none of this machine's variables, and asks what it offers. */
export async function tryServer(id: string, draft: string): Promise<Description> {
  const data = await mkdtemp(join(tmpdir(), 'addons-export-data-'))
  try {
    const { stdout } = await promisify(execFile)(
      process.execPath,
      [join(draft, SERVER_FILE), DESCRIBE_FLAG],
      {
        cwd: data,
        env: { PLUGIN_ROOT: draft, PLUGIN_DATA: data },
        timeout: MOST_SECONDS * 1000,
        killSignal: 'SIGKILL',
        maxBuffer: MOST_BYTES,
      },
    )
    return JSON.parse(stdout)
  } catch (cause) {
    const { killed, stderr = '' } = cause as { killed?: boolean; stderr?: string }
    const why = killed
      ? `it took more than ${MOST_SECONDS} seconds`
      : stderr.trim().slice(-LONGEST_REPORT).replaceAll(draft, '.') || 'it ended the process'
    throw new AddonError('E_EXPORT_FAILED', `${id} does not load once it is bundled: ${why}`, {
      hint: 'Check it with "addons test". It must load with no variable set, and import packages by a fixed name.',
      addon: id,
      cause,
    })
  } finally {
    await rm(data, { recursive: true, force: true, maxRetries: 3 })
  }
}
