import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { cpSync, mkdtempSync, readdirSync, renameSync, rmSync, utimesSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { fileURLToPath } from 'node:url'
import { build } from 'esbuild'
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest'
import { tempDir } from '../../../test/support/files.js'
import { resolvePaths } from '../src/home.js'
import { Conversations } from '../src/state/conversations.js'
import { Profile } from '../src/state/profile.js'
import { secretKey } from '../src/state/secret-key.js'
import { diskStorage } from '../src/storage/disk.js'
import { OPERATOR } from '../src/storage/storage.js'

const bundleDir = mkdtempSync(join(tmpdir(), 'addons-test-'))
const worker = join(bundleDir, 'worker.mjs')
const ten = Array.from({ length: 10 }, (_, i) => `key${i}`)

beforeAll(async () => {
  await build({
    entryPoints: [fileURLToPath(new URL('support/storage-worker.ts', import.meta.url))],
    outfile: worker,
    bundle: true,
    format: 'esm',
    platform: 'node',
    conditions: ['@addons/source'],
    mainFields: ['module', 'main'],
  })
})
afterAll(() => rmSync(bundleDir, { recursive: true }))

async function start(home: string, job: string, name = '') {
  const child = spawn(process.execPath, [worker, home, job, name], {
    stdio: ['pipe', 'pipe', 'inherit'],
  })
  onTestFinished(() => void child.kill('SIGKILL'))
  const exited = once(child, 'exit').then(([status]) => status)
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]()
  await lines.next()
  return { child, exited, lines }
}

async function together(home: string, job: string, names: string[]) {
  const workers = await Promise.all(names.map((name) => start(home, job, name)))
  for (const { child } of workers) child.stdin.write('go\n')
  expect(await Promise.all(workers.map(({ exited }) => exited))).toEqual(names.map(() => 0))
}

async function holder(home: string, job: string) {
  const { child, exited, lines } = await start(home, job)
  child.stdin.write('go\n')
  expect((await lines.next()).value).toBe('holding')
  return () => child.kill('SIGKILL') && exited
}

async function open(home: string) {
  const storage = diskStorage(await resolvePaths(home))
  onTestFinished(() => storage.close())
  const store = storage.tenant(OPERATOR)
  const profile = await Profile.open(store, { key: secretKey({ env: {}, home }) })
  return { storage, store, profile }
}

/** Rewrites fields of the one claim on the lease `job`: 0 is its system, 1 its pid. */
function editClaim(home: string, fields: Record<number, string>) {
  const folder = join(home, '.job.lease')
  const [name = ''] = readdirSync(folder)
  const edited = join(folder, Object.assign(name.split('.'), fields).join('.'))
  renameSync(join(folder, name), edited)
  return edited
}

test('F03: ten processes each set a setting at once, and all are kept', async () => {
  const home = join(tempDir(), 'new')
  await together(home, 'setting', ten)
  expect(Object.keys((await open(home)).profile.values('sample')).sort()).toEqual(ten)
  expect(readdirSync(home).sort()).toEqual(['.last-good', 'config.json'])
})

test('F03: ten processes set the first secrets at once, and agree on one key', async () => {
  const home = tempDir()
  await together(home, 'secret', ten)
  expect(Object.values((await open(home)).profile.values('sample')).sort()).toEqual(ten)
})

test('processes that change the registry at once do not interleave', async () => {
  const home = tempDir()
  await together(home, 'register', ten)
  const { storage } = await open(home)
  expect(Object.keys((await storage.shared.get('registry')) ?? {}).sort()).toEqual(ten)
  expect(readdirSync(join(home, 'addons'))).toEqual(['.registry.json'])
})

test('processes that append to one conversation lose and repeat nothing', async () => {
  const home = tempDir()
  await together(home, 'chat', ['a', 'b', 'c'])
  const talk = await new Conversations((await open(home)).store).get('talk')
  const texts = talk?.messages.map(({ content }) => String(content)) ?? []
  for (const name of ['a', 'b', 'c']) {
    const expected = Array.from({ length: 20 }, (_, turn) => `${name} ${turn}`)
    expect(texts.filter((text) => text.startsWith(name))).toEqual(expected)
  }
})

test('the lease of a killed process goes at once to exactly one taker', async () => {
  const home = tempDir()
  const kill = await holder(home, 'holdLease')
  const hosts = await Promise.all(ten.map(() => open(home)))
  const take = () => Promise.all(hosts.map(({ store }) => store.lease('job')))
  expect((await take()).filter(Boolean)).toHaveLength(0)
  await kill()
  expect((await take()).filter(Boolean)).toHaveLength(1)
})

test('a writer killed with the lock leaves the old record, and the next clears up', async () => {
  const home = tempDir()
  const { profile } = await open(home)
  await profile.setEnabled('old', true)
  await (await holder(home, 'holdRecord'))()
  await profile.setEnabled('new', true)
  expect(await profile.refresh()).toEqual([])
  expect(readdirSync(home).sort()).toEqual(['.last-good', 'config.json'])
})

test('a lock that was copied with the home does not hold the copy', async () => {
  const [home, copy] = [tempDir(), tempDir()]
  await holder(home, 'holdLease')
  cpSync(home, copy, { recursive: true })
  expect(await (await open(copy)).store.lease('job')).toBeDefined()
  expect(await (await open(home)).store.lease('job')).toBeUndefined()
})

test.skipIf(process.platform !== 'linux')('a reused pid does not keep a lease', async () => {
  const home = tempDir()
  await (await holder(home, 'holdLease'))()
  editClaim(home, { 1: String(process.pid) })
  expect(await (await open(home)).store.lease('job')).toBeDefined()
})

test('a holder on another machine keeps its lease until it falls silent', async () => {
  const home = tempDir()
  await (await holder(home, 'holdLease'))()
  const claim = editClaim(home, { 0: 'elsewhere' })
  const { store } = await open(home)
  expect(await store.lease('job')).toBeUndefined()
  const past = new Date(Date.now() - 60_000)
  utimesSync(claim, past, past)
  expect(await store.lease('job')).toBeDefined()
})

test('neither a watcher nor a lease keeps a process alive', async () => {
  await together(tempDir(), 'watch', ['one'])
})
