import { complete } from '@addons/core/turn'
import { BaseLLM } from '@addons/llm'
import { expect, onTestFinished, test, vi } from 'vitest'
import { addonDir } from '../../../test/support/files.js'
import { says, startScripted } from '../../../test/support/model-server.js'
import { Acme, open } from './support.js'

function providerWith(setup, fields = {}) {
  class Provider extends BaseLLM {
    setup() {
      return setup
    }

    llama() {}
  }
  return Object.assign(new Provider(), fields)
}

test('setup() becomes options, and api_key is secret whatever the author says', async () => {
  const provider = providerWith({
    settings: {
      api_key: { type: 'str', default: '', secret: false },
      api_base: { type: 'str', default: 'http://127.0.0.1/v1' },
      extra: { timeout: { type: 'int', default: 30, desc: 'Seconds', advanced: true }, team: {} },
    },
    remote_tools: {},
  })
  const kit = await open(provider, { options: { api_key: 'sk-one', timeout: '45' } })
  expect(kit.kernel.slots.get('acme').options).toMatchObject([
    { name: 'api_key', type: 'text', secret: true, required: true },
    { name: 'api_base', value: 'http://127.0.0.1/v1' },
    { name: 'timeout', type: 'int', value: 30, description: 'Seconds', advanced: true },
    { name: 'team', type: 'text' },
    { name: 'model_args', type: 'dict' },
    { name: 'model_env', type: 'dict', secret: true },
  ])
  expect([provider.getConfig('timeout'), provider.getConfig('extra.timeout')]).toEqual([45, 45])
  expect([provider.getConfig('team', 'none'), provider.getConfig('absent', 1)]).toEqual(['none', 1])
  expect([provider.hasConfig('team'), provider.hasConfig('constructor')]).toEqual([true, false])
  expect([provider.requiresApiKey(), provider.isOpenaiCompatible()]).toEqual([true, false])
  expect(() => provider.getConfig('timout')).toThrow('no setting "timout"')
  expect(JSON.stringify(provider.getSettingsSchema())).not.toContain('sk-one')

  await provider.setConfig('timeout', 5)
  expect([provider.getConfig('timeout'), kit.get('timeout')]).toEqual([5, 5])
  await expect(provider.setConfig('timeout', 'soon')).rejects.toMatchObject({
    code: 'E_SETTING_INVALID',
  })
})

test.each([
  [{ openai_compatibel: true }, 'unknown field "openai_compatibel"'],
  [{ settings: { team: {} } }, 'outside extra'],
  [{ settings: { api_key: { secert: true } } }, 'unknown field "secert"'],
  [{ settings: { extra: { team: 'red' } } }, 'not a plain object'],
  [Promise.resolve({}), 'not a plain object'],
])('a slip in setup() fails the load: %j', async (setup, message) => {
  await expect(open(providerWith(setup))).rejects.toThrow(message)
})

test('the name, and settings with use_locale, follow the language', async () => {
  const dir = addonDir(
    { id: 'acme', type: 'llm', name: 'Acme' },
    {
      'index.ts': '',
      'locale/locale.en.ini': '[LOCALE]\nspeed = Speed\nfast = Fast',
      'locale/locale.pl.ini': '[LOCALE]\nprovider.name = Akme\nspeed = Tempo\nfast = Szybko',
    },
  )
  const speed = { type: 'combo', label: 'speed', keys: [{ hi: 'fast' }], use_locale: true }
  const provider = providerWith({ settings: { extra: { speed, plain: { label: 'speed' } } } })
  const kit = await open(provider, { dir })
  expect([provider.getName(), provider.getSettingsSchema().speed.label]).toEqual(['Acme', 'Speed'])
  await kit.setApp({ lang: 'pl' })
  expect(provider.getName()).toBe('Akme')
  expect(provider.getSettingsSchema()).toMatchObject({
    speed: { label: 'Tempo', keys: [{ hi: 'Szybko' }] },
    plain: { label: 'speed' },
  })
})

