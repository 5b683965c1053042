import { copyFileSync, cpSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { memoryStorage } from '@addons/host'
import { pack } from '@addons/host/pack'
import { describe, expect, test } from 'vitest'
import { zipOf } from '../../../test/support/archives.js'
import { root, tempDir, writeFiles } from '../../../test/support/files.js'
import { hasGit } from '../../../test/support/git-server.js'
import { hasSandbox, withoutBubblewrap } from '../../../test/support/sandbox.js'
import { eventually } from '../../../test/support/time.js'
import { openHost, stateOf } from './hosts.js'
import { catalogFile, entry } from './support/catalogs.js'
import { newHome, release, servedRepository } from './support/upkeep.js'

/** A version whose command `which` gives the id of the process that it runs in. */
const files = (version, fields = {}) => release(version, fields, 'const used = process.pid')
const isInHost = async (host) => (await host.call('which')) === process.pid

async function zip(version, { output = join(tempDir(), 'sample.zip'), fields = {} } = {}) {
  const made = join(tempDir(), 'made.zip')
  await pack(tempDir(files(version, fields)), { output: made })
  copyFileSync(made, output)
  return output
}

function editJson(file, edit) {
  const record = JSON.parse(readFileSync(file, 'utf8'))
  edit(record)
  writeFileSync(file, JSON.stringify(record))
}

/** A home as the released version left it, with an archive's add-on in it. */
async function earlierHome(source, enable = true) {
  const { home, host } = await newHome()
  await host.install(source, { enable, trust: true })
  await host.close()
  editJson(join(home, 'addons/.registry.json'), ({ items }) => delete items.sample.source_id)
  editJson(join(home, 'config.json'), (config) => delete config.grants)
  return home
}

test("a local folder has the host's rights, and other people's code would have none", async () => {
  const bundle = tempDir({ 'addons.bundle.yaml': 'id: kit\nplugins: []' })
  const member = `{ id: sample, source: ${JSON.stringify(await zip('1.0.0'))} }`
  writeFiles(bundle, { 'addons.bundle.yaml': `id: kit\nplugins: [${member}]` })
  const catalog = catalogFile(entry())
  writeFiles(join(catalog, '../sample'), files('1.0.0'))
  const installs = [
    (host) => host.install(tempDir(files('1.0.0'))),
    async (host) => host.install(await zip('1.0.0')),
    async (host) => host.upload({ name: 'a.zip', bytes: readFileSync(await zip('1.0.0')) }),
    (host) => host.install('sample', { catalog }),
    (host) => host.install(bundle),
  ]
  const rights = []
  for (const install of installs) {
    const { host } = await newHome()
    await install(host)
    rights.push(stateOf(host, 'sample').permissions)
  }
  expect(rights).toEqual([undefined, {}, {}, {}, {}])
})

test('a bundle in an archive cannot pass off a folder as local code', async () => {
  const member = `{ id: sample, source: "${pathToFileURL(tempDir(files('1.0.0')))}" }`
  const kit = zipOf([{ name: 'addons.bundle.yaml', text: `id: kit\nplugins: [${member}]` }])
  const { host } = await newHome()
  await expect(host.upload({ name: 'kit.zip', bytes: readFileSync(kit) })).rejects.toMatchObject({
    code: 'E_BUNDLE_INVALID',
    message: expect.stringContaining('from this machine'),
  })
})

test('trust in the place of a missing sandbox is for one source', async () => {
  withoutBubblewrap()
  const fields = { permissions: {} }
  const output = await zip('1.0.0', { fields })
  const { host } = await newHome()
  await host.install(output, { enable: true, trust: true })
  await host.install(await zip('2.0.0', { fields, output }))
  expect(await isInHost(host)).toBe(true)
  const other = await zip('3.0.0', { fields })
  await expect(host.install(other, { force: true })).rejects.toMatchObject({ code: 'E_NO_SANDBOX' })
  expect([stateOf(host, 'sample').version, await isInHost(host)]).toEqual(['2.0.0', true])
  await host.install(other, { force: true, trust: true })
  expect([stateOf(host, 'sample').version, await isInHost(host)]).toEqual(['3.0.0', true])
})

test('trust lasts through updates, a rollback and the switch, and ends with an uninstall', async () => {
  const { host } = await newHome()
  const output = await zip('1.0.0')
  await host.install(output, { trust: true })
  await host.enable('sample')
  await host.install(await zip('2.0.0', { output }))
  await host.install(await zip('3.0.0'), { trust: true, force: true })
  await host.rollback('sample')
  await host.disable('sample')
  await host.enable('sample')
  expect(await isInHost(host)).toBe(true)
  await host.uninstall('sample')
  expect(await host.install(output)).toMatchObject({ sandboxed: true })
})

test('the released home opens with the rights that each add-on had', async () => {
  const home = tempDir()
  cpSync(join(root, 'test/stored/homes/1'), home, { recursive: true })
  const host = await openHost({ home, start: false })
  const confined = host.list().filter(({ sandboxed }) => sandboxed)
  expect(host.list().filter(({ enabled }) => enabled)).toHaveLength(7)
  expect(confined).toMatchObject([{ id: 'boxed', permissions: { env: ['BOX'] } }])
})

test('what was enabled before the rule keeps its rights, through an update and the switch', async () => {
  const output = await zip('1.0.0')
  const updated = await openHost({ home: await earlierHome(output) })
  const switched = await openHost({ home: await earlierHome(output) })
  const neverEnabled = await openHost({ home: await earlierHome(output, false) })
  expect(await isInHost(updated)).toBe(true)
  await zip('2.0.0', { output })
  expect(await updated.update()).toMatchObject([{ status: 'updated' }])
  await switched.disable('sample')
  await switched.enable('sample')
  expect([await isInHost(updated), await isInHost(switched)]).toEqual([true, true])
  expect(stateOf(neverEnabled, 'sample').sandboxed).toBe(true)
})

describe.skipIf(!hasSandbox)('in a sandbox', () => {
  test.skipIf(!hasGit)('consent alone does not let code from git out, and trust does', async () => {
    const repository = await servedRepository()
    repository.commit(files('1.1.0'))
    const first = await newHome()
    await first.host.install(repository.url, { enable: true, consent: () => true })
    expect(await isInHost(first.host)).toBe(false)
    const user = await first.host.tenant('ada')
    expect(await isInHost(user)).toBe(false)
    await first.host.enable('sample', { trust: true })
    expect([await isInHost(first.host), await isInHost(user)]).toEqual([true, true])

    const { host } = await newHome({ from: first.home })
    await host.sync()
    expect(stateOf(host, 'sample').sandboxed).toBe(true)
  })

  test('code from another source inherits no rights, on any machine', async () => {
    const storage = memoryStorage()
    const env = { ADDONS_SECRET_KEY: 'a key that all the machines share, and long enough' }
    const one = await openHost({ storage, env, home: tempDir() })
    const two = await openHost({ storage, env, home: tempDir() })
    await one.install(await zip('1.0.0'), { enable: true, trust: true })
    await eventually(async () => expect(await isInHost(two)).toBe(true))
    await one.install(await zip('2.0.0'), { force: true })
    await eventually(() => expect(stateOf(two, 'sample').version).toBe('2.0.0'))
    for (const host of [one, two]) expect(stateOf(host, 'sample').sandboxed).toBe(true)
    // A host that follows a change of rights stops the add-on before it starts it again.
    for (const host of [one, two])
      await eventually(async () => expect(await isInHost(host)).toBe(false))

    const earlier = await openHost({ home: await earlierHome(await zip('1.0.0')) })
    await earlier.install(await zip('2.0.0'), { force: true })
    expect(await isInHost(earlier)).toBe(false)
  })
})
