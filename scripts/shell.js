// What the scripts share: the checkout, and commands run in a shell, which finds npm on Windows too.
import { spawnSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'

export const root = fileURLToPath(new URL('..', import.meta.url))
export const readJson = (...path) => JSON.parse(readFileSync(join(...path), 'utf8'))
export const pnpm = `npx --yes ${readJson(root, 'package.json').packageManager}`

/** Runs a command in the checkout, printing to standard error. A failure ends the script. */
export function run(command, options = {}) {
  const { status } = spawnSync(command, {
    cwd: root,
    shell: true,
    stdio: ['ignore', 2, 2],
    ...options,
  })
  if (status !== 0) process.exit(status ?? 1)
}
