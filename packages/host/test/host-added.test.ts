import { BasePlugin } from '@addons/plugin'
import { expect, it } from 'vitest'
import { tempDir } from '../../../test/support/files.js'
import { allText, openHost } from './hosts.js'

const manifest = { id: 'sample' }
const sample = (secret) =>
  class extends BasePlugin {
    token = this.addOption('token', 'text', { secret })
    constructor() {
      super()
      this.addCmd('echo', { params: [{ name: 'text', type: 'str' }], run: () => this.token.value })
    }
  }

it('encrypts a stored value when a new version of the app makes its option a secret', async () => {
  const home = tempDir()
  const before = await openHost({ home })
  await before.add(sample(false), { manifest })
  await before.settings.set('sample', 'token', 'open-sesame')
  await before.close()
  const after = await openHost({ home })
  await after.add(sample(true), { manifest })
  expect(await after.call('echo')).toBe('open-sesame')
  expect(allText(home)).not.toContain('open-sesame')
})

it("keeps an app's edits of a listed schema out of later listings", async () => {
  const host = await openHost()
  await host.add(sample(true), { manifest })
  const listed = JSON.stringify(host.commands())
  Object.assign(host.commands()[0].parameters.properties, { extra: { type: 'string' } })
  expect(JSON.stringify(host.commands())).toBe(listed)
})
