import { BasePlugin } from '@addons/plugin'
import { describe, expect, it, vi } from 'vitest'
import { tempDir } from '../../../test/support/files.js'
import { eventually } from '../../../test/support/time.js'
import { namesIn, openHost, pluginDir } from './hosts.js'

// No name is really looked up, and nothing here connects to an address.
vi.mock('node:dns/promises', () => ({
  lookup: async (name) => [{ address: name === 'inside.test' ? '127.0.0.1' : '93.184.215.14' }],
}))

class Client extends BasePlugin {
  key = this.addOption('key', 'text', { secret: true, env: 'KEY' })
  base = this.addOption('base', 'text', { value: 'https://usual.test/v1' })
  server = this.addOption('server', 'text', { address: true })
  table = this.addOption('table', 'dict')
  list = this.addOption('list', 'bool_list')

  constructor() {
    super()
    this.addCmd('show', { run: () => ({ key: this.key.value, base: this.base.value }) })
    this.addCmd('move', { run: () => this.base.set('https://mine.test') })
  }
}

async function withClient() {
  const host = await openHost()
  await host.add(Client, { manifest: { id: 'client' } })
  return { host, alice: await host.tenant('alice', { env: { KEY: 'shared-key-1' } }) }
}

describe('an address that a tenant sets', () => {
  it.each([
    ['base', 'https://mine.test'],
    ['base', 'https:mine.test'],
    ['base', 'ht\ttps:/\n/mine.test'],
    ['base', 'mine.test/v1'],
    ['server', 'mine.test:25'],
    ['table', { model: { url: 'wss://mine.test' } }],
    ['list', ['plain', 'see https://mine.test.']],
  ])('in %s, as %j, gets no shared secret', async (name, value) => {
    const { alice } = await withClient()
    expect((await alice.call('show')).key).toBe('shared-key-1')
    await alice.settings.set('client', name, value)
    await expect(alice.call('show')).rejects.toMatchObject({
      code: 'E_SETTING_MISSING',
      message: expect.stringContaining(`"${name}" is an address that the user chose`),
    })
    expect(await alice.settings.get('client', 'key')).toBe('')
    await alice.settings.set('client', 'key', 'own-key-1')
    expect((await alice.call('show')).key).toBe('own-key-1')
    await alice.settings.reset('client')
    expect((await alice.call('show')).key).toBe('shared-key-1')
  })

  it('is not one that it had anyway, or text with no URL', async () => {
    const { alice } = await withClient()
    const values = { base: 'https://usual.test/v1', server: '', list: ['note: a/b', 'C:\\\\data'] }
    await alice.settings.update('client', values)
    expect((await alice.call('show')).key).toBe('shared-key-1')
  })

  it('gets no secret from an option’s default', async () => {
    const host = await openHost()
    const settings = [
      { name: 'token', type: 'secret', default: 'built-in-1' },
      { name: 'url', type: 'text' },
    ]
    const body = "this.addCmd('token', { run: () => this.getOptionValue('token') })"
    await host.install(pluginDir({ id: 'keyed', settings }, body), { enable: true })
    const alice = await host.tenant('alice')
    await alice.settings.set('keyed', 'url', 'https://mine.test')
    await expect(alice.call('token')).rejects.toMatchObject({ code: 'E_SETTING_MISSING' })
  })

  it('keeps the secret from what a feature attaches, such as an MCP server', async () => {
    const { alice } = await withClient()
    let scope
    await alice.call('show')
    await alice.attach('client', { contributions: [], onAttach: (given) => (scope = given) })
    expect(scope.setting('key').value).toBe('shared-key-1')
    await alice.settings.set('client', 'base', 'https://mine.test')
    expect(scope.setting('key').value).toBe('')
  })

  it('is refused from the add-on itself while that holds a shared secret', async () => {
    const { host, alice } = await withClient()
    await expect(alice.call('move')).rejects.toMatchObject({ code: 'E_ADDRESS_REFUSED' })
    expect((await alice.call('show')).base).toBe('https://usual.test/v1')
    await alice.settings.set('client', 'key', 'own-key-1')
    for (const one of [alice, host]) {
      await one.call('move')
      expect((await one.call('show')).base).toBe('https://mine.test')
    }
  })

  it.each([
    ['base', 'http://127.0.0.1:8080'],
    ['base', 'http://LOCALHOST./'],
    ['base', 'postgres://me:pw@0x7f.1/db'],
    ['base', 'https://inside.test'],
    ['base', 'file:///data'],
    ['base', '127.0.0.1:8080'],
    ['base', 'http://wiki.corp.internal'],
    ['list', ['file:/data']],
    ['server', '::1'],
    ['server', 'localhost:25'],
    ['table', { a: ['http://[::1]/'] }],
  ])('in %s, as %j, is refused as private', async (name, value) => {
    const { host, alice } = await withClient()
    const refusal = { code: 'E_ADDRESS_REFUSED' }
    await expect(alice.settings.set('client', name, value)).rejects.toMatchObject(refusal)
    expect(await alice.settings.check('client', { [name]: value })).toMatchObject({
      [name]: refusal,
    })
    await host.settings.set('client', name, value)
  })

  it('may be private for as long as the operator lists it', async () => {
    const { host, alice } = await withClient()
    const list = (one, hosts) => one.settings.set('app', 'policy_addresses', hosts)
    const use = (base) => alice.settings.update('client', { base, key: 'own-key-1' })
    await expect(list(alice, ['127.0.0.1'])).rejects.toMatchObject({ code: 'E_BLOCKED' })
    await list(host, ['127.0.0.1:8080', 'http://127.0.0.1:9090'])
    await expect(use('http://127.0.0.1:9090')).rejects.toMatchObject({ code: 'E_ADDRESS_REFUSED' })
    await use('http://127.0.0.1:8080')
    expect((await alice.call('show')).base).toBe('http://127.0.0.1:8080')
    await list(host, [])
    await expect(alice.call('show')).rejects.toThrow('policy_addresses')
  })
})

describe('a command that the operator switches off', () => {
  it('is off for every tenant, whatever they have stored', async () => {
    const { host, alice } = await withClient()
    await alice.settings.set('client', 'cmd.show', true)
    await alice.call('show')
    await host.settings.set('client', 'cmd.show', false)
    for (const one of [alice, await host.tenant('bob')]) {
      await expect(one.call('show')).rejects.toMatchObject({ code: 'E_COMMAND_DISABLED' })
      expect(namesIn(one)).toEqual(['move'])
      await expect(one.settings.set('client', 'cmd.show', true)).rejects.toMatchObject({
        code: 'E_BLOCKED',
      })
    }
    await host.settings.unset('client', 'cmd.show')
    expect(namesIn(alice)).toEqual(['show', 'move'])
  })

  it('in another process is off too', async () => {
    const home = tempDir()
    const host = await openHost({ home })
    await host.install(pluginDir({ id: 'one' }, "this.addCmd('go', { run: () => 1 })"), {
      enable: true,
    })
    const alice = await host.tenant('alice')
    await alice.call('go')
    await (await openHost({ home })).settings.set('one', 'cmd.go', false)
    await eventually(() => expect(namesIn(alice)).toEqual([]))
  })
})
