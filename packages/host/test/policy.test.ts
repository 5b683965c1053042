import { createHost } from '@addons/host'
import { BasePlugin } from '@addons/plugin'
import { expect, test, vi } from 'vitest'
import { tempDir, writeFiles } from '../../../test/support/files.js'
import { marks, namesIn, openHost, pluginDir, stateOf } from './hosts.js'

const PING = `this.addCmd('ping', { instruction: 'Ping.', run: () => 'pong' });`
const BLOCKED = { code: 'E_BLOCKED' }
class Empty extends BasePlugin {}

test.each([
  [{ enabled: false, allow: ['sample'] }, /switches all/],
  [{ allow: ['sample'], deny: [' SAMPLE '] }, /denies/],
  [{ allow: ['sam*'] }, /only others/],
  [{ allow: [' Sample'] }, undefined],
  [{ allow: [] }, undefined],
])('the policy %j', async (policy, reason) => {
  const host = await openHost({ policy })
  const { state, error } = await host.add(Empty, { manifest: { id: 'sample' } })
  expect(state === 'blocked').toBe(reason !== undefined)
  expect(error?.message).toEqual(reason && expect.stringMatching(reason))
})

test.each([{ denied: ['a'] }, { deny: 'a' }, { enabled: 'false' }])('%j is refused', (policy) =>
  expect(createHost({ policy })).rejects.toMatchObject({ code: 'E_USAGE' }),
)

test('no door lets a blocked add-on run', async () => {
  const home = tempDir()
  const mark = marks(tempDir())
  const version = (version) =>
    pluginDir({ version, activation: 'startup' }, PING, { top: mark.leave('ran') })
  const first = await openHost({ home })
  await first.install(version('1.0.0'), { enable: true })
  await first.close()
  const before = mark.read()

  const host = await openHost({ home, policy: { deny: ['sample', 'own'] } })
  await host.settings.set('app', 'policy_allow', 'sample')
  const consent = vi.fn(() => true)
  await expect(host.enable('sample', { consent })).rejects.toMatchObject(BLOCKED)
  await host.settings.set('sample', 'cmd.ping', true)
  await host.reload('sample')
  await host.doctor()
  await expect(host.install(version('2.0.0'), { enable: true })).rejects.toMatchObject(BLOCKED)
  const factory = vi.fn(() => new Empty())
  await host.add(factory, { manifest: { id: 'own' } })
  expect(mark.read()).toEqual(before)
  expect([consent.mock.calls, factory.mock.calls, namesIn(host)]).toEqual([[], [], []])
})

test("a change of the operator's policy takes effect at once, and keeps the choice", async () => {
  const host = await openHost({ home: tempDir() })
  const mark = marks(tempDir())
  const listen = `this.on(Event.SETTINGS_CHANGED, () => { ${mark.leave('heard')} })`
  await host.install(pluginDir({}, PING + listen), { enable: true })
  await host.call('ping')
  await host.settings.set('app', 'policy_deny', 'other, Sample')
  expect([stateOf(host, 'sample').state, namesIn(host), mark.read()]).toEqual(['blocked', [], []])
  await host.settings.unset('app', 'policy_deny')
  expect(await host.call('ping')).toBe('pong')
})

test('an add-on cannot change the policy', async () => {
  const host = await openHost({ home: tempDir() })
  const body = `this.addCmd('set', { instruction: 'Set.', run: () => this.host.settings.set('policy_deny', ['a']) })`
  await host.install(pluginDir({}, body), { enable: true })
  await expect(host.call('set')).rejects.toThrow(/only the operator/i)
  expect(await host.settings.get('app', 'policy_deny')).toEqual([])
})

test('a stored policy that cannot be read blocks everything', async () => {
  const config = { version: 1, settings: { app: { policy_deny: { sample: true } } } }
  const home = writeFiles(tempDir(), { 'config.json': JSON.stringify(config) })
  const host = await openHost({ home })
  expect((await host.add(Empty, { manifest: { id: 'sample' } })).state).toBe('blocked')
})

test('consent is asked after every check of every add-on, and a no changes nothing', async () => {
  const host = await openHost({ home: tempDir() })
  for (const fields of [
    { id: 'one' },
    { id: 'two' },
    { id: 'boxed', permissions: { read: ['/'] } },
  ]) {
    await host.install(pluginDir(fields, ''))
  }
  const consent = vi.fn(({ addon }) => addon.id === 'one')
  await expect(host.enable(['one', 'boxed'], { consent })).rejects.toThrow(/sandbox/)
  expect(consent).not.toHaveBeenCalled()
  await expect(host.enable(['one', 'two'], { consent })).rejects.toThrow(/declined/)
  expect(host.list().filter(({ enabled }) => enabled)).toEqual([])
  await host.enable('one', { consent })
  expect(stateOf(host, 'one')).toMatchObject({ enabled: true, pin: expect.any(String) })
})
