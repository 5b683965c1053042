import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { addonKey, memoryStorage } from '@addons/host'
import { expect, test } from 'vitest'
import { tempDir, writeFiles } from '../../../test/support/files.js'
import { openHost, pluginDir } from './hosts.js'

const vault = (id = 'vault') =>
  pluginDir(
    { id },
    `const token = this.addOption('token', 'text', { secret: true })
    const note = this.addOption('note', 'text')
    this.addCmd('show', { run: () => ({ values: token.value + note.value, dir: this.dataDir }) })`,
  )

async function fill(tenant, id = 'vault') {
  await tenant.settings.update(id, { token: 'secret', note: 'plain' })
  await tenant.store.update(addonKey(id, 'tools'), () => ({ version: 1 }))
  return (await tenant.call(`${id}/show`)).dir
}

test.each([
  ['a home', () => ({ home: tempDir() })],
  ['no home', () => ({})],
  ['a storage', () => ({ storage: memoryStorage(), env: { ADDONS_SECRET_KEY: 'k'.repeat(32) } })],
])('a purge leaves nothing in any tenant, open or not, with %s', async (_, options) => {
  const host = await openHost(options())
  for (const id of ['vault', 'vault-2']) await host.install(vault(id), { enable: true })
  const [alice, bob, unrecorded] = await Promise.all(
    ['alice', 'bob', 'ж'.repeat(300)].map((name) => host.tenant(name)),
  )
  const dirs = [(await unrecorded.call('vault/show')).dir]
  for (const tenant of [host, alice, bob]) dirs.push(await fill(tenant))
  const vectors = join(dirs[2], '../../idx/.stores/vault')
  writeFiles(vectors, { index: 'text' })
  const returned = join(dirs[2], '../.returned/vault')
  writeFiles(returned, { 'speech.wav': 'sound' })
  const other = await fill(bob, 'vault-2')
  await bob.disable('vault')
  await Promise.all([bob.close(), unrecorded.close()])

  await host.uninstall('vault', { purge: true })
  expect([...dirs, vectors, returned, other].filter(existsSync)).toEqual([other])
  await expect(host.uninstall('vault', { purge: true })).rejects.toMatchObject({
    code: 'E_NOT_INSTALLED',
  })
  await host.install(vault(), { enable: true })
  const reopened = await host.tenant('bob')
  for (const tenant of [host, alice, reopened]) {
    expect((await tenant.call('vault/show')).values).toBe('')
    expect(await tenant.store.keys(addonKey('vault', ''))).toEqual([])
  }
  expect((await reopened.call('vault-2/show')).values).toBe('secretplain')
  expect(await reopened.store.keys(addonKey('vault-2', ''))).toHaveLength(1)
})

test("a tenant's damaged file fails a purge, which does the rest and can be run again", async () => {
  const home = tempDir()
  const host = await openHost({ home })
  await host.install(vault(), { enable: true })
  for (const name of ['alice', 'bob']) {
    const tenant = await host.tenant(name)
    await fill(tenant)
    await tenant.close()
  }
  const stored = (name) => host.tenant(name).then(({ store }) => store.get('secrets'))
  writeFiles(home, { 'tenants/alice/config.json': '{' })
  await expect(host.uninstall('vault', { purge: true })).rejects.toMatchObject({
    code: 'E_FILE_UNREADABLE',
  })
  expect((await stored('bob')).secrets).toEqual({})
  writeFiles(home, { 'tenants/alice/config.json': '{ "version": 1 }' })
  await host.uninstall('vault', { purge: true })
  expect((await stored('alice')).secrets).toEqual({})
})

test('a purge takes from the last good copies what was removed by hand', async () => {
  const home = tempDir()
  const host = await openHost({ home })
  await host.install(vault(), { enable: true })
  const alice = await host.tenant('alice')
  await fill(alice)
  await alice.close()
  const folder = join(home, 'tenants/alice')
  const files = ['config.json', 'secrets.json']
  const copies = () => files.map((name) => readFileSync(join(folder, '.last-good', name), 'utf8'))
  for (const name of files) writeFiles(folder, { [name]: '{ "version": 1 }' })
  for (const text of copies()) expect(text).toContain('vault')
  await host.uninstall('vault', { purge: true })
  expect(copies().join()).not.toContain('vault')
})
