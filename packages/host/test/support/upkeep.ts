import { copyFileSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { manifest, tempDir } from '../../../../test/support/files.js'
import { gitEnv, gitRepository, gitServer } from '../../../../test/support/git-server.js'
import { openHost, pluginSource } from '../hosts.js'

/** The files of a plugin whose command `which` gives its version, or what `top` calls `used`. */
export function release(version, fields = {}, top = `const used = '${version}'`) {
  return {
    'manifest.json': JSON.stringify(manifest({ version, ...fields })),
    'index.ts': pluginSource(
      `this.addOption('city', 'text', { value: '' })
    this.addCmd('which', { instruction: 'Say which.', run: () => used })`,
      { top },
    ),
  }
}

/** A repository that holds version 1.0.0, served over HTTP. */
export async function servedRepository(fields = {}) {
  const repository = gitRepository(release('1.0.0', fields))
  return { ...repository, ...(await gitServer(repository)) }
}

/** A host on a new home. With `from`, the home starts with a copy of that one's lock. */
export async function newHome({ from = '', ...options } = {}) {
  const home = tempDir()
  const lockFile = join(home, 'addons.lock')
  if (from) copyFileSync(join(from, 'addons.lock'), lockFile)
  const host = await openHost({ home, env: gitEnv(), ...options })
  const lockText = () => readFileSync(lockFile, 'utf8')
  return { home, host, lockFile, lockText, locked: () => JSON.parse(lockText()).addons }
}

export const statuses = (outcomes) =>
  Object.fromEntries(outcomes.map(({ id, status }) => [id, status]))
