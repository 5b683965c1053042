import * as fs from 'node:fs'
import { join } from 'node:path'
import { digest, writePin } from '@addons/core/internal/integrity'
import { describe, expect, it } from 'vitest'
import { hasArchivers, infoZip, serve } from '../../../test/support/archives.js'
import { addonDir, manifest, tempDir, writeFiles } from '../../../test/support/files.js'
import { gitEnv, gitRepository, gitServer, hasGit } from '../../../test/support/git-server.js'
import { marks, openHost, pluginDir, pluginSource, stateOf } from './hosts.js'
import { catalogFile, entry } from './support/catalogs.js'
import { leftovers, registryOf } from './support/install.js'

const body = (version) => `const city = this.addOption('city', 'text')
  this.addCmd('say', { run: () => '${version} ' + city.value })`
const release = (version, fields = {}, parts = {}) =>
  pluginDir({ version, ...fields }, body(version), parts)
const files = (id, version, folder = '', parts = {}) => ({
  [`${folder}manifest.json`]: JSON.stringify(manifest({ id, version })),
  [`${folder}index.ts`]: pluginSource(body(version), parts),
})
const failsToStart = { members: `start() { throw new Error('no start') }` }
const refused = (attempt, code) => expect(attempt).rejects.toMatchObject({ code })
const versions = (host) => host.list().map(({ id, version }) => `${id}@${version}`)

async function running(options = {}) {
  const home = tempDir()
  const host = await openHost({ home, ...options })
  await host.install(release('1.0.0'), { enable: true })
  await host.settings.set('sample', 'city', 'Oslo')
  return { home, host }
}

async function zipUrl(dir) {
  const bytes = fs.readFileSync(infoZip(dir))
  return `${await serve((_request, response) => response.end(bytes))}/addon.zip`
}

describe.skipIf(!hasArchivers || !hasGit)('sources', () => {
  it('records the commit that it fetched, and no password', async () => {
    const repository = gitRepository(files('sample', '1.0.0', 'inner/'))
    const { url } = await gitServer(repository, { login: 'ada:hunter2' })
    const home = tempDir()
    const host = await openHost({ home, env: gitEnv() })
    await host.install(url.replace('//', '//ada:hunter2@'), { path: 'inner', ref: 'main' })
    const origin = { kind: 'git', url, path: 'inner', ref: 'main', commit: repository.first }
    expect(registryOf(home).items.sample.origin).toEqual(origin)
    expect(leftovers(home)).toEqual([])
  })

  it('gives the secrets of an add-on to another source only with consent or force', async () => {
    const { host } = await running()
    const url = await zipUrl(release('2.0.0'))
    await refused(host.install(url), 'E_CONSENT_REQUIRED')
    await refused(host.install(url, { consent: () => false }), 'E_DECLINED')
    expect(await host.call('say')).toBe('1.0.0 Oslo')
    const asked = []
    await host.install(url, { trust: true, consent: (request) => asked.push(request) > 0 })
    expect(asked).toMatchObject([
      { action: 'replace', source: url, digest: stateOf(host, 'sample').pin },
    ])
    await refused(host.install(release('3.0.0')), 'E_CONSENT_REQUIRED')
    await host.install(release('3.0.0'), { force: true })
    expect(await host.call('say')).toBe('3.0.0 Oslo')
  })

  it('installs a catalog entry only if it is all that the catalog says', async () => {
    const dir = release('1.0.0')
    const sha256 = await digest(dir)
    const unpinned = await zipUrl(dir)
    await writePin(dir, sha256)
    const url = await zipUrl(dir)
    const home = tempDir()
    const install = async (fields, id = 'sample') => {
      const location = catalogFile(
        entry({ id, path: undefined, url, sha256, trusted: true, ...fields }),
      )
      return (await openHost({ home, catalogs: [{ location, trusted: true }] })).install(id)
    }
    await refused(install({}, 'other'), 'E_SOURCE_MISMATCH')
    await refused(install({ type: 'tool' }), 'E_SOURCE_MISMATCH')
    await refused(install({ version: '1.0.1' }), 'E_SOURCE_MISMATCH')
    await refused(install({ sha256: 'a'.repeat(64) }), 'E_PIN_MISMATCH')
    await refused(install({ url: unpinned }), 'E_PIN_MISMATCH')
    expect(fs.readdirSync(join(home, 'addons'))).toEqual([])
    expect(await install({})).toMatchObject({ trusted: true, pin: sha256 })
  })

  it('finds the members of a downloaded bundle again, and lets it name no local folder', async () => {
    const yaml = (member) => ({ 'addons.bundle.yaml': `id: kit\nplugins: [${member}]` })
    const url = await zipUrl(
      tempDir({ ...yaml('{ id: one, path: one }'), ...files('one', '1.0.0', 'one/') }),
    )
    const [home, other] = [tempDir(), tempDir()]
    const host = await openHost({ home })
    await host.install(url)
    fs.copyFileSync(join(home, 'addons.lock'), join(other, 'addons.lock'))
    expect(await (await openHost({ home: other })).sync()).toMatchObject([{ status: 'installed' }])
    const local = JSON.stringify({ id: 'sample', url: release('1.0.0') })
    await refused(host.install(await zipUrl(tempDir(yaml(local)))), 'E_BUNDLE_INVALID')
  })
})

