import { cpSync, existsSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { Event } from '@addons/host'
import { describe, expect, it } from 'vitest'
import { addonDir, hasShared, shared, tempDir } from '../../../test/support/files.js'
import { marks, namesIn, openHost, pluginDir, pluginSource, stateOf } from './hosts.js'

const says = (text) => `this.addCmd('say', { run: () => '${text}' })`

describe('install and update', () => {
  it('runs no code of an add-on that is disabled', async () => {
    const mark = marks(tempDir())
    const host = await openHost({ home: tempDir() })
    for (const version of ['1.0.0', '1.1.0'])
      await host.install(pluginDir({ version }, says('hi'), { top: mark.leave('ran') }))
    expect(stateOf(host, 'sample')).toMatchObject({
      version: '1.1.0',
      enabled: false,
      state: 'disabled',
    })
    await expect(host.settings.set('sample', 'x', 1)).rejects.toMatchObject({
      fixes: [{ action: 'enable', addon: 'sample' }],
    })
    expect(mark.read()).toEqual([])
  })

  it('switches a running add-on to its new version, and keeps the old one if the new cannot load', async () => {
    const home = tempDir()
    const host = await openHost({ home })
    await host.install(pluginDir({}, says('one')), { enable: true })
    expect(await host.install(pluginDir({ version: '2.0.0' }, says('two')))).toMatchObject({
      previousVersion: '1.0.0',
      enabled: true,
    })
    expect(await host.call('say')).toBe('two')

    await expect(
      host.install(pluginDir({ version: '3.0.0' }, "throw new Error('broken')")),
    ).rejects.toThrow('broken')
    for (const each of [host, await openHost({ home })]) {
      expect([stateOf(each, 'sample').version, await each.call('say')]).toEqual(['2.0.0', 'two'])
    }
  })

  it('installs nothing, and runs nothing, when consent is refused', async () => {
    const mark = marks(tempDir())
    const host = await openHost()
    const dir = pluginDir({}, says('hi'), { top: mark.leave('ran') })
    await expect(host.install(dir, { enable: true, consent: () => false })).rejects.toMatchObject({
      code: 'E_DECLINED',
    })
    expect([host.list(), mark.read()]).toEqual([[], []])
  })

  it('does not pass consent on to another add-on of the same id', async () => {
    const host = await openHost({ home: tempDir() })
    await host.install(pluginDir({}, says('one')), { enable: true })
    await host.uninstall('sample')
    expect(await host.install(pluginDir({}, says('two')))).toMatchObject({ enabled: false })

    await host.install(addonDir({ id: 'look', type: 'theme' }, { 'app.css': '' }), { enable: true })
    expect(
      await host.install(pluginDir({ id: 'look' }, says('three')), { force: true }),
    ).toMatchObject({ enabled: false })
    expect(namesIn(host)).toEqual([])
  })

  it('refuses a manifest with a wrong setting', async () => {
    const dir = pluginDir({ settings: [{ name: 'key', type: 'text', secert: true }] }, '')
    await expect((await openHost()).install(dir)).rejects.toThrow('unknown field "secert"')
  })

  it('lists, but does not enable, a type that it has no kind for', async () => {
    const home = tempDir()
    const kinds = [{ type: 'gadget', base: 'BaseGadget', onDemand: [] }]
    await (await openHost({ home, kinds })).install(pluginDir({ id: 'panel', type: 'gadget' }, ''))
    const host = await openHost({ home })
    await expect(host.enable('panel')).rejects.toMatchObject({
      code: 'E_KIND_MISSING',
      addon: 'panel',
    })
    expect(stateOf(host, 'panel').enabled).toBe(false)
  })
})

it('finds a hand-copied folder, and leaves it disabled', async () => {
  const home = tempDir()
  cpSync(pluginDir({}, says('hi')), join(home, 'addons/plugins/sample'), { recursive: true })
  const host = await openHost({ home })
  expect(stateOf(host, 'sample').state).toBe('disabled')
  await host.enable('sample')
  expect(await host.call('say')).toBe('hi')
})

it('unloads on disable: commands, listeners and calls in flight', async () => {
  const mark = marks(tempDir())
  const body = `this.addCmd('hang', { run: () => new Promise(() => {}) })
    this.on(Event.USER_SEND, ({ data }) => { data.value = 'heard' })
    this.on(Event.DISABLE, () => { ${mark.leave('told')} })`
  const members = `shutdown(enabled) { if (!enabled) ${mark.leave('shutdown')} } destroy() { ${mark.leave('destroy')} }`
  const host = await openHost()
  await host.install(pluginDir({}, body, { members }), { enable: true })
  await host.dispatch(Event.USER_SEND, { value: '' })
  const hanging = host.call('hang').catch(({ code }) => code)
  await host.disable('sample')

  expect([await hanging, namesIn(host), mark.read()]).toEqual([
    'E_CANCELLED',
    [],
    ['told', 'shutdown', 'destroy'],
  ])
  expect((await host.dispatch(Event.USER_SEND, { value: '' })).data.value).toBe('')
  await expect(host.call('hang')).rejects.toMatchObject({
    fixes: [{ action: 'enable', addon: 'sample' }],
  })
})

it('reloads: calls in flight finish on the old code, which stays if the new is broken', async () => {
  const finished = join(tempDir(), 'finished')
  const source = (text) =>
    pluginSource(`let open = true; this.defer(() => { open = false }); ${says(text)}
    this.addCmd('slow', { async run() {
      const { existsSync } = await import('node:fs')
      while (!existsSync(${JSON.stringify(finished)})) await new Promise((resolve) => setTimeout(resolve, 10))
      return ['${text}', open]
    } })`)
  const dir = addonDir({}, { 'index.ts': source('old') })
  const host = await openHost()
  await host.install(dir, { link: true, enable: true })
  await host.call('say')
  const inFlight = host.call('slow')
  writeFileSync(join(dir, 'index.ts'), source('new'))
  const reloading = host.reload('sample')
  await expect.poll(() => host.call('say')).toBe('new')
  writeFileSync(finished, '')
  expect(await inFlight).toEqual(['old', true])
  await reloading

  writeFileSync(join(dir, 'index.ts'), 'export default class {')
  await expect(host.reload('sample')).rejects.toMatchObject({ code: 'E_COMPILE_FAILED' })
  expect(await host.call('say')).toBe('new')
})

it('keeps settings and data on uninstall, until they are purged', async () => {
  const home = tempDir()
  const dir = pluginDir(
    {},
    `const a = this.addOption('a', 'text'); this.addCmd('read', { run: () => [a.value, this.dataDir] })`,
  )
  const host = await openHost({ home })
  await host.install(dir, { enable: true })
  await host.settings.set('sample', 'a', 'kept')
  const [, dataDir] = await host.call('read')
  await host.uninstall('sample')
  expect([host.list(), namesIn(host), existsSync(dataDir)]).toEqual([[], [], true])
  await host.install(dir, { enable: true })
  expect(await host.call('read')).toEqual(['kept', dataDir])

  await host.uninstall('sample')
  await host.uninstall('sample', { purge: true })
  expect(existsSync(dataDir)).toBe(false)
  await host.install(dir, { enable: true })
  expect(await host.settings.get('sample', 'a')).toBe('')
  await expect(host.uninstall('sampel')).rejects.toMatchObject({
    code: 'E_NOT_INSTALLED',
    hint: 'Did you mean "sample"?',
  })
})

it.skipIf(!hasShared)(
  "applies PyGPT's real locale pack with no enabling, until it is disabled",
  async () => {
    const host = await openHost({ home: tempDir() })
    expect(await host.install(shared('real/pygpt/example-extension-dark'))).toMatchObject({
      type: 'theme',
      enabled: true,
    })
    await host.install(shared('real/pygpt/example-locale'))
    expect(host.locale.trans('extension.example.message')).toBe(
      'Hello from an external locale Add-on',
    )
    await host.disable('example-locale')
    expect(host.locale.entries()).toEqual({})
  },
)

it('refuses work once it is closed', async () => {
  const host = await openHost()
  await host.install(pluginDir({}, says('hi')), { enable: true })
  await host.close()
  for (const work of [host.call('say'), host.enable('sample'), host.install('.')]) {
    await expect(work).rejects.toMatchObject({ code: 'E_HOST_CLOSED' })
  }
})
