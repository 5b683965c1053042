// Times commands, routes and host methods on a small and a large input. After `npm run build`:
//   node bench/wide.js [--addons N] [addons] [result] [conversation] [locale]
// Each figure is one run, so read it for growth and not for small differences.
import { execFile } from 'node:child_process'
import { once } from 'node:events'
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { parseArgs, promisify } from 'node:util'
import { createConsole } from '../packages/console/dist/index.js'
import { createHost } from '../packages/host/dist/index.js'
import { standard } from '../packages/standard/dist/index.js'

const CLI = fileURLToPath(new URL('../packages/cli/bin/addons.js', import.meta.url))
const MODEL = 'openai/wide'
const { values, positionals } = parseArgs({
  options: { addons: { type: 'string', default: '5000' } },
  allowPositionals: true,
})
const range = (length) => Array.from({ length }, (_, index) => index)

/** A stand-in for a model, which always says the same. */
const model = createServer(async (request, response) => {
  await once(request.resume(), 'end')
  const chunk = { choices: [{ index: 0, delta: { content: 'Yes.' }, finish_reason: 'stop' }] }
  response.writeHead(200, { 'content-type': 'text/event-stream', connection: 'close' })
  response.end(`data: ${JSON.stringify(chunk)}\n\ndata: [DONE]\n\n`)
}).listen(0, '127.0.0.1')
await once(model, 'listening')
const env = {
  OPENAI_BASE_URL: `http://127.0.0.1:${model.address().port}/v1`,
  OPENAI_API_KEY: 'unused',
}

function writeAddon(dir, id) {
  const manifest = {
    manifest_version: 1,
    id,
    name: id,
    description: 'Makes text.',
    author: 'Addons',
    contact: 'addons@example.com',
    type: 'plugin',
    version: '1.0.0',
    min_app_version: '3.0.0',
    entrypoint: 'index.js:default',
  }
  const source = `import { BasePlugin } from '@addons/plugin'
export default class extends BasePlugin {
  word = this.addOption('word', 'text', { value: 'some text ' })
  constructor() {
    super()
    this.addCmd('${id}', {
      instruction: 'Make text.',
      effect: 'read',
      params: [{ name: 'bytes', type: 'int' }],
      run: ({ bytes = 10 }) => this.word.value.repeat(bytes / 10),
    })
  }
}`
  mkdirSync(dir, { recursive: true })
  writeFileSync(join(dir, 'manifest.json'), JSON.stringify(manifest))
  writeFileSync(join(dir, 'index.js'), source)
  return dir
}

/** Copies add-ons in by hand, and records in `config.json` what enabling them would. */
function fillHome(home, count) {
  const ids = range(count).map((index) => `a${index}`)
  for (const id of ids) writeAddon(join(home, 'addons', 'plugins', id), id)
  const enabled = Object.fromEntries(ids.map((id) => [id, true]))
  const names = Object.fromEntries(ids.map((id) => [id, `${id}/${id}`]))
  writeFileSync(join(home, 'config.json'), JSON.stringify({ version: 1, enabled, names }))
}

/** The three interfaces to one home. Each use adds a row to `times`. */
function interfaces(home, times) {
  let admin
  async function time(name, work) {
    const start = performance.now()
    const result = await work()
    times.set(name, performance.now() - start)
    return result
  }
  const cli = (name, ...args) =>
    time(`addons ${name}`, () =>
      promisify(execFile)(process.execPath, [CLI, ...name.split(' '), ...args, '--home', home], {
        env: { PATH: process.env.PATH, ...env },
        maxBuffer: 2 ** 28,
      }),
    )
  const route = (path, body, method = body ? 'POST' : 'GET') =>
    time(`${method} ${path}`, async () => {
      const headers = { authorization: `Bearer ${admin.token}`, 'content-type': 'application/json' }
      const init = { method, headers, body: JSON.stringify(body) }
      const response = await admin.fetch(new Request(`http://localhost/api/${path}`, init))
      const text = await response.text()
      if (!response.ok || text.includes('event: error')) throw new Error(`${path}: ${text}`)
    })
  async function withHost(name, use) {
    const host = await time(name, () => createHost({ home, builtins: standard, env }))
    admin = createConsole(host)
    try {
      await use(host, (method, ...args) => time(`host.${method}`, () => host[method](...args)))
    } finally {
      await admin.close()
      await host.close()
    }
  }
  return { home, time, cli, route, withHost }
}

