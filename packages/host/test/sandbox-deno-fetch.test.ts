import { createHash } from 'node:crypto'
import { once } from 'node:events'
import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { dirname, join } from 'node:path'
import { create } from 'tar'
import { beforeEach, expect, onTestFinished, test, vi } from 'vitest'
import { tempDir } from '../../../test/support/files.js'
import { canTest, deno, withoutBubblewrap } from '../../../test/support/sandbox.js'
import { DENO_PACKAGE, DENO_VERSION } from '../src/sandbox/deno-program.js'
import { openHost, pluginDir } from './hosts.js'

const RUNTIME = "this.addCmd('runtime', { run: () => process.versions.deno ?? 'node' })"
const published = join(dirname(deno), '../deno.tgz')
const { PATH } = process.env

beforeEach(() => withoutBubblewrap())

/** A host whose npm registry serves `tarball` as Deno, with an add-on that needs a sandbox. */
async function setUp(tarball = Buffer.alloc(0), permissions = {}) {
  const requests = []
  const server = createServer((request, response) => {
    requests.push(request.url)
    if (request.url.endsWith('.tgz')) return response.end(tarball)
    const integrity = `sha512-${createHash('sha512').update(tarball).digest('base64')}`
    const dist = { tarball: `${npmRegistry}/deno.tgz`, integrity }
    const { name } = DENO_PACKAGE
    const versions = { [DENO_VERSION]: { name, version: DENO_VERSION, dist } }
    response.end(JSON.stringify({ name, versions, 'dist-tags': { latest: DENO_VERSION } }))
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => void server.close())
  const npmRegistry = `http://127.0.0.1:${server.address().port}`
  const home = tempDir()
  const host = await openHost({ home, endpoints: { npmRegistry }, env: { PATH, HOME: tempDir() } })
  await host.install(pluginDir({ permissions }, RUNTIME))
  return { host, home, requests }
}

test.skipIf(!existsSync(published))('Deno is fetched once, with consent and progress', async () => {
  const tarball = readFileSync(published)
  const { host, home, requests } = await setUp(tarball)
  const [asked, steps] = [[], []]
  const consent = ({ action }) => asked.push(action) > 0
  await host.enable('sample', { consent, onProgress: (step) => steps.push(step) })
  expect(asked).toEqual(['sandbox', 'enable'])
  expect(steps.at(-1)).toMatchObject({ step: 'fetch', addon: 'Deno', done: tarball.length })
  requests.length = 0
  expect(await (await openHost({ home })).call('runtime')).toBe(DENO_VERSION)
  expect(requests).toEqual([])
})

test('a Deno with another digest is refused, and nothing of it is kept', async () => {
  const cwd = tempDir({
    'package/package.json': JSON.stringify({ name: DENO_PACKAGE.name, version: DENO_VERSION }),
    [`package/${DENO_PACKAGE.file}`]: 'another program',
  })
  const { host, home } = await setUp(await create({ cwd, gzip: true }, ['package']).concat())
  const enabling = host.enable('sample', { consent: () => true })
  await expect(enabling).rejects.toMatchObject({ code: 'E_PIN_MISMATCH' })
  const kept = readdirSync(home, { recursive: true }).filter((path) => /deno-.*[\\/]/.test(path))
  expect(kept).toEqual([])
})

test('nothing is fetched with nobody to ask, or after a no', async () => {
  const { host, requests } = await setUp()
  await expect(host.enable('sample')).rejects.toMatchObject({
    code: 'E_NO_SANDBOX',
    hint: expect.stringContaining(`deno@${DENO_VERSION}`),
    fixes: [{ action: 'enable' }, { action: 'trust' }],
  })
  const declining = host.enable('sample', { consent: () => false })
  await expect(declining).rejects.toMatchObject({ code: 'E_DECLINED' })
  expect(requests).toEqual([])
})

test('an add-on that runs programs needs trust, and no Deno is fetched for it', async () => {
  const { host, requests } = await setUp(undefined, { run: ['git'] })
  await expect(host.enable('sample', { consent: () => true })).rejects.toMatchObject({
    code: 'E_NO_SANDBOX',
    fixes: [{ action: 'trust' }],
  })
  await host.enable('sample', { trust: true })
  expect([await host.call('runtime'), requests]).toEqual(['node', []])
})

test.skipIf(!canTest.deno)('ADDONS_SANDBOX chooses the sandbox', async () => {
  const { host } = await setUp()
  vi.stubEnv('ADDONS_DENO', deno)
  for (const forced of ['bubblewrap', 'docker']) {
    vi.stubEnv('ADDONS_SANDBOX', forced)
    await expect(host.enable('sample')).rejects.toMatchObject({ code: 'E_NO_SANDBOX' })
  }
  vi.stubEnv('PATH', PATH)
  vi.stubEnv('ADDONS_SANDBOX', 'deno')
  await host.enable('sample')
  expect(await host.call('runtime')).toBe(DENO_VERSION)
})
