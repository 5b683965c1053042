import { createHost } from '@addons/host'
import { standard } from '@addons/standard'
import { expect, onTestFinished, test } from 'vitest'
import { says, startScripted } from '../../../test/support/model-server.js'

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
