// What the sandbox costs: node bench/sandbox.js, after a build.
import { execFile } from 'node:child_process'
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { createHost } from '../packages/host/dist/index.js'

// It would slow bare Node, and not the sandbox, which is not given it.
delete process.env.NODE_EXTRA_CA_CERTS

const CALLS = 3000
const STARTS = 7
const SOURCE = `import { BasePlugin } from '@addons/plugin'
export default class extends BasePlugin {
  constructor() {
    super()
    this.addCmd('ping', { instruction: 'Answer.', effect: 'read', run: () => 'pong' })
  }
}`

async function median(times, work) {
  const taken = []
  for (let round = 0; round < times; round++) {
    const start = performance.now()
    await work()
    taken.push(performance.now() - start)
  }
  return taken.sort((one, other) => one - other)[times >> 1]
}

async function measure(folder, fields) {
  const dir = join(folder, 'addon')
  const manifest = {
    manifest_version: 1,
    id: 'bench',
    name: 'Bench',
    description: 'Answers a call.',
    author: 'Addons',
    contact: 'bench@example.com',
    version: '1.0.0',
    min_app_version: '3.0.0',
    type: 'plugin',
    entrypoint: 'index.ts:default',
    ...fields,
  }
  mkdirSync(dir, { recursive: true })
  writeFileSync(join(dir, 'manifest.json'), JSON.stringify(manifest))
  writeFileSync(join(dir, 'index.ts'), SOURCE)
  const host = await createHost({ home: join(folder, 'home') })
  try {
    await host.install(dir, { enable: true })
    const ping = () => host.call('ping')
    await median(CALLS, ping)
    const call = await median(CALLS, ping)
    return { call, start: await median(STARTS, () => host.reload('bench').then(ping)) }
  } finally {
    await host.close()
  }
}

const scratch = mkdtempSync(join(tmpdir(), 'addons-bench-'))
try {
  const local = await measure(join(scratch, 'local'), {})
  const sandboxed = await measure(join(scratch, 'sandboxed'), { permissions: {} })
  const bare = await median(STARTS, () => promisify(execFile)(process.execPath, ['-e', '0']))
  const row = (ms, goal) => ({ 'median ms': +ms.toFixed(3), 'goal ms': +goal.toFixed(3) })
  console.table({
    'a sandboxed call adds': row(sandboxed.call - local.call, 0.2),
    'a sandboxed start': row(sandboxed.start, 2 * bare + local.start),
  })
  console.log(
    `Bare Node starts in ${bare.toFixed(1)} ms; the add-on loads in ${local.start.toFixed(1)} ms.`,
  )
} finally {
  rmSync(scratch, { recursive: true, force: true })
}
