// `npm start`: a tour of the addons command, on a home inside the checkout.
// With arguments, as in `npm start -- list`, it is that command on the same home.
import { spawnSync } from 'node:child_process'
import { fileURLToPath } from 'node:url'

const root = new URL('..', import.meta.url)
const bin = new URL('packages/cli/bin/addons.js', root)
const bold = process.stdout.hasColors?.() ? (text) => `\x1b[1m${text}\x1b[22m` : (text) => text
process.env.ADDONS_HOME = fileURLToPath(new URL('.home', root))

/** Shows a command, and runs it. A failure ends the tour. */
function addons(...args) {
  const words = args.map((word) => (/^[\w./-]+$/.test(word) ? word : `'${word}'`))
  console.log(bold(`$ addons ${words.join(' ')}`))
  const options = { cwd: root, stdio: 'inherit' }
  const { status } = spawnSync(process.execPath, [fileURLToPath(bin), ...args], options)
  if (status !== 0) process.exit(status ?? 1)
}

function tour() {
  console.log('\n# Install the example plugin into .home/, and see what it offers a model.')
  addons('install', 'examples/notes', '--enable', '--force', '--yes')
  addons('commands')

  console.log('\n# Call its commands as a model would. Pinned notes go into every prompt.')
  addons('call', 'add_note', '{"text": "Use metric units", "pinned": true}')
  addons('call', 'find_notes', '{"query": "metric"}')

  console.log('\n# Its settings are checked, stored and translated by the host.')
  addons('config', 'list', 'notes')

  console.log(`
# Try next. "npm start --" is the addons command on this home.
  npm start -- config set notes passphrase -        a secret, which encrypts new notes
  npm start -- config set app lang pl               then: npm start -- config list notes
  npm start -- chat --model openai/gpt-4o-mini      with OPENAI_API_KEY or OPENAI_BASE_URL
  npm start -- create ../my-addon                   an add-on of your own
  npm start -- --help

The plugin's source is examples/notes/src/index.ts.`)
}

if (process.argv.length > 2) {
  // npm has moved to the root, and paths are meant from where it was run.
  // biome-ignore lint/suspicious/noUndeclaredEnvVars: turbo does not run this script
  process.chdir(process.env.INIT_CWD ?? '.')
  await import(bin)
} else {
  tour()
}
