// `npm start`: installs the example add-ons into a home inside the checkout, and opens the console.
// With arguments, as in `npm start -- list`, it is the addons command on the same home.
import { spawn, spawnSync } from 'node:child_process'
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { fileURLToPath, pathToFileURL } from 'node:url'

const root = fileURLToPath(new URL('..', import.meta.url))
const bin = join(root, 'packages/cli/bin/addons.js')
const home = join(root, '.home')
process.env.ADDONS_HOME = home

/** Runs a command, and gives its output. A failure ends the script. */
function addons(...args) {
  const options = { cwd: root, encoding: 'utf8' }
  const { status, stdout, stderr } = spawnSync(process.execPath, [bin, ...args], options)
  if (status === 0) return stdout
  console.error(stdout + stderr)
  process.exit(status ?? 1)
}

const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'))
const list = () => JSON.parse(addons('list', '--json'))

/** Each example is offered once, so that one which the user has disabled or removed stays so. */
function installExamples() {
  const record = join(home, 'examples.json')
  const offered = existsSync(record) ? readJson(record).offered : []
  const known = new Set([...offered, ...list().map(({ id }) => id)])
  const examples = readdirSync(join(root, 'examples'))
    .map((name) => join(root, 'examples', name))
    .filter((dir) => existsSync(join(dir, 'manifest.json')))
    .map((dir) => ({ dir, id: readJson(join(dir, 'manifest.json')).id }))
  const fresh = examples.filter(({ id }) => !known.has(id))
  if (fresh.length === 0) return
  console.log(`Installing into .home/: ${fresh.map(({ id }) => id).join(', ')}`)
  // As links, they follow the checkout, and an edit shows in the console at once.
  // They are our own, so they may run without a sandbox on a machine that has none.
  addons('install', ...fresh.map(({ dir }) => dir), '--link', '--enable', '--trust', '--yes')
  const ids = new Set([...offered, ...examples.map(({ id }) => id)])
  writeFileSync(record, `${JSON.stringify({ version: 1, offered: [...ids] })}\n`)
}

function openBrowser(url) {
  const openers = { darwin: ['open'], win32: ['rundll32', 'url.dll,FileProtocolHandler'] }
  const [program, ...args] = openers[process.platform] ?? ['xdg-open']
  spawn(program, [...args, url], { stdio: 'ignore', detached: true })
    .on('error', () => console.log('Open that address in a browser.'))
    .unref()
}

function serve() {
  const server = spawn(process.execPath, [bin, 'serve'], { stdio: ['ignore', 'pipe', 'inherit'] })
  createInterface({ input: server.stdout }).once('line', (url) => {
    console.log(url)
    openBrowser(url)
  })
  // The terminal sends Ctrl-C to the server too, and this waits for it to stop.
  process.on('SIGINT', () => process.platform === 'win32' || server.kill('SIGINT'))
  process.on('SIGTERM', () => server.kill())
  server.on('close', (status) => process.exit(status ?? 1))
}

function show(...args) {
  const words = args.map((word) => (/^[\w./-]+$/.test(word) ? word : `'${word}'`))
  console.log(`$ addons ${words.join(' ')}\n${addons(...args).trimEnd()}`)
}

function tour() {
  console.log('\n# The commands that the add-ons offer a model.')
  show('commands')
  if (list().some(({ id, enabled, error }) => id === 'notes' && enabled && !error)) {
    console.log('\n# Call them as a model would. Pinned notes go into every prompt.')
    show('call', 'add_note', '{"text": "Use metric units", "pinned": true}')
    show('call', 'find_notes', '{"query": "metric"}')
    console.log('\n# Settings are checked, stored and translated by the host.')
    show('config', 'list', 'notes')
  }
  console.log(`
# Try next. "npm start --" is the addons command on this home.
  npm start -- config set notes passphrase -        a secret, which encrypts new notes
  npm start -- models                               with OPENAI_API_KEY or OPENAI_BASE_URL
  npm start -- chat --model <provider>/<model>      one of those
  npm start -- create ../my-addon                   an add-on of your own
  npm start -- --help

To open the console, run "npm start" on a terminal, or: npm start -- serve`)
}

if (process.argv.length > 2) {
  // npm has moved to the root, and paths are meant from where it was run.
  // biome-ignore lint/suspicious/noUndeclaredEnvVars: turbo does not run this script
  process.chdir(process.env.INIT_CWD ?? '.')
  await import(pathToFileURL(bin))
} else {
  installExamples()
  if (process.stdout.isTTY) serve()
  else tour()
}
