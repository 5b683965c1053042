import { join } from 'node:path'
import { diskStorage, importHome, memoryStorage, resolvePaths } from '@addons/host'
import { expect, test, vi } from 'vitest'
import { serve } from '../../../test/support/archives.js'
import { tempDir } from '../../../test/support/files.js'
import { eventually } from '../../../test/support/time.js'
import { allText, namesIn, openHost, pluginDir, stateOf } from './hosts.js'

const env = { ADDONS_SECRET_KEY: 'a key that all the machines share, and long enough' }
const release = (version) =>
  pluginDir(
    { version },
    `const token = this.addOption('token', 'text', { secret: true, value: '' })
    this.addCmd('show', { instruction: 'Show.', run: () => '${version}' + token.value })`,
  )
const shows = (host, text) => eventually(async () => expect(await host.call('show')).toBe(text))
const machine = (storage, options = {}) => openHost({ storage, env, home: tempDir(), ...options })

test('an install, update, rollback and uninstall on any machine reach the others', async () => {
  const storage = memoryStorage()
  const [one, two] = [await machine(storage), await machine(storage, { home: undefined })]
  await one.install(release('1.0.0'), { enable: true })
  await shows(two, '1.0.0')
  await two.install(release('2.0.0'), { force: true })
  await shows(one, '2.0.0')

  const late = await machine(storage)
  expect(await late.call('show')).toBe('2.0.0')
  await late.rollback('sample')
  await one.settings.set('sample', 'token', '-secret')
  for (const host of [one, two, late]) await shows(host, '1.0.0-secret')

  await two.uninstall('sample')
  for (const host of [one, late]) await eventually(() => expect(host.list()).toEqual([]))
  expect(await storage.shared.blobKeys('')).toEqual([])
  await one.install(release('3.0.0'), { force: true })
  await eventually(() => expect(stateOf(late, 'sample')).toMatchObject({ enabled: false }))
})

test('installs at once on two machines both land, and a link stays local', async () => {
  const storage = memoryStorage()
  const [one, two] = [await machine(storage), await machine(storage)]
  await Promise.all([one, two].map((host, at) => host.install(pluginDir({ id: `a${at}` }, ''))))
  await one.install(release('1.0.0'), { link: true, enable: true })
  expect(await one.call('show')).toBe('1.0.0')
  expect((await machine(storage)).list().map(({ id }) => id)).toEqual(['a0', 'a1'])
})

test('stored files that are not the pinned ones never run, and a forced install mends them', async () => {
  const storage = memoryStorage()
  const one = await machine(storage)
  await one.install(release('1.0.0'))
  const [old] = await storage.shared.blobKeys('')
  const second = release('2.0.0')
  await one.install(second, { enable: true, force: true })
  const current = (await storage.shared.blobKeys('')).find((key) => key !== old)
  await storage.shared.putBlob(current, await storage.shared.getBlob(old))

  const two = await machine(storage)
  expect(namesIn(two)).toEqual([])
  expect(stateOf(two, 'sample').error).not.toBeNull()
  expect(two.logs[0].message).toContain('damaged')
  await one.install(second, { force: true })
  await shows(two, '2.0.0')
})

test('a shared secret needs the shared key', async () => {
  const host = await machine(memoryStorage(), { env: {} })
  await host.install(release('1.0.0'), { enable: true })
  await expect(host.settings.set('sample', 'token', 'x')).rejects.toMatchObject({
    hint: expect.stringContaining('ADDONS_SECRET_KEY'),
  })
})

test('a home is imported whole, again after a failure, and never over anything', async () => {
  const home = tempDir()
  const before = await openHost({ home })
  await before.install(release('1.0.0'), { enable: true })
  await before.install(release('2.0.0'), { force: true })
  await before.install(pluginDir({ id: 'linked' }, ''), { link: true })
  await before.settings.set('sample', 'token', '-operator')
  await (await before.tenant('ada')).settings.set('sample', 'token', '-ada')
  await before.conversations.append('talk', [{ role: 'user', content: 'Hello' }])
  await before.close()
  const text = allText(home)

  const storage = memoryStorage()
  await expect(importHome(home, storage, { env: {} })).rejects.toThrow('no key')
  vi.spyOn(storage.shared, 'putBlob').mockRejectedValueOnce(new Error('cut off'))
  await expect(importHome(home, storage, { env })).rejects.toThrow('cut off')
  expect(await importHome(home, storage, { env })).toMatchObject({
    addons: ['sample'],
    tenants: ['ada'],
    left: ['linked'],
    unreadable: [],
  })
  expect(allText(home)).toBe(text)

  const after = await machine(storage)
  expect(await after.call('show')).toBe('2.0.0-operator')
  expect(await (await after.tenant('ada')).call('show')).toBe('2.0.0-ada')
  expect((await after.conversations.get('talk')).messages).toHaveLength(1)
  await after.rollback('sample')
  await expect(importHome(home, storage, { env })).rejects.toThrow('already holds')
  expect(await after.call('show')).toBe('1.0.0-operator')

  // The home may serve as a machine's too, and keeps its own add-ons.
  const own = allText(join(home, 'addons'))
  await (await machine(storage, { home })).uninstall('sample')
  expect(allText(join(home, 'addons'))).toBe(own)
})

test("a catalog's credentials are imported, and are stored only under the shared key", async () => {
  const origin = await serve((request, response) =>
    response.writeHead(request.headers.authorization ? 200 : 401).end('{ "addons": [] }'),
  )
  const address = `${origin.replace('//', '//ada:sesame@')}/addons.json`
  const [home, storage] = [tempDir(), memoryStorage()]
  await (await openHost({ home })).catalogs.add(address)
  const keyless = await openHost({ storage, home: tempDir() })
  await expect(keyless.catalogs.add(address)).rejects.toMatchObject({
    hint: expect.stringContaining('ADDONS_SECRET_KEY'),
  })
  for (const _run of [1, 2]) await importHome(home, storage, { env })
  const { catalogs } = await machine(storage)
  expect(await catalogs.list()).toHaveLength(1)
  expect((await catalogs.search()).problems).toEqual([])
})

test("a storage that says it is the host's home has its add-ons used in place, and no other", async () => {
  const home = tempDir()
  await (await openHost({ home })).install(release('1.0.0'))
  const storage = diskStorage(await resolvePaths(home))
  expect((await openHost({ home, storage })).list()).toMatchObject([{ id: 'sample' }])
  expect((await machine(storage)).list()).toEqual([])
})