test('providers of one add-on share a key only through configId', async () => {
  const { url, requests } = await startScripted(says('a'), says('b'))
  const setup = { openai_compatible: true, settings: { api_key: {}, api_base: { default: url } } }
  const all = [{ id: 'one' }, { id: 'twin', configId: 'one' }, { id: 'two' }]
  const { kernel } = await open(
    all.map((fields) => providerWith(setup, fields)),
    { options: { 'one.api_key': 'sk-one' } },
  )
  await complete(kernel, 'Hi', { model: 'one/m' })
  await complete(kernel, 'Hi', { model: 'twin/m' })
  await expect(complete(kernel, 'Hi', { model: 'two/m' })).rejects.toMatchObject({
    code: 'E_SETTING_MISSING',
    fixes: [{ action: 'set', addon: 'acme', option: 'two.api_key', secret: true }],
  })
  expect(requests.map(({ headers }) => headers.authorization)).toEqual([
    'Bearer sk-one',
    'Bearer sk-one',
  ])
})

test('no OPENAI_ variable reaches a provider that did not declare it', async () => {
  const other = await startScripted()
  const own = await startScripted(says('a'), says('b'))
  const env = {
    OPENAI_BASE_URL: other.url,
    OPENAI_API_KEY: 'leaked-key',
    OPENAI_ADMIN_KEY: 'leaked-admin',
    OPENAI_ORG_ID: 'leaked-org',
    OPENAI_PROJECT_ID: 'leaked-project',
    OPENAI_CUSTOM_HEADERS: 'X-Token: leaked-header\nAuthorization: Bearer leaked',
  }
  for (const [name, value] of Object.entries(env)) vi.stubEnv(name, value)
  onTestFinished(() => void vi.unstubAllEnvs())
  const kit = await open(Acme, { env })
  await expect(complete(kit.kernel, 'Hi')).rejects.toMatchObject({
    code: 'E_SETTING_MISSING',
    fixes: [{ action: 'set', addon: 'acme', option: 'api_base' }],
  })
  await kit.set('api_base', own.url)
  await complete(kit.kernel, 'Hi')
  await kit.set('api_key', 'sk-own\n')
  await complete(kit.kernel, 'Hi')
  expect(other.requests).toEqual([])
  expect(own.requests.map(({ headers }) => headers.authorization)).toEqual([
    undefined,
    'Bearer sk-own',
  ])
  expect(JSON.stringify(own.requests)).not.toContain('leaked')
})

test('a base URL that is none is refused, and not quoted', async () => {
  const { url } = await startScripted()
  for (const api_base of [url.replace('http://', ''), url.replace('//', '//me:hunter2@')]) {
    const { kernel } = await open(Acme, { options: { api_base } })
    const error = await complete(kernel, 'Hi').catch((thrown) => thrown)
    expect(error.code).toBe('E_SETTING_INVALID')
    expect(JSON.stringify(error)).not.toContain('hunter2')
  }
})

test('of two providers with one name, the later answers', async () => {
  const [early, late] = [await startScripted(), await startScripted(says('Late'))]
  const at = ({ url }) =>
    providerWith(
      { openai_compatible: true, settings: { api_base: { default: url } } },
      { id: 'acme' },
    )
  const { kernel } = await open(at(early), { others: { installed: at(late) } })
  expect(await complete(kernel, 'Hi')).toBe('Late')
})

test('a provider adds a header by overriding getClient', async () => {
  class WithTeam extends Acme {
    async getClient() {
      return (await super.getClient()).withOptions({ defaultHeaders: { 'X-Team': 'red' } })
    }
  }
  const { url, requests } = await startScripted(says('Hello'))
  const kit = await open(WithTeam, { options: { api_base: url } })
  expect((await kit.play('Hi', [], { model: 'acme/big' })).text).toBe('Hello')
  expect(requests[0].headers['x-team']).toBe('red')
  expect(requests[0].headers.authorization).toBeUndefined()
})
