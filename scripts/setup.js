// Installs the workspace with the pinned pnpm, then runs the turbo tasks named as arguments.
// It prints to standard error only, so that a script run after it owns standard output.
import { pnpm, run } from './shell.js'

const env = { ...process.env, TURBO_TELEMETRY_DISABLED: '1' }
const tasks = process.argv.slice(2)

run(`${pnpm} install --frozen-lockfile --config.confirm-modules-purge=false`)
if (tasks.length > 0) run(`npx turbo run ${tasks.join(' ')} --output-logs=errors-only`, { env })