async function addons(count, { home, time, cli, route, withHost }) {
  fillHome(home, count)
  await withHost('createHost, first', () => {})
  await withHost('createHost', async (host, method) => {
    for (const name of ['list', 'commands', 'prepare', 'doctor']) await method(name)
    await method('call', 'a0', {})
    await method('reload', 'a0')
    await method('tenant', 'alice')
    await time('host.settings.set', () => host.settings.set('a0', 'word', 'more text '))
    await time('host.chat', () => host.chat('Well?', { model: MODEL, only: ['a0'] }).result())
    const pages = ['addons', 'commands', 'settings', 'settings/a0', 'runtime/status', 'views']
    for (const path of [...pages, 'tools', 'appearance', 'chat/setup']) await route(path)
    await route('commands/run', { addon: 'a0', name: 'a0' })
    await route('settings/a0', { word: 'some text ' }, 'PATCH')
    const more = range(20).map((index) => `b${index}`)
    for (const id of more) writeAddon(join(home, 'addons', 'plugins', id), id)
    await time('host.enable, 20 more', () => host.enable(more))
    await method('disable', 'b0')
    await method('install', writeAddon(`${home}-new`, 'new'), { enable: true })
    await method('uninstall', 'new')
  })
  for (const name of ['list', 'commands', 'config list', 'locale check']) await cli(name)
  await cli('call', 'a0')
  await cli('config set', 'a0', 'word', 'last text ')
  await cli('enable', 'b0', '--yes')
  await cli('install', `${home}-new`)
}

async function result(bytes, { home, cli, route, withHost }) {
  fillHome(home, 1)
  await withHost('createHost', async (_, method) => {
    await method('call', 'a0', { bytes })
    await route('commands/run', { addon: 'a0', name: 'a0', args: { bytes } })
  })
  await cli('call', 'a0', JSON.stringify({ bytes }))
  await cli('call --json', 'a0', JSON.stringify({ bytes }))
}

async function conversation(turns, { time, cli, route, withHost }) {
  const messages = range(turns).flatMap((turn) => [
    { role: 'user', content: `Question ${turn}?` },
    { role: 'assistant', content: 'An answer. '.repeat(40) },
  ])
  await withHost('createHost', async (host) => {
    await time('host.conversations.append, all', () => host.conversations.append('long', messages))
    await time('host.conversations.get', () => host.conversations.get('long'))
    await time('host.chat', () =>
      host.chat('And?', { model: MODEL, conversation: 'long' }).result(),
    )
    await route('chat/conversations')
    await route('chat/conversation?id=long')
  })
  await cli('chat', 'And?', '--model', MODEL, '--conversation', 'long')
}

async function locale(keys, { home, time, cli, route, withHost }) {
  mkdirSync(join(home, 'locale'), { recursive: true })
  for (const lang of ['en', 'de']) {
    const lines = range(keys).map((key) => `key.${key} = Text ${key} in ${lang} for {name}`)
    writeFileSync(join(home, 'locale', `locale.${lang}.ini`), ['[LOCALE]', ...lines].join('\n'))
  }
  await withHost('createHost', async (host) => {
    await host.settings.set('app', 'lang', 'de')
    await time('host.locale.trans', () => host.locale.trans('key.0', { name: 'Ada' }))
    await route('appearance')
    await route('appearance/texts')
  })
  await cli('locale show')
  await cli('locale check')
}

const INPUTS = [
  { run: addons, sizes: [1, Number(values.addons)], unit: 'add-ons' },
  { run: result, sizes: [10, 10_000_000], unit: 'bytes of result' },
  { run: conversation, sizes: [1, 2000], unit: 'turns' },
  { run: locale, sizes: [1, 20_000], unit: 'keys' },
].filter(({ run }) => positionals.length === 0 || positionals.includes(run.name))

const scratch = mkdtempSync(join(tmpdir(), 'addons-wide-'))
try {
  console.log('| Input | Work | Small, ms | Large, ms |\n| --- | --- | --- | --- |')
  for (const { run, sizes, unit } of INPUTS) {
    const [small, large] = [new Map(), new Map()]
    // The first pass pays for imports, and the second overwrites its times.
    await run(sizes[0], interfaces(join(scratch, `${run.name}-warm`), small))
    await run(sizes[0], interfaces(join(scratch, `${run.name}-small`), small))
    await run(sizes[1], interfaces(join(scratch, `${run.name}-large`), large))
    const input = `${sizes.map((size) => size.toLocaleString('en')).join(' and ')} ${unit}`
    for (const [work, ms] of small) {
      console.log(`| ${input} | \`${work}\` | ${ms.toFixed(1)} | ${large.get(work).toFixed(1)} |`)
    }
  }
} finally {
  model.close()
  rmSync(scratch, { recursive: true, force: true })
}