describe('cancelling', () => {
  it.each(['fetch', 'stage', 'verify', 'commit'])('at %s changes nothing', async (fatal) => {
    const { home, host } = await running()
    const controller = new AbortController()
    const onProgress = ({ step }) => step === fatal && controller.abort()
    await refused(
      host.install(release('2.0.0'), { signal: controller.signal, onProgress }),
      'E_CANCELLED',
    )
    expect([await host.call('say'), leftovers(home)]).toEqual(['1.0.0 Oslo', []])
  })

  it('close ends a download, and waits until it has been cleared away', async () => {
    const home = tempDir()
    const host = await openHost({ home })
    let arrived
    const reached = new Promise((resolve) => (arrived = resolve))
    const installing = refused(host.install(`${await serve(arrived)}/addon.zip`), 'E_HOST_CLOSED')
    await reached
    await host.close()
    expect(leftovers(home)).toEqual([])
    await installing
  })
})

describe('a bundle', () => {
  const kit = (rest = '', more = {}) =>
    tempDir({
      'addons.bundle.yaml': `id: kit\nplugins: [{ id: one, path: one }, { id: sample, path: sample }]\n${rest}`,
      ...files('one', '1.0.0', 'one/'),
      ...files('sample', '2.0.0', 'sample/'),
      ...more,
    })

  it("enables and configures as it says, below the operator's values, and can be repeated", async () => {
    const { home, host } = await running()
    const dir = kit('config: { one: { city: Rome }, sample: { city: Rome } }')
    expect(await host.install(dir)).toMatchObject({
      id: 'kit',
      members: [
        { id: 'one', enabled: false },
        { id: 'sample', enabled: true, previousVersion: '1.0.0' },
      ],
    })
    const { items } = registryOf(home)
    expect(items.one.provenance).toEqual({ bundle: 'kit' })
    await host.install(dir, { enable: true })
    expect(registryOf(home).items).toEqual(items)
    expect([await host.call('one/say'), await host.call('sample/say')]).toEqual([
      '1.0.0 Rome',
      '2.0.0 Oslo',
    ])

    const { members } = await (await openHost()).install(kit('enabled: [one]'), { enable: true })
    expect(members.map(({ enabled }) => enabled)).toEqual([true, false])
  })

  it('starts its members together, with its settings, before it is installed', async () => {
    const member = (id, start) => ({
      [`${id}/manifest.json`]: JSON.stringify(manifest({ id })),
      [`${id}/index.ts`]: pluginSource(
        `this.city = this.addOption('city', 'text'); this.addCmd('${id}', { run: () => this.city.value })`,
        { members: `async start() { ${start} }` },
      ),
    })
    const dir = tempDir({
      'addons.bundle.yaml':
        'id: kit\nplugins: [{ id: a, path: a }, { id: b, path: b }]\nconfig: { b: { city: Rome } }',
      ...member('a', `if ((await this.host.call('b')) !== 'Rome') throw new Error('no city')`),
      ...member('b', ''),
    })
    const host = await openHost({ home: tempDir() })
    await host.install(dir, { enable: true })
    expect(host.list().map(({ state }) => state)).toEqual(['active', 'active'])
  })

  it.each([
    ['is another add-on', '', files('wrong', '2.0.0', 'sample/'), /should have the id/],
    ['does not compile', '', { 'sample/index.ts': 'export default class {' }, /index\.ts/],
    ['does not start', '', files('sample', '2.0.0', 'sample/', failsToStart), /no start/],
    ['has no such option', 'config: { sample: { town: Rome } }', {}, /town/],
  ])('installs nothing if a member %s', async (_what, rest, more, message) => {
    const { home, host } = await running()
    await expect(host.install(kit(rest, more), { enable: true })).rejects.toThrow(message)
    expect(versions(await openHost({ home }))).toEqual(['sample@1.0.0'])
    expect(await host.call('sample/say')).toBe('1.0.0 Oslo')
  })
})

