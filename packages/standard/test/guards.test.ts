import { BasePlugin, Event } from '@addons/plugin'
import { standard } from '@addons/standard'
import { expect, test } from 'vitest'
import { says, startScripted } from '../../../test/support/model-server.js'
import { openHost } from '../../host/test/hosts.js'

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
