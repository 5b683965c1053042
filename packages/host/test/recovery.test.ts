import { chmodSync, copyFileSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { tempDir, writeFiles } from '../../../test/support/files.js'
import { allText, openHost, pluginDir } from './hosts.js'

const BODY = `const city = this.addOption('city', 'text')
    const token = this.addOption('token', 'text', { secret: true })
    this.addCmd('read', { run: () => [city.value, token.value] })`

async function livedIn() {
  const home = tempDir()
  const host = await openHost({ home, start: false })
  await host.install(pluginDir({}, BODY), { enable: true })
  await host.settings.update('sample', { city: 'Łódź', token: 'tok-12345' })
  await host.close()
  return home
}

test.each(['config.json', 'secrets.json', 'addons/.registry.json'])(
  'the error for a damaged %s names a copy that loses nothing',
  async (name) => {
    const home = await livedIn()
    const file = join(home, name)
    const text = readFileSync(file, 'utf8')
    let copy = ''
    for (const damaged of ['', text.slice(0, 40), '[]', Buffer.from(`\uFEFF${text}`, 'utf16le')]) {
      writeFileSync(file, damaged)
      const { hint } = await openHost({ home }).catch((error) => error)
      copy = /copy (.+) over it/.exec(hint)[1]
    }
    copyFileSync(copy, file)
    const host = await openHost({ home })
    expect(await host.call('read')).toEqual(['Łódź', 'tok-12345'])
    expect(await host.doctor()).toEqual([])
  },
)

test('a copy that is damaged too is not offered', async () => {
  const home = writeFiles(await livedIn(), { 'config.json': '', '.last-good/config.json': '' })
  expect((await openHost({ home }).catch((error) => error)).hint).not.toContain('.last-good')
})

test('a purge leaves no secret in the copy, even if its file was deleted by hand', async () => {
  const home = await livedIn()
  const { token } = JSON.parse(readFileSync(join(home, 'secrets.json'), 'utf8')).secrets.sample
  rmSync(join(home, 'secrets.json'))
  await (await openHost({ home })).uninstall('sample', { purge: true })
  expect(allText(home)).not.toContain(token)
})

test("a purge deletes the secrets though one of the add-on's records is damaged", async () => {
  const home = writeFiles(await livedIn(), { 'records/addons/sample/goals.json': '{' })
  await expect(
    (await openHost({ home })).uninstall('sample', { purge: true }),
  ).rejects.toMatchObject({ code: 'E_FILE_UNREADABLE' })
  expect(readFileSync(join(home, 'secrets.json'), 'utf8')).not.toContain('token')
})

test('with the registry lost, doctor leads to the lock', async () => {
  const home = await livedIn()
  rmSync(join(home, 'addons/.registry.json'))
  const host = await openHost({ home })
  expect(await host.doctor()).toMatchObject([{ fixes: [{ action: 'sync' }] }])
  await host.sync()
  expect(await host.doctor()).toEqual([])
  expect(await host.call('read')).toEqual(['Łódź', 'tok-12345'])
})

test.skipIf(process.platform === 'win32')('a file that a group shares stays shared', async () => {
  const home = await livedIn()
  chmodSync(join(home, 'config.json'), 0o660)
  await (await openHost({ home })).settings.set('sample', 'city', 'Oslo')
  expect(statSync(join(home, 'config.json')).mode & 0o777).toBe(0o660)
})

test('a setting that is too large is refused, and the old value stays', async () => {
  const host = await openHost({ home: await livedIn() })
  const values = { city: 'x'.repeat(4_000_000) }
  const error = { code: 'E_TOO_LARGE' }
  expect(await host.settings.check('sample', values)).toMatchObject({ city: error })
  await expect(host.settings.update('sample', values)).rejects.toMatchObject(error)
  expect(await host.settings.get('sample', 'city')).toBe('Łódź')
})

test.each([true, false])(
  "a value that an update's manifest makes secret leaves both copies (enabled: %s)",
  async (enable) => {
    const home = tempDir()
    const host = await openHost({ home, start: false })
    const version = (secret) => pluginDir({ settings: [{ name: 'key', type: 'text', secret }] }, '')
    await host.install(version(false), { enable })
    await host.settings.set('sample', 'key', 'tok-12345')
    await host.close()
    const updating = await openHost({ home, start: false })
    await updating.install(version(true), { force: true })
    expect(allText(home)).not.toContain('tok-12345')
    expect(await updating.settings.get('sample', 'key')).toBe('tok-12345')
  },
)
