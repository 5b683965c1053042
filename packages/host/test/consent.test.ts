import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test, vi } from 'vitest'
import { addonDir, tempDir } from '../../../test/support/files.js'
import { npmRegistry } from '../../../test/support/npm-registry.js'
import { hasSandbox } from '../../../test/support/sandbox.js'
import { marks, openHost, pluginDir, pluginSource } from './hosts.js'

const registry = npmRegistry()
const LISTENS = "this.on('input.before', () => {});"
const confined = (version, body, parts = {}, permissions = {}) =>
  pluginDir({ version, permissions }, body, parts)
const unasked = { code: 'E_CONSENT_REQUIRED' }
const declined = { code: 'E_DECLINED' }
const answering = (answer) => vi.fn((_request) => answer)
const impliedIn = (consent) => consent.mock.lastCall[0].implies

test("an add-on with the host's rights implies everything, and does not run to show it", async () => {
  const mark = marks(tempDir())
  const consent = answering(false)
  const dir = pluginDir({}, '', { top: mark.leave('ran') })
  await expect((await openHost()).install(dir, { enable: true, consent })).rejects.toMatchObject(
    declined,
  )
  expect([impliedIn(consent), mark.read()]).toEqual([[{ kind: 'everything' }], []])
})

describe.skipIf(!hasSandbox)('consent to a sandboxed add-on', () => {
  test('is asked again when an update implies more, and marks what is new', async () => {
    const host = await openHost({ home: tempDir() })
    const consent = answering(true)
    await host.install(confined('1.0.0', LISTENS, {}, { env: ['A'] }), { enable: true, consent })
    expect(impliedIn(consent)).toEqual([{ kind: 'conversations' }])

    const hears = { members: "start() { this.bus.on('notes.*', () => {}) }" }
    const update = host.install(confined('2.0.0', LISTENS, hears, { env: ['A'] }))
    await expect(update).rejects.toMatchObject(unasked)
    await host.install(confined('2.0.0', LISTENS, hears, { env: ['A', 'B'] }), { consent })
    expect(consent.mock.lastCall[0]).toMatchObject({
      action: 'permissions',
      newPermissions: { env: ['B'] },
    })
    expect(impliedIn(consent)).toEqual([
      { kind: 'conversations' },
      { kind: 'bus', name: 'notes.*', isNew: true },
    ])
    const broken = host.install(confined('3.0.0', "throw new Error('its own fault')"))
    await expect(broken).rejects.toThrow('its own fault')
  })

  test('is learnt with no right, setting or secret', async () => {
    const folder = tempDir()
    const mark = marks(folder)
    const host = await openHost({ home: tempDir(), env: { TOKEN: 'from-the-environment' } })
    const members = `start() { this.bus.on(['saw', this.getOptionValue('token') || 'no-secret', process.env.TOKEN ?? 'no-variable'].join('.'), () => {}) }`
    const fields = {
      permissions: { env: ['TOKEN'] },
      settings: [{ name: 'token', type: 'text', secret: true, required: true }],
    }
    await host.install(pluginDir(fields, '', { members }))
    await host.settings.set('sample', 'token', 'hunter2')
    const consent = answering(false)
    await expect(host.enable('sample', { consent })).rejects.toMatchObject(declined)
    expect(impliedIn(consent)).toEqual([{ kind: 'bus', name: 'saw.no-secret.no-variable' }])

    const writer = confined('2.0.0', '', { top: mark.leave('ran') }, { write: [folder] })
    await host.uninstall('sample', { purge: true })
    await expect(host.install(writer, { enable: true, consent })).rejects.toMatchObject(declined)
    expect([impliedIn(consent), mark.read()]).toEqual([[{ kind: 'everything' }], []])
  })

  test('is learnt once it has its npm packages', async () => {
    await registry.publish({ name: 'topic' }, { 'index.js': "module.exports = 'from.npm'" })
    const host = await openHost({ home: tempDir(), env: registry.env })
    const fields = { permissions: {}, external_dependencies: ['topic@^1'] }
    const dir = pluginDir(fields, 'this.bus.on(topic, () => {})', {
      top: "import topic from 'topic'",
    })
    const consent = answering(true)
    await host.install(dir, { enable: true, consent })
    expect(consent.mock.calls).toMatchObject([
      [{ action: 'dependencies' }],
      [{ action: 'enable', implies: [{ kind: 'bus', name: 'from.npm' }] }],
    ])
  })

  test('names the provider whose place it takes', async () => {
    const source = `import { BaseLoader } from '@addons/loader'
      export default class extends BaseLoader { extensions = ['srt']; async get() { return [] } }`
    const loader = (fields) => addonDir({ type: 'loader', ...fields }, { 'index.ts': source })
    const host = await openHost()
    await host.install(loader({ id: 'first' }), { enable: true })
    const consent = answering(true)
    await host.install(loader({ id: 'second', permissions: {} }), { enable: true, consent })
    expect(impliedIn(consent)).toEqual([
      { kind: 'provider', type: 'loader', name: 'second' },
      { kind: 'provider', type: 'loader', name: '*.srt', replaces: 'first' },
    ])
  })

  test('holds it to what it showed, until it is enabled again', async () => {
    const body = `const heard = []
      this.addCmd('listen', { run: () => void this.bus.on('app.*', ({ topic }) => heard.push(topic)) })
      this.addCmd('heard', { run: () => heard });`
    const dir = confined('1.0.0', body)
    const home = tempDir()
    const host = await openHost({ home })
    await host.install(dir, { link: true, enable: true })
    await host.call('listen')
    expect(host.contributions('bus')).toEqual([])

    const consent = answering(true)
    await host.enable('sample', { consent })
    expect(impliedIn(consent)).toEqual([{ kind: 'bus', name: 'app.*', isNew: true }])
    await host.call('listen')
    expect(host.contributions('bus')).toHaveLength(1)

    writeFileSync(join(dir, 'index.ts'), pluginSource(body + LISTENS))
    await expect(host.reload('sample')).rejects.toMatchObject(unasked)
    expect(host.contributions('event')).toEqual([])
  })

  test('puts no limit on one that was enabled without a list', async () => {
    const home = tempDir()
    await (await openHost({ home })).install(confined('1.0.0', ''))
    const config = {
      version: 1,
      enabled: { sample: true },
      grants: { sample: { permissions: {} } },
    }
    writeFileSync(join(home, 'config.json'), JSON.stringify(config))
    const host = await openHost({ home })
    await host.install(confined('2.0.0', LISTENS))
    expect(host.contributions('event')).toHaveLength(1)
  })
})
