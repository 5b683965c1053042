import { createHost } from '@addons/host'
import { LOADER_POINT, load } from '@addons/loader/load'
import { BasePlugin } from '@addons/plugin'
import { standard } from '@addons/standard'
import { expect, onTestFinished, test } from 'vitest'
import { says, startScripted } from '../../../test/support/model-server.js'
import { startSite } from '../../../test/support/web-server.js'

async function openHost(options = {}) {
  const host = await createHost({ env: {}, builtins: standard, log() {}, ...options })
  onTestFinished(() => host.close())
  return host
}

test.each([
  ['api_base', (url) => url],
  ['model_env', (url) => ({ some: { api_base: url } })],
])(
  'a key shared through env does not go to the server that a tenant sets in %s',
  async (name, to) => {
    const [ours, theirs] = [await startScripted(says('Ours')), await startScripted(says('Theirs'))]
    const policy_addresses = [new URL(theirs.url).host]
    const host = await openHost({ defaults: { model: 'openai/some', policy_addresses } })
    const env = { OPENAI_API_KEY: 'sk-shared-1', OPENAI_BASE_URL: ours.url }
    const alice = await host.tenant('alice', { env })
    await alice.chat('Hi').result()
    expect(ours.requests.at(-1).headers.authorization).toBe('Bearer sk-shared-1')

    await alice.settings.set('openai', name, to(theirs.url))
    await expect(alice.chat('Hi').result()).rejects.toThrow(`"api_key" must be the user's own`)
    expect(theirs.requests).toEqual([])
    await alice.settings.set('openai', 'api_key', 'sk-own-1')
    expect((await alice.chat('Hi').result()).text).toBe('Theirs')
    expect(JSON.stringify(theirs.requests)).not.toContain('sk-shared-1')
  },
)

const refused = { code: 'E_ADDRESS_REFUSED' }
const serving = () =>
  startSite((_url, response) =>
    response.writeHead(200, { 'content-type': 'text/plain' }).end('inside'),
  )

test('the web loader reads a private address for the operator alone, unless it is listed', async () => {
  const [host, site] = [await openHost(), await serving()]
  const read = async (tenant) => (await load(tenant.contributions(LOADER_POINT), site.url))[0].text
  class Reader extends BasePlugin {
    constructor() {
      super()
      this.addCmd('read', { run: () => read(host) })
      this.addCmd('relay', { run: () => this.host.call('read') })
      this.addCmd('as_app', { run: () => host.call('read', {}, { caller: 'app' }) })
    }
  }
  await host.add(Reader, { manifest: { id: 'reader' } })
  const alice = await host.tenant('alice')
  const others = [
    () => read(alice),
    () => host.call('relay'),
    () => host.call('read', {}, { caller: 'model' }),
    () => host.call('as_app', {}, { caller: 'model' }),
  ]
  for (const other of others) await expect(other()).rejects.toMatchObject(refused)
  expect(site.requests).toEqual([])
  expect([await read(host), await host.call('read')]).toEqual(['inside', 'inside'])
  await host.settings.set('app', 'policy_addresses', [site.host])
  for (const other of others) expect(await other()).toBe('inside')
})

test('a tenant cannot allow web_read a private address', async () => {
  const [host, site] = [await openHost(), await serving()]
  await host.enable('web-search')
  const alice = await host.tenant('alice')
  await alice.settings.update('web-search', { allow_private: true, allowed_hosts: site.host })
  await expect(alice.call('web_read', { url: site.url })).rejects.toMatchObject(refused)
  await host.settings.set('app', 'policy_addresses', [site.host])
  expect((await alice.call('web_read', { url: site.url })).text).toBe('inside')
})
