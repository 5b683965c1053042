import { readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { createHost } from '@addons/host'
import { expect, it, vi } from 'vitest'
import { addonDir, tempDir } from '../../../test/support/files.js'
import { allText, openHost, pluginDir, pluginSource, stateOf } from './hosts.js'

const READ =
  "this.addCmd('read', { run: () => Object.fromEntries(Object.values(this.options).filter((o) => o.type !== 'cmd').map((o) => [o.name, o.value])) })"
const version = (version, options) => pluginDir({ version }, `${options}; ${READ}`)
const BOTH =
  "this.addOption('city', 'text'); this.addOption('token', 'text', { secret: true, env: 'SAMPLE_TOKEN' })"

async function hostWith(options, hostOptions = {}) {
  const home = tempDir()
  const host = await openHost({ home, ...hostOptions })
  await host.install(version('1.0.0', options), { enable: true })
  return { home, host }
}

it('F01: keeps a setting and a secret through an update, the secret in no file as text', async () => {
  const { home, host } = await hostWith(BOTH)
  await host.settings.update('sample', { city: 'Łódź', token: 'tok-12345' })
  await host.install(version('1.1.0', BOTH), { consent: () => true })
  expect(await (await openHost({ home })).call('read')).toEqual({
    city: 'Łódź',
    token: 'tok-12345',
  })
  expect(allText(home)).not.toContain('tok-12345')
  expect(JSON.stringify([host.list(), await host.settings.list('sample')])).not.toContain(
    'tok-12345',
  )
})

it('F02: names the place of a fault in the settings file, and leaves the file alone', async () => {
  const { home, host } = await hostWith(BOTH)
  const broken = '{\n  "settings": { "sample": { "city": "Oslo", } }\n}'
  writeFileSync(join(home, 'config.json'), broken)
  const error = {
    code: 'E_FILE_UNREADABLE',
    message: expect.stringMatching(/config\.json.*line 2, column 45/),
  }
  await expect(createHost({ home })).rejects.toMatchObject(error)
  await expect(host.settings.set('sample', 'city', 'Rome')).rejects.toMatchObject(error)
  expect(readFileSync(join(home, 'config.json'), 'utf8')).toBe(broken)
})

it('F03: keeps what another host wrote', async () => {
  const { home, host: earlier } = await hostWith(
    "this.addOption('a', 'text'); this.addOption('b', 'text')",
  )
  await (await openHost({ home })).settings.set('sample', 'a', 'A')
  await earlier.settings.set('sample', 'b', 'B')
  expect(await (await openHost({ home })).call('read')).toEqual({ a: 'A', b: 'B' })
})

it('F34: writes a secret from the environment nowhere, even one that code takes as its default', async () => {
  vi.stubEnv('SAMPLE_DIRECT', 'direct-98765')
  const options = `${BOTH}; this.addOption('direct', 'text', { secret: true, required: true, value: process.env.SAMPLE_DIRECT })`
  const env = { SAMPLE_TOKEN: 'env-12345' }
  const { home, host } = await hostWith(options, { env })
  await host.settings.set('sample', 'city', 'Oslo')
  await host.close()
  expect(await (await openHost({ home, env })).call('read')).toEqual({
    city: 'Oslo',
    token: 'env-12345',
    direct: 'direct-98765',
  })
  expect(allText(home)).not.toMatch(/env-12345|direct-98765/)
  vi.unstubAllEnvs()
})

it('keeps a value that a version stops declaring, and stores no default', async () => {
  const { home, host } = await hostWith(
    "this.addOption('old', 'text'); this.addOption('size', 'int', { value: 1 })",
  )
  await host.settings.set('sample', 'old', 'mine')
  await host.install(version('2.0.0', "this.addOption('size', 'int', { value: 2 })"))
  expect(await host.call('read')).toEqual({ size: 2 })
  expect((await host.settings.list('sample')).at(-1)).toMatchObject({
    name: 'old',
    value: 'mine',
    declared: false,
  })
  await host.install(version('3.0.0', "this.addOption('new', 'text', { renamed_from: 'old' })"))
  expect(await (await openHost({ home })).call('read')).toEqual({ new: 'mine' })
  await host.settings.unset('sample', 'new')
  expect(await host.call('read')).toEqual({ new: '' })
})

it("stores only a command's switch, so a new version's wording counts", async () => {
  const host = await openHost()
  const worded = (number, text) =>
    pluginDir(
      { version: number },
      `this.addCmd('go', { instruction: '${text}', enabled: false, run() {} })`,
    )
  await host.install(worded('1.0.0', 'Old'), { enable: true })
  await host.settings.set('sample', 'cmd.go', { enabled: true, instruction: 'Old' })
  await host.install(worded('2.0.0', 'New'))
  expect(host.commands()).toMatchObject([{ name: 'go', description: 'New' }])
})

it('encrypts a stored value when an update makes its option a secret', async () => {
  const { home, host } = await hostWith("this.addOption('token', 'text')")
  await host.settings.set('sample', 'token', 'was-plain')
  await host.install(version('2.0.0', BOTH))
  expect(allText(home)).not.toContain('was-plain')
  expect((await host.call('read')).token).toBe('was-plain')
})

it('asks again for a stored value that a new version cannot take', async () => {
  const { host } = await hostWith("this.addOption('size', 'text')")
  await host.settings.set('sample', 'size', 'big')
  await host.install(version('2.0.0', "this.addOption('size', 'int', { value: 1 })"))
  await expect(host.call('read')).rejects.toMatchObject({
    fixes: [{ action: 'set', addon: 'sample', option: 'size' }],
  })
  expect(stateOf(host, 'sample').state).toBe('unconfigured')
})

it('keeps secrets whose key is lost, and shows that they need re-entry', async () => {
  const { home, host } = await hostWith(BOTH)
  await host.settings.set('sample', 'token', 'tok-12345')
  const key = readFileSync(join(home, 'secret.key'))
  rmSync(join(home, 'secret.key'))
  expect(stateOf(await openHost({ home }), 'sample')).toMatchObject({
    state: 'unconfigured',
    error: {
      message: expect.stringContaining('needs its key or re-entry'),
      hint: expect.stringMatching(
        /secret\.key.*ADDONS_SECRET_KEY.*\nSet the option "token" of sample/,
      ),
    },
  })
  writeFileSync(join(home, 'secret.key'), key)
  expect((await (await openHost({ home })).call('read')).token).toBe('tok-12345')
})

it("lets no module's variable keep an old token", async () => {
  const body =
    "const token = this.addOption('token', 'text'); this.addCmd('use', { run: () => (client ??= token.value) })"
  const host = await openHost()
  await host.install(pluginDir({}, body, { top: 'let client' }), { enable: true })
  for (const token of ['first', 'second']) {
    await host.settings.set('sample', 'token', token)
    expect(await host.call('use')).toBe(token)
  }
})

it("sets a manifest's options before any code has run, all or none", async () => {
  const settings = [
    { name: 'size', type: 'int', max: 9 },
    { name: 'key', type: 'secret-input', label: { en_US: 'Key' } },
  ]
  const host = await openHost()
  await host.install(pluginDir({ settings }, READ))
  await expect(host.settings.update('sample', { key: 'abcd', size: 10 })).rejects.toMatchObject({
    code: 'E_SETTING_INVALID',
  })
  await host.settings.set('sample', 'size', '7')
  await host.enable('sample')
  expect(await host.call('read')).toEqual({ size: 7, key: '' })
})

it('resets all but what persists', async () => {
  const { host } = await hostWith(
    "this.addOption('a', 'text'); this.addOption('b', 'text', { persist: true })",
  )
  await host.settings.update('sample', { a: 'A', b: 'B' })
  await host.settings.reset('sample')
  expect(await host.call('read')).toEqual({ a: '', b: 'B' })
})

it('lists names and options in the language of the moment', async () => {
  const body =
    "this.addOption('units', 'combo', { label: 'Units', keys: [{ c: { en_US: 'Metric', pl: 'Metryczne' } }] }); this.addCmd('go', { run() {} })"
  const dir = addonDir(
    {},
    {
      'index.ts': pluginSource(body),
      'locale/locale.pl.ini':
        '[LOCALE]\nplugin.name = Próbka\nunits.label = Jednostki\ngo.description = Pozwól iść',
    },
  )
  const host = await openHost()
  await host.install(dir, { enable: true })
  const shown = async () => {
    const [units, go] = await host.settings.list('sample')
    return [stateOf(host, 'sample').name, units.label, units.choices[0].label, go.tooltip]
  }
  expect(await shown()).toEqual(['Sample', 'Units', 'Metric', ''])
  await host.settings.set('app', 'lang', 'pl')
  expect(await shown()).toEqual(['Próbka', 'Jednostki', 'Metryczne', 'Pozwól iść'])
})
