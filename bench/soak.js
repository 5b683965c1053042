// Calls, chats, reloads and updates together, on loopback. After `npm run build`:
//   node bench/soak.js [--seconds N]
// It fails if a result is lost or reaches another caller, and prints the heap after collection.
import { strict as assert } from 'node:assert'
import { once } from 'node:events'
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { json } from 'node:stream/consumers'
import { setTimeout as sleep } from 'node:timers/promises'
import { parseArgs } from 'node:util'
import { setFlagsFromString } from 'node:v8'
import { runInNewContext } from 'node:vm'
import { createHost } from '../packages/host/dist/index.js'
import { standard } from '../packages/standard/dist/index.js'

const SAMPLES = 10
const LOST_AFTER_MS = 30_000
const { values } = parseArgs({ options: { seconds: { type: 'string', default: '300' } } })
const seconds = Number(values.seconds)
assert(seconds > 0, '--seconds must be a number above 0')
setFlagsFromString('--expose-gc')
const collect = runInNewContext('gc')

/** A stand-in for a model: it calls `echo` with the user's words, then repeats the result. */
const model = createServer(async (request, response) => {
  const { role, content } = (await json(request)).messages.at(-1)
  const call = { name: 'echo', arguments: JSON.stringify({ token: content }) }
  const [delta, reason] =
    role === 'tool'
      ? [{ content }, 'stop']
      : [{ tool_calls: [{ index: 0, id: 'call', type: 'function', function: call }] }, 'tool_calls']
  const chunk = { choices: [{ index: 0, delta, finish_reason: reason }] }
  response.writeHead(200, { 'content-type': 'text/event-stream' })
  response.end(`data: ${JSON.stringify(chunk)}\n\ndata: [DONE]\n\n`)
}).listen(0, '127.0.0.1')
await once(model, 'listening')

const folder = mkdtempSync(join(tmpdir(), 'addons-soak-'))
const host = await createHost({
  home: join(folder, 'home'),
  builtins: standard,
  env: { OPENAI_BASE_URL: `http://127.0.0.1:${model.address().port}/v1`, OPENAI_API_KEY: 'unused' },
})
let release = 0

async function update() {
  const next = release + 1
  const dir = join(folder, 'echo')
  const manifest = {
    manifest_version: 1,
    id: 'echo',
    name: 'Echo',
    description: 'Repeats a token.',
    author: 'Addons',
    contact: 'addons@example.com',
    type: 'plugin',
    version: `1.0.${next}`,
    min_app_version: '3.0.0',
    entrypoint: 'index.ts:default',
  }
  const source = `import { BasePlugin } from '@addons/plugin'
export default class extends BasePlugin {
  constructor() {
    super()
    this.addCmd('echo', {
      instruction: 'Repeat a token.',
      effect: 'read',
      params: [{ name: 'token', type: 'str', required: true }],
      run: ({ token }) =>
        new Promise((resolve) => setTimeout(resolve, Math.random() * 20, token + '@${next}')),
    })
  }
}`
  mkdirSync(dir, { recursive: true })
  writeFileSync(join(dir, 'manifest.json'), JSON.stringify(manifest))
  writeFileSync(join(dir, 'index.ts'), source)
  await host.install(dir, { enable: true })
  release = next
}

/** The answer must be to this question, from no version older than the last finished update. */
async function ask(send) {
  const [token, oldest] = [crypto.randomUUID(), release]
  const [answered, version] = (await send(token)).split('@')
  assert.equal(answered, token)
  assert(Number(version) >= oldest, `release ${version} answered after ${oldest} was installed`)
}

const chat = async (token) => (await host.chat(token, { model: 'openai/soak' }).result()).text
const loads = [
  { name: 'calls', workers: 8, pause: 20, run: () => ask((token) => host.call('echo', { token })) },
  { name: 'chats', workers: 2, pause: 100, run: () => ask(chat) },
  { name: 'reloads', workers: 1, pause: 700, run: () => host.reload('echo') },
  { name: 'updates', workers: 1, pause: 2000, run: update },
]
const counts = { calls: 0, chats: 0, reloads: 0, updates: 0, failed: 0 }

async function work({ name, pause, run }, until) {
  while (performance.now() < until) {
    let timer
    const lost = new Promise((_, reject) => {
      timer = setTimeout(() => reject(new Error('no result came')), LOST_AFTER_MS)
    })
    try {
      await Promise.race([run(), lost])
      counts[name]++
    } catch (error) {
      if (++counts.failed <= 10) console.error(`${name}: ${error.message}`)
    }
    clearTimeout(timer)
    await sleep(pause)
  }
}

async function sample(start) {
  const row = (cells) => console.log(cells.map((cell) => String(cell).padStart(9)).join(''))
  row(['seconds', 'heap MB', 'RSS MB', ...Object.keys(counts)])
  for (let taken = 1; taken <= SAMPLES; taken++) {
    await sleep(Math.max(0, start + (taken * seconds * 1000) / SAMPLES - performance.now()))
    collect()
    const { heapUsed, rss } = process.memoryUsage()
    const sizes = [heapUsed, rss].map((bytes) => (bytes / 2 ** 20).toFixed(1))
    row([Math.round((performance.now() - start) / 1000), ...sizes, ...Object.values(counts)])
  }
}

try {
  await update()
  const start = performance.now()
  const workers = loads.flatMap((load) =>
    Array.from({ length: load.workers }, () => work(load, start + seconds * 1000)),
  )
  await Promise.all([...workers, sample(start)])
  console.log(counts.failed ? `${counts.failed} failed.` : 'No result was lost or crossed.')
  process.exitCode = counts.failed ? 1 : 0
} finally {
  await host.close()
  model.close().closeAllConnections()
  rmSync(folder, { recursive: true, force: true })
}
