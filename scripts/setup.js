// Installs the workspace with the pinned pnpm, then runs the turbo tasks named as arguments.
// It prints to standard error only, so that a script run after it owns standard output.
import { spawnSync } from 'node:child_process'
import { readFileSync } from 'node:fs'

const cwd = new URL('..', import.meta.url)
const { packageManager } = JSON.parse(readFileSync(new URL('package.json', cwd), 'utf8'))
const env = { ...process.env, TURBO_TELEMETRY_DISABLED: '1' }

function run(command) {
  const { status } = spawnSync(command, { cwd, env, shell: true, stdio: ['ignore', 2, 2] })
  if (status !== 0) process.exit(status ?? 1)
}

run(`npx --yes ${packageManager} install --frozen-lockfile --config.confirm-modules-purge=false`)

const tasks = process.argv.slice(2)
if (tasks.length > 0) run(`npx turbo run ${tasks.join(' ')} --output-logs=errors-only`)
