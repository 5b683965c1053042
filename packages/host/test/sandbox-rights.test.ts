import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { agentKind } from '@addons/agent/kind'
import { Kernel, memoryChoices } from '@addons/core/internal/kernel'
import { pluginKind } from '@addons/plugin/kind'
import { describe, expect, test, vi } from 'vitest'
import { addonDir, tempDir } from '../../../test/support/files.js'
import { hasSandbox } from '../../../test/support/sandbox.js'
import { eventually } from '../../../test/support/time.js'
import { Rights } from '../src/sandbox/rights.js'
import { openHost, pluginDir, stateOf } from './hosts.js'

const COMMANDS = `
  const token = this.addOption('token', 'text', { env: 'CANARY_TOKEN' })
  this.addCmd('token', { run: () => token.value })
  this.addCmd('read', { run: ({ path }) => process.getBuiltinModule('fs').readFileSync(path, 'utf8'),
    params: [{ name: 'path', type: 'str' }] })
  this.addCmd('mine', { run: () => 'mine' })
  this.addCmd('tries', { run: async () => ({
    own: await this.host.call('mine'),
    alert: await this.host.alert('Hello').then(() => 'shown'),
    denied: await Promise.all([
      this.host.call('theirs'),
      this.host.call('other/theirs'),
      this.host.settings.set('lang', 'pl'),
      this.host.dispatch(Event.AUDIO_PLAYBACK, {}),
      this.host.runSubagent('other/helper', 'Go'),
      this.host.openUrl('http://127.0.0.1:9/'),
    ].map((attempt) => attempt.catch((error) => error.code))),
  }) })`
const denied = { code: 'E_PERMISSION_DENIED' }
const unasked = { code: 'E_CONSENT_REQUIRED' }

function canary() {
  const dir = tempDir()
  const path = join(dir, 'canary.txt')
  writeFileSync(path, 'tweet')
  return { dir, path }
}

describe.skipIf(!hasSandbox)('a sandboxed add-on', () => {
  test('gets no right through the host, and is sandboxed for a tenant too', async () => {
    const { path } = canary()
    const host = await openHost({ home: tempDir(), env: { CANARY_TOKEN: 'tweet' } })
    await host.install(pluginDir({ id: 'other' }, "this.addCmd('theirs', { run: () => 1 })"), {
      enable: true,
    })
    await host.install(pluginDir({ permissions: {} }, COMMANDS), { enable: true })
    expect(await host.call('tries')).toEqual({
      own: 'mine',
      alert: 'shown',
      denied: Array(6).fill(denied.code),
    })
    expect(await host.call('token')).not.toBe('tweet')
    await expect((await host.tenant('alice')).call('read', { path })).rejects.toMatchObject(denied)
  })

  test('is asked about when an update or a rollback widens or drops its permissions', async () => {
    const { dir, path } = canary()
    const host = await openHost({ home: tempDir() })
    const version = (version, permissions) => pluginDir({ version, permissions }, COMMANDS)
    await host.install(version('1.0.0', {}), { enable: true })
    const wider = version('2.0.0', { read: [dir] })
    await expect(host.install(wider, { force: true })).rejects.toMatchObject(unasked)
    await expect(host.install(version('2.0.0', undefined))).rejects.toMatchObject(unasked)
    await expect(host.install(wider, { consent: () => false })).rejects.toThrow(/declined/)
    const consent = vi.fn(() => true)
    await host.install(wider, { consent })
    expect(consent.mock.calls).toMatchObject([
      [{ action: 'permissions', addon: { sandboxed: true, permissions: { read: [dir] } } }],
    ])
    expect(await host.call('read', { path })).toBe('tweet')
    await host.rollback('sample')
    await expect(host.rollback('sample')).rejects.toMatchObject(unasked)
  })

  test('gets nothing by a reload and, once isolated, only what enable grants', async () => {
    const { dir, path } = canary()
    const host = await openHost({ home: tempDir() })
    const linked = pluginDir({ permissions: {} }, COMMANDS)
    await host.install(linked, { link: true, enable: true })
    const file = join(linked, 'manifest.json')
    const manifest = JSON.parse(readFileSync(file, 'utf8'))
    writeFileSync(file, JSON.stringify({ ...manifest, permissions: { read: [dir] } }))
    await expect(host.reload('sample')).rejects.toMatchObject(unasked)
    await host.enable('sample', { isolate: true })
    await expect(host.call('read', { path })).rejects.toMatchObject(denied)
    await host.enable('sample')
    expect(await host.call('read', { path })).toBe('tweet')

    writeFileSync(file, JSON.stringify({ ...manifest, permissions: undefined }))
    await host.disable('sample')
    await host.enable('sample')
    expect(stateOf(host, 'sample')).toMatchObject({ sandboxed: true, permissions: {} })
    await host.enable('sample', { isolate: false })
    expect(stateOf(host, 'sample').sandboxed).toBe(false)
  })

  test('is confined in a running host, and its tenants, when another isolates it', async () => {
    const { path } = canary()
    const home = tempDir()
    const serving = await openHost({ home })
    await serving.install(pluginDir({}, COMMANDS), { enable: true })
    const alice = await serving.tenant('alice')
    expect(await alice.call('read', { path })).toBe('tweet')
    await (await openHost({ home })).enable('sample', { isolate: true })
    for (const tenant of [serving, alice]) {
      const isDenied = () => expect(tenant.call('read', { path })).rejects.toMatchObject(denied)
      await eventually(isDenied)
    }
  })

  test('cannot have the host stage a file for its own provider', async () => {
    const { path } = canary()
    const host = await openHost()
    const source = `import { readFileSync } from 'node:fs'
      import { BaseAudioInput } from '@addons/audio'
      export default class extends BaseAudioInput {
        async transcribe(path) {
          if (!path.endsWith('.wav')) return readFileSync(path, 'utf8')
          return this.host.invoke('audio_input', this.id, { path: ${JSON.stringify(path)} })
        }
      }`
    const dir = addonDir({ type: 'audio_input', permissions: {} }, { 'index.ts': source })
    await host.install(dir, { enable: true })
    const [provider] = host.contributions('audio_input')
    expect(await provider.invoke({ path })).toEqual({ text: 'tweet' })
    const recording = join(tempDir({ 'a.wav': 'sound' }), 'a.wav')
    await expect(provider.invoke({ path: recording })).rejects.toMatchObject(denied)
    const missing = provider.invoke({ path: `${path}.gone` })
    await expect(missing).rejects.toMatchObject({ code: 'E_FILE_UNREADABLE' })
  })

  test('cannot be a provider of another type than its manifest says', async () => {
    const host = await openHost()
    const dir = pluginDir(
      { permissions: {} },
      "this.contribute('model', { name: 'openai' }, () => 1)",
    )
    await expect(host.install(dir, { enable: true })).rejects.toThrow(
      /may not contribute at "model"/,
    )
  })
})

