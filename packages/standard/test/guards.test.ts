import { appendFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { BasePlugin, Event } from '@addons/plugin'
import { standard } from '@addons/standard'
import { expect, test } from 'vitest'
import { tempDir } from '../../../test/support/files.js'
import { says, startScripted } from '../../../test/support/model-server.js'
import { openHost, pluginDir } from '../../host/test/hosts.js'

const crash = () => {
  throw new Error('the filter broke')
}

async function guarded(declare, options = {}) {
  const { url, requests } = await startScripted(says('Hello'))
  const [env, defaults] = [{ OPENAI_BASE_URL: url }, { model: 'openai/some' }]
  const host = await openHost({ builtins: standard, env, defaults, ...options })
  class Guard extends BasePlugin {
    constructor() {
      super()
      declare(this)
    }
  }
  await host.add(Guard, { manifest: { id: 'filter' } })
  return { host, requests, chat: () => host.chat('Hi', { conversation: 'one' }).result() }
}

const guard = (plugin, listener = () => {}) =>
  plugin.on(Event.INPUT_BEFORE, listener, { guard: true })

test.each([
  ['throws', (plugin) => guard(plugin, crash), 'the filter broke'],
  ['rejects', (plugin) => guard(plugin, async () => crash()), 'the filter broke'],
  ['times out', (plugin) => guard(plugin, () => new Promise(() => {})), 'timed out'],
  [
    'lacks a setting',
    (plugin) => [guard(plugin), plugin.addOption('words', 'text', { required: true })],
    '"words" is not set',
  ],
  [
    'throws after a listener that stopped the event',
    (plugin) => [
      plugin.on(Event.INPUT_BEFORE, (event) => (event.stop = true)),
      guard(plugin, crash),
    ],
    'the filter broke',
  ],
])('a guard that %s lets no message through, until it is disabled', async (what, declare, why) => {
  const timeouts = what === 'times out' ? { listener: 20 } : {}
  const { host, requests, chat } = await guarded(declare, { timeouts })
  await expect(chat()).rejects.toMatchObject({
    code: 'E_GUARD_FAILED',
    addon: 'filter',
    message: expect.stringContaining(why),
  })
  expect(requests).toEqual([])
  expect(await host.conversations.get('one')).toBeUndefined()
  await host.disable('filter')
  expect((await chat()).text).toBe('Hello')
})

test('nor does one that fails to start', async () => {
  const { host, requests, chat } = await guarded((plugin) => {
    const broken = plugin.addOption('broken', 'bool')
    plugin.start = () => (broken.value ? crash() : undefined)
    guard(plugin)
  })
  await host.settings.set('filter', 'broken', true)
  await expect(chat()).rejects.toThrow(/refused.*the filter broke/)
  expect(requests).toEqual([])
  await host.settings.unset('filter', 'broken')
  expect((await chat()).text).toBe('Hello')
})

test('nor does one whose files no longer load, for any tenant and with no cache', async () => {
  const { url, requests } = await startScripted(says('Hello'))
  const [home, env] = [tempDir(), { OPENAI_BASE_URL: url }]
  const options = { home, builtins: standard, env, defaults: { model: 'openai/some' } }
  const first = await openHost(options)
  const body = 'this.on(Event.INPUT_BEFORE, () => {}, { guard: true })'
  await first.install(pluginDir({ id: 'filter' }, body), { enable: true })
  await first.close()
  appendFileSync(join(home, 'addons/plugins/filter/index.ts'), '// edited')
  rmSync(join(home, 'cache'), { recursive: true })
  const host = await openHost(options)
  for (const one of [host, await host.tenant('alice', { env })])
    await expect(one.chat('Hi').result()).rejects.toMatchObject({ code: 'E_GUARD_FAILED' })
  expect(requests).toEqual([])
  await host.disable('filter')
  expect((await host.chat('Hi').result()).text).toBe('Hello')
})

test("a tenant can neither disable nor block the operator's guard", async () => {
  const host = await openHost({ home: tempDir() })
  const install = (body) =>
    host.install(pluginDir({ id: 'filter' }, body), { enable: true, force: true })
  await install('')
  const alice = await host.tenant('alice')
  await alice.disable('filter')
  await install('this.on(Event.INPUT_BEFORE, ({ data }) => (data.stop = true), { guard: true })')
  const isStopped = async (tenant) =>
    (await tenant.dispatch(Event.INPUT_BEFORE, { value: 'Hi' })).data.stop
  expect(await isStopped(alice)).toBe(true)
  await expect(alice.disable('filter')).rejects.toMatchObject({ code: 'E_BLOCKED' })

  const policies = { policy_deny: ['filter'], policy_allow: ['other'], policy_enabled: false }
  for (const [name, value] of Object.entries(policies)) {
    const tenant = await host.tenant(name)
    await tenant.settings.set('app', name, value)
    expect(await isStopped(tenant)).toBe(true)
  }
  await host.disable('filter')
  expect(await isStopped(alice)).toBeFalsy()
})

test('no later listener undoes a refusal', async () => {
  const allow = ({ data }) => (data.stop = false)
  const { requests, chat } = await guarded((plugin) => [
    guard(plugin, async ({ data }) => (data.stop = true)),
    guard(plugin, allow),
    plugin.on(Event.INPUT_BEFORE, allow),
  ])
  expect(await chat()).toMatchObject({ reason: 'refused' })
  expect(requests).toEqual([])
})

test('the failure of any other listener is only logged', async () => {
  const { host, chat } = await guarded((plugin) => [
    plugin.on(Event.INPUT_BEFORE, crash),
    guard(plugin),
  ])
  expect((await chat()).text).toBe('Hello')
  expect(host.logs).toMatchObject([{ error: { code: 'E_LISTENER_FAILED' } }])
})

test.each([
  [Event.CTX_END, { guard: true }],
  [Event.INPUT_BEFORE, { gaurd: true }],
])('a listener for %s with %j is refused, for it would guard nothing', async (name, options) => {
  await expect(guarded((plugin) => plugin.on(name, () => {}, options))).rejects.toMatchObject({
    code: 'E_DECLARATION_INVALID',
  })
})