describe('rollback', () => {
  it('swaps the two versions, with settings kept, and needs no source', async () => {
    const { home, host } = await running()
    await refused(host.rollback('sample'), 'E_NO_ROLLBACK')
    const source = release('2.0.0')
    await host.install(source)
    fs.rmSync(join(source, 'index.ts'))
    expect(await host.rollback('sample')).toMatchObject({
      version: '1.0.0',
      previousVersion: '2.0.0',
    })
    expect(await host.call('say')).toBe('1.0.0 Oslo')
    await host.rollback('sample')
    expect(await (await openHost({ home })).call('say')).toBe('2.0.0 Oslo')
  })

  it('goes back to a link, and to a hand-copied folder', async () => {
    const home = tempDir()
    writeFiles(join(home, 'addons/plugins/sample'), files('sample', '1.0.0'))
    const host = await openHost({ home })
    await host.install(release('2.0.0'), { link: true, enable: true })
    await host.rollback('sample')
    expect(await host.call('say')).toBe('1.0.0 ')
    expect(await host.rollback('sample')).toMatchObject({ origin: 'linked', version: '2.0.0' })
  })

  it('refuses a kept version that has changed, or that cannot load', async () => {
    const home = tempDir()
    const host = await openHost({ home })
    await host.install(addonDir({}, { 'index.ts': 'export default class {' }))
    await host.install(release('2.0.0'), { enable: true })
    await refused(host.rollback('sample'), 'E_COMPILE_FAILED')
    writeFiles(join(home, 'addons/.previous/sample'), files('sample', '1.0.0'))
    await refused(host.rollback('sample'), 'E_PIN_MISMATCH')
    expect(await host.call('say')).toBe('2.0.0 ')
  })

  it('F24: happens by itself when an update does not start', async () => {
    const { home, host } = await running()
    await expect(host.install(release('2.0.0', {}, failsToStart))).rejects.toThrow('no start')
    for (const each of [host, await openHost({ home })]) {
      expect(await each.call('say')).toBe('1.0.0 Oslo')
    }
  })
})

it("does not let one profile's old flag enable other code under the same id", async () => {
  const home = tempDir()
  const profile = (name) => openHost({ home: writeFiles(home, { 'path.cfg': name }) })
  await (await profile('work')).install(release('1.0.0'), { enable: true })
  const other = await profile('play')
  await other.install(release('2.0.0'))
  expect(stateOf(await profile('work'), 'sample').enabled).toBe(true)

  const mark = marks(tempDir())
  await other.uninstall('sample')
  await other.install(pluginDir({}, '', { top: mark.leave('ran'), members: 'start() {}' }))
  const work = await profile('work')
  expect([stateOf(work, 'sample').enabled, mark.read()]).toEqual([false, []])
  await work.enable('sample')
  expect(stateOf(await profile('work'), 'sample').enabled).toBe(true)
})

it('leaves a damaged lock alone, says so, and catches up once it is mended', async () => {
  const { home, host } = await running()
  const lock = join(home, 'addons.lock')
  const sound = fs.readFileSync(lock)
  fs.writeFileSync(lock, '<<<<<<< HEAD')
  await host.install(release('2.0.0'))
  expect(fs.readFileSync(lock, 'utf8')).toBe('<<<<<<< HEAD')
  expect(host.logs).toMatchObject([
    { level: 'warn', message: expect.stringContaining('addons.lock') },
  ])
  fs.writeFileSync(lock, sound)
  await openHost({ home })
  expect(JSON.parse(fs.readFileSync(lock, 'utf8')).addons.sample.version).toBe('2.0.0')
})
