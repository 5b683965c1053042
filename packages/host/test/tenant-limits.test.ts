import { BasePlugin } from '@addons/plugin'
import { describe, expect, it } from 'vitest'
import { tempDir } from '../../../test/support/files.js'
import { eventually } from '../../../test/support/time.js'
import { namesIn, openHost, pluginDir } from './hosts.js'

class Client extends BasePlugin {
  key = this.addOption('key', 'text', { secret: true, env: 'KEY' })
  base = this.addOption('base', 'text', { value: 'https://usual.test/v1' })
  server = this.addOption('server', 'text')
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