describe('the allow-lists', () => {
  const newKernel = () => new Kernel({ store: memoryChoices() })
  const rights = new Rights('sample', pluginKind, {}, newKernel())
  const echo = { request: async (_, args) => args }

  test.each(['mcp-server-info', 'skill', 'model', 'turn.shortcut', 'change', 'new'])(
    'refuse the point %s',
    (point) => {
      expect(() => rights.admit({ point, data: {} })).toThrow(/may not contribute/)
    },
  )

  test("bind a subagent's tools to its own add-on", () => {
    const subagent = (tool) => ({ point: 'subagent', data: { tools: [tool] } })
    const bare = subagent('shell')
    rights.admit(bare)
    expect(bare.data.tools).toEqual(['sample/shell'])
    expect(() => rights.admit(subagent('other/shell'))).toThrow(/not its own/)
  })

  test('open the addresses that net covers, wildcards included', async () => {
    const permissions = { net: ['*.site.test', 'one.test:443'] }
    const { request } = new Rights('sample', pluginKind, permissions, newKernel()).restrict(echo)
    for (const url of ['https://login.site.test/', 'https://one.test/'])
      expect(await request('openUrl', { url })).toEqual({ url })
    for (const url of ['https://notsite.test/', 'http://one.test/'])
      await expect(request('openUrl', { url })).rejects.toMatchObject(denied)
  })

  test("keep schedules and agents to the add-on's own commands", async () => {
    const infos = [
      { name: 'mine', addon: 'sample' },
      { name: 'theirs', addon: 'other' },
    ]
    const kernel = newKernel()
    kernel.commands.list = () => infos.map((info) => ({ info }))
    const kind = { services: [...pluginKind.services, ...agentKind.services] }
    const { request } = new Rights('sample', kind, {}, kernel).restrict(echo)
    expect(await request('createSchedule', { command: 'mine' })).toEqual({ command: 'mine' })
    expect((await request('agent', { action: 'turn', args: {} })).args.only).toEqual(['mine'])
    for (const [service, args] of [
      ['createSchedule', { prompt: 'Go' }],
      ['createWatch', { run_prompt: 'Go' }],
      ['startGoalLoop', {}],
      ['agent', { action: 'call', args: { name: 'theirs' } }],
      ['constructor', {}],
    ])
      await expect(request(service, args)).rejects.toMatchObject(denied)
  })
})
