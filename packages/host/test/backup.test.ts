import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { gunzipSync } from 'node:zlib'
import { backupHome, restoreHome, useProfile } from '@addons/host'
import { expect, test } from 'vitest'
import { tempDir, writeFiles } from '../../../test/support/files.js'
import { secretKey } from '../src/state/secret-key.js'
import { openHost, pluginDir } from './hosts.js'

const how = { passphrase: 'a long passphrase', env: {} }
const newPath = (name) => join(tempDir(), name)
const vault = () =>
  pluginDir(
    {},
    `const token = this.addOption('token', 'text', { secret: true })
    this.addCmd('measure', { run: () => token.value.length })`,
  )

async function backupOf(home, options = {}) {
  const file = newPath('home.backup')
  return { file, ...(await backupHome(home, file, { ...how, ...options })) }
}

test("every profile's and tenant's secrets come back under the new home's key", async () => {
  const [home, restored, outside] = [tempDir(), newPath('new/home'), newPath('work')]
  const env = { ADDONS_SECRET_KEY: 'the old key' }
  const first = await openHost({ home, env })
  await first.install(vault(), { enable: true })
  await first.install(pluginDir({ id: 'draft' }, ''), { link: true })
  await first.settings.set('sample', 'token', 'x'.repeat(11))
  await (await first.tenant('ada')).settings.set('sample', 'token', 'x'.repeat(12))
  await first.catalogs.add('http://ada:password@127.0.0.1:9/addons.json')
  await useProfile(home, outside)
  const second = await openHost({ home, env })
  await second.enable('sample')
  await second.settings.set('sample', 'token', 'x'.repeat(13))

  await expect(backupOf(home)).rejects.toThrow('None of the secrets')
  const { file, ...summary } = await backupOf(home, { env })
  expect(summary).toMatchObject({ addons: ['sample'], linked: ['draft'], unreadable: [] })
  const other = { ADDONS_SECRET_KEY: 'a new key' }
  expect(await restoreHome(restored, file, { ...how, env: other })).toEqual(summary)
  expect(
    readdirSync(restored).filter((name) => /^(cache|secret\.key|\.restoring)$/.test(name)),
  ).toEqual([])
  const catalogs = (dir) => readFileSync(join(dir, '.shared/records/catalogs.json'), 'utf8')
  expect(catalogs(restored)).not.toBe(catalogs(home))

  const work = await openHost({ home: restored, env: other })
  expect(readFileSync(join(restored, 'path.cfg'), 'utf8')).toBe('profiles/work\n')
  expect(await work.call('measure')).toBe(13)
  await useProfile(restored, 'default')
  const usual = await openHost({ home: restored, env: other })
  expect(await usual.call('measure')).toBe(11)
  expect(await (await usual.tenant('ada')).call('measure')).toBe(12)
})

test.skipIf(process.platform === 'win32')(
  "modes and an add-on's links stay, and linked settings are copied",
  async () => {
    const dotfiles = tempDir({ 'config.json': '{"version":1}' })
    const home = tempDir({
      'data/a/.notes.lock/note': 'kept',
      'data/a/zeros': '\0'.repeat(2 ** 24),
    })
    writeFileSync(join(home, 'data/a/private'), '', { mode: 0o600 })
    mkdirSync(join(home, 'data/a/empty'))
    symlinkSync(join(dotfiles, 'config.json'), join(home, 'config.json'))
    symlinkSync(dotfiles, join(home, 'data/a/link'))
    const restored = tempDir()
    await restoreHome(restored, (await backupOf(home)).file, how)
    expect(readdirSync(join(restored, 'data/a')).sort()).toEqual([
      '.notes.lock',
      'empty',
      'link',
      'private',
      'zeros',
    ])
    expect(statSync(join(restored, 'data/a/private')).mode & 0o777).toBe(0o600)
    expect(readlinkSync(join(restored, 'data/a/link'))).toBe(dotfiles)
    writeFiles(dotfiles, { 'config.json': 'changed' })
    expect(readFileSync(join(restored, 'config.json'), 'utf8')).toBe('{"version":1}')
  },
)

