// Writes the fixture of a new format: `npm run build`, then `node test/stored/make-home.js <name>`.
// A home that was released is never written again. What users stored is what it stands for.
import { execFileSync } from 'node:child_process'
import {
  cpSync,
  existsSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from 'node:fs'
import { createRequire } from 'node:module'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { setTimeout } from 'node:timers/promises'
import { fileURLToPath, pathToFileURL } from 'node:url'

const here = (path) => fileURLToPath(new URL(path, import.meta.url))
const CLI = here('../../packages/cli/bin/addons.js')
const built = (name) => import(pathToFileURL(createRequire(CLI).resolve(`@addons/${name}`)).href)

const target = here(`homes/${process.argv[2] ?? ''}`)
if (!process.argv[2] || existsSync(target)) throw new Error('Give a name that is not in homes/ yet')

const { createHost } = await built('host')
const { createConsole } = await built('console')
const { standard } = await built('standard')
const { allFeatures } = await built('features/all')
const { background } = await built('features/background')
const { channels } = await built('features/channels')
const { grantPermissions } = await built('features/devkit')
const { addToIndex } = await built('features/retrieval')
const { runWorkflow } = await built('features/workflows')

const home = realpathSync(mkdtempSync(join(tmpdir(), 'addons-home-')))
const env = { PATH: process.env.PATH }
const addons = (...args) =>
  execFileSync(process.execPath, [CLI, '--home', home, '--yes', ...args], {
    cwd: home,
    env,
    stdio: 'pipe',
  })
const open = (features) => createHost({ home, env, builtins: standard, features })

// The sources are in the home, so that it names them by relative paths.
cpSync(here('sources'), join(home, 'sources'), { recursive: true })
cpSync(here('../../examples/json-store/src/index.ts'), join(home, 'sources/json-store/index.ts'))

function source(id, type, fields = {}) {
  const about = { id, type, version: '1.0.0', name: id, description: 'Stored.', author: 'Tests' }
  const rest = { manifest_version: 1, min_app_version: '3.0.0', contact: 'tests@example.com' }
  const code = !['theme', 'locale'].includes(type) && { entrypoint: 'index.ts:default' }
  const manifest = JSON.stringify({ ...about, ...rest, ...code, ...fields })
  writeFileSync(join(home, 'sources', id, 'manifest.json'), manifest)
  return { ...about, path: `./sources/${id}` }
}

function install(...described) {
  addons('install', source(...described).path, '--enable')
}

install('desk', 'plugin')
install('letters', 'llm')
install('handbook', 'loader')
install('handbook', 'loader', { version: '1.1.0' })
install('json-store', 'vector_store', { entrypoint: 'index.ts:JsonStore' })
install('boxed', 'plugin', { permissions: { env: ['BOX'] } })
addons('uninstall', 'boxed')
install('boxed', 'plugin', { permissions: { env: ['BOX'] } })
writeFileSync(join(home, 'catalog.json'), JSON.stringify({ addons: [source('dusk', 'theme')] }))
addons('catalog', 'add', 'catalog.json', '--trusted')
addons('install', 'dusk', '--enable')
addons('pack', source('polish', 'locale').path, '-o', 'sources/polish.zip')
addons('devkit', 'on', 'coder')
addons('devkit', 'off')

let host = await open(allFeatures())
const bytes = readFileSync(join(home, 'sources/polish.zip'))
await host.upload({ name: 'polish.zip', bytes }, { enable: true })
await host.settings.update('desk', {
  greeting: 'Cześć',
  token: 'of-the-operator',
  allowed_users: 'ada',
})
await host.settings.update('app', {
  lang: 'pl',
  model: 'letters/echo',
  embedding_model: 'letters/vowels',
  media_retention_days: 36_500,
})
for (const command of ['jot', 'plan', 'run_engine']) await host.call(command)
await host.conversations.append('picture', [
  { role: 'user', content: (await host.call('draw')).url },
])
await host.conversations.append('long', [{ role: 'user', content: 'page '.repeat(13_200) }])
await host.chat('And more', { conversation: 'long' }).result()
await host.conversations.append('N'.repeat(61), [{ role: 'user', content: 'Named at length' }])
await runWorkflow(host, 'brief', { topic: 'tides' })
const pages = ['https://handbook.example/parking', 'https://handbook.example/queueing']
await addToIndex(host, 'staff', pages)
await addToIndex(host, 'wrapped', pages, { store: 'json-store' })
await grantPermissions(host, 'draft', { env: ['DRAFT'] })

for (const name of ['Ada.b', 'T'.repeat(61)]) {
  const tenant = await host.tenant(name)
  await tenant.settings.update('desk', { greeting: `Hi, ${name}`, token: 'of-a-tenant' })
  await tenant.disable('letters')
  await tenant.call('jot')
}

const admin = createConsole(host)
async function post(path, body, headers) {
  const address = `http://localhost/api/${path}?token=${admin.token}`
  const response = await admin.fetch(new Request(address, { method: 'POST', body, headers }))
  const text = await response.text()
  if (!response.ok || text.includes('event: error')) throw new Error(text)
}
const json = { 'content-type': 'application/json' }
await post('tools/run', JSON.stringify({ menu: 'toolbar', tool: 'notepad', id: '0' }), json)
const turn = new FormData()
turn.set('conversation', 'console')
turn.set('message', new File(['Call unseen'], 'message'))
await post('chat/turns', turn)
await admin.close()
await host.close()

host = await open([channels(), background()])
while (!(await host.call('receipt'))) await setTimeout(20)
await host.close()

addons('profile', 'use', 'work')
addons('enable', 'handbook')
addons('config', 'set', 'app', 'lang', 'de')
addons('profile', 'use', 'default')

for (const folder of ['cache', 'sources']) rmSync(join(home, folder), { recursive: true })
cpSync(home, target, { recursive: true, filter: (path) => !path.endsWith('.last-good') })
rmSync(home, { recursive: true })