test('files that change together during a backup are of one moment in it', async () => {
  const names = Array.from({ length: 100 }, (_, index) => `data/a/${index}`)
  const texts = (round) => Object.fromEntries(names.map((name) => [name, String(round)]))
  const home = tempDir(texts(0))
  const backup = backupOf(home)
  for (let round = 1; round <= 20; round++) writeFiles(home, texts(await sleep(10, round)))
  const restored = tempDir()
  await restoreHome(restored, (await backup).file, how)
  expect(new Set(names.map((name) => readFileSync(join(restored, name), 'utf8'))).size).toBe(1)
})

test('a wrong passphrase, a damaged file or a home in use changes nothing', async () => {
  const { file } = await backupOf(tempDir({ 'config.json': '{}' }))
  const bytes = readFileSync(file)
  const home = newPath('home')
  const flipped = (at) => bytes.map((byte, index) => (index === at ? byte ^ 1 : byte))
  for (const [content, why] of [
    [flipped(20), 'is damaged'],
    [flipped(100), 'is damaged'],
    [bytes.subarray(0, -1), 'cut short'],
    [bytes.subarray(0, 30), 'cut short'],
    ['', 'not a backup'],
    ['ADDONS-BACKUP 2\n', 'newer version'],
  ]) {
    const other = newPath('other')
    writeFileSync(other, content)
    await expect(restoreHome(home, other, how)).rejects.toThrow(why)
  }
  const wrong = restoreHome(home, file, { passphrase: 'another passphrase' })
  await expect(wrong).rejects.toMatchObject({ code: 'E_PASSPHRASE' })
  expect(existsSync(home)).toBe(false)

  const used = tempDir({ 'notes.txt': '' })
  await expect(restoreHome(used, file, how)).rejects.toMatchObject({ code: 'E_HOME_NOT_EMPTY' })
  expect(readdirSync(used)).toEqual(['notes.txt'])
})

test('no host opens a home during a restore, and one that fails leaves nothing', async () => {
  const source = await openHost({ home: tempDir() })
  await source.catalogs.add('http://ada:password@127.0.0.1:9/addons.json')
  const { file } = await backupOf(source.paths.home)
  const home = newPath('home')
  const keychain = { get: async () => null, set: () => openHost({ home }) }
  await expect(restoreHome(home, file, { ...how, keychain })).rejects.toMatchObject({
    code: 'E_BUSY',
  })
  expect(existsSync(home)).toBe(false)
})

test('the key of the secrets is in no file while they are restored', async () => {
  const source = await openHost({ home: tempDir() })
  await source.catalogs.add('http://ada:password@127.0.0.1:9/addons.json')
  const key = Buffer.from(await secretKey({ env: {}, home: source.paths.home })())
  const home = newPath('home')
  const seen = []
  async function set() {
    for (const entry of readdirSync(home, { recursive: true, withFileTypes: true })) {
      if (!entry.isFile()) continue
      const bytes = readFileSync(join(entry.parentPath, entry.name))
      seen.push(entry.name.endsWith('.tgz') ? gunzipSync(bytes) : bytes)
    }
    return true
  }
  const { file } = await backupOf(source.paths.home)
  await restoreHome(home, file, { ...how, keychain: { get: async () => 'the new key', set } })
  const all = Buffer.concat([...seen, readFileSync(file)])
  expect(all.includes('addons.json')).toBe(true)
  for (const spelling of [key, key.toString('base64'), key.toString('hex')])
    expect(all.includes(spelling)).toBe(false)
})

test('a backup needs a real passphrase, and replaces only another backup', async () => {
  const home = tempDir({ 'config.json': '{}' })
  await expect(backupOf(home, { passphrase: '' })).rejects.toMatchObject({ code: 'E_PASSPHRASE' })
  await expect(backupHome(home, join(home, 'a/b'), how)).rejects.toThrow('inside the home')
  const notes = join(tempDir({ notes: 'mine' }), 'notes')
  await expect(backupHome(home, notes, how)).rejects.toThrow('is not a backup')
  const { file } = await backupOf(home)
  const before = readFileSync(file)
  await backupHome(home, file, how)
  expect(readFileSync(file)).not.toEqual(before)
})
