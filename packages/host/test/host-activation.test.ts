import { appendFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { Event } from '@addons/host'
import { describe, expect, it, vi } from 'vitest'
import { addonDir, tempDir } from '../../../test/support/files.js'
import { eventually, stopTimers } from '../../../test/support/time.js'
import { marks, namesIn, openHost, pluginDir, pluginSource, stateOf } from './hosts.js'

/** A home in which the folders are installed and enabled, by a host that has since closed. */
async function homeWith(...dirs) {
  const home = tempDir()
  const host = await openHost({ home, start: false })
  for (const dir of dirs) await host.enable((await host.install(dir)).id)
  await host.close()
  return home
}

const GO = "this.addCmd('go', { run: () => 'went' })"

describe('deferred activation', () => {
  it('lists commands and settings without evaluating the add-on, and activates it once', async () => {
    const mark = marks(tempDir())
    const body = `${GO}; this.addOption('size', 'int', { value: 2 })`
    const home = await homeWith(pluginDir({}, body, { top: mark.leave('evaluated') }))
    const before = mark.read().length

    const host = await openHost({ home })
    expect(namesIn(host)).toEqual(['go'])
    await host.settings.set('sample', 'size', 3)
    await host.dispatch(Event.USER_SEND, { value: 'unheard' })
    expect([stateOf(host, 'sample').state, mark.read().length]).toEqual(['ready', before])

    expect(await Promise.all([host.call('go'), host.call('go')])).toEqual(['went', 'went'])
    expect([stateOf(host, 'sample').state, mark.read().length]).toEqual(['active', before + 1])
  })

  it('runs listeners in declared order, however long each takes to load', async () => {
    const listener = (id, ms) =>
      pluginDir({ id }, `this.on(Event.USER_SEND, ({ data }) => { data.value += '${id}' })`, {
        top: `await new Promise((resolve) => setTimeout(resolve, ${ms}))`,
      })
    const host = await openHost({ home: await homeWith(listener('b', 0), listener('a', 40)) })
    expect((await host.dispatch(Event.USER_SEND, { value: '' })).data.value).toBe('ab')
  })

  it('is woken by the bus, and hears messages in order', async () => {
    const body = `const heard = []; this.bus.on('news.*', ({ data }) => { heard.push(data) }); this.addCmd('heard', { run: () => heard })`
    const host = await openHost({ home: await homeWith(pluginDir({}, body)) })
    for (const n of [1, 2, 3]) host.bus.emit('news.item', n)
    await eventually(async () => expect(await host.call('heard')).toEqual([1, 2, 3]))
  })

  it.each([
    ['overrides start', {}, 'start() {}'],
    ['overrides handle', {}, 'handle() {}'],
    ['overrides onUpdate with a field', {}, 'onUpdate = () => {}'],
    ['asks for it in its manifest', { activation: 'startup' }, ''],
  ])(
    'activates at start-up one that %s, unless the host only manages',
    async (_why, fields, members) => {
      const home = await homeWith(pluginDir(fields, GO, { members }))
      expect(stateOf(await openHost({ home, start: false }), 'sample').state).toBe('ready')
      expect(stateOf(await openHost({ home }), 'sample').state).toBe('active')
    },
  )

  it('takes a fresh declaration that differs, and defers that add-on no more', async () => {
    vi.stubEnv('SAMPLE_EXTRA', '')
    const home = await homeWith(
      pluginDir({}, `if (process.env.SAMPLE_EXTRA) this.addCmd('extra', { run: () => 1 }); ${GO}`),
    )
    vi.stubEnv('SAMPLE_EXTRA', '1')
    const host = await openHost({ home })
    expect(namesIn(host)).toEqual(['go'])
    expect(await host.call('go')).toBe('went')
    expect(namesIn(host)).toEqual(['extra', 'go'])
    vi.unstubAllEnvs()

    const next = await openHost({ home })
    expect([stateOf(next, 'sample').state, namesIn(next)]).toEqual(['active', ['go']])
  })

  it('drops the record when a linked folder changes', async () => {
    const [home, dir] = [tempDir(), pluginDir({}, GO)]
    await (await openHost({ home })).install(dir, { link: true, enable: true })
    writeFileSync(join(dir, 'index.ts'), pluginSource("this.addCmd('renamed', { run: () => 1 })"))
    expect(namesIn(await openHost({ home }))).toEqual(['renamed'])
  })

  it('fails the first use with the reason, and remembers it for list', async () => {
    const home = await homeWith(
      pluginDir({}, `if (process.env.SAMPLE_FAIL) throw new Error('no database'); ${GO}`),
    )
    vi.stubEnv('SAMPLE_FAIL', '1')
    const host = await openHost({ home })
    const failure = {
      code: 'E_LOAD_FAILED',
      message: 'Loading sample failed: no database (index.ts:6)',
    }
    await expect(host.call('go')).rejects.toMatchObject(failure)
    await expect(host.call('go')).rejects.toMatchObject(failure)
    await host.close()
    vi.unstubAllEnvs()

    const next = await openHost({ home })
    expect(stateOf(next, 'sample')).toMatchObject({ state: 'failed', error: failure })
    expect(await next.call('go')).toBe('went')
    expect(stateOf(next, 'sample')).toMatchObject({ state: 'active', error: null })
  })
})

describe('one broken add-on never stops the others', () => {
  it('F22: withdraws one that never finishes starting', async () => {
    const mark = marks(tempDir())
    const begun = marks(tempDir())
    const members = `start() { ${begun.leave('stuck')} this.defer(() => { ${mark.leave('released')} }); return new Promise(() => {}) }`
    const stuck = pluginDir({ id: 'stuck' }, "this.addCmd('never', { run() {} })", { members })
    const good = (id) =>
      pluginDir({ id }, `this.addCmd('${id}', { run: () => '${id}' })`, {
        members: `start() { ${begun.leave(id)} }`,
      })
    const home = await homeWith(good('a'), stuck, good('z'))
    stopTimers()
    const opening = openHost({ home, timeouts: { start: 1500 } })
    await expect.poll(begun.read).toHaveLength(3)
    await vi.advanceTimersByTimeAsync(1600)
    const host = await opening

    const error = {
      code: 'E_TIMEOUT',
      addon: 'stuck',
      message: expect.stringContaining('Starting stuck'),
    }
    expect(stateOf(host, 'stuck')).toMatchObject({ state: 'failed', error })
    expect(host.logs).toMatchObject([{ level: 'error', addon: 'stuck' }])
    expect([namesIn(host), mark.read()]).toEqual([['a', 'z'], ['released']])
    expect([await host.call('a'), await host.call('z')]).toEqual(['a', 'z'])
    await expect(host.call('never')).rejects.toMatchObject(error)
  })

  it('gives up on a module that never finishes loading', async () => {
    const host = await openHost({ timeouts: { start: 500 } })
    await host.install(pluginDir({}, GO, { top: 'await new Promise(() => {})' }))
    await expect(host.enable('sample')).rejects.toMatchObject({ code: 'E_TIMEOUT' })
    expect(stateOf(host, 'sample').enabled).toBe(false)
  })

  it('F23: reports a throw in a timer and an unhandled rejection against the add-on', async () => {
    const body = `${GO}
    this.addCmd('timer', { run: () => { setTimeout(() => { throw new Error('in a timer') }) } })
    this.addCmd('floating', { run: () => { Promise.reject(new Error('left floating')) } })`
    const host = await openHost({ home: await homeWith(pluginDir({}, body)) })
    await host.call('timer')
    await eventually(() => expect(host.logs).toHaveLength(1))
    await host.call('floating')
    await eventually(() => expect(host.logs).toHaveLength(2))
    expect(host.logs.map(({ addon, message }) => [addon, message])).toEqual([
      ['sample', 'Background work of sample failed: in a timer (index.ts:7)'],
      ['sample', 'Background work of sample failed: left floating (index.ts:8)'],
    ])
    expect(stateOf(host, 'sample')).toMatchObject({
      state: 'active',
      error: { code: 'E_UNCAUGHT' },
    })
    expect(await host.call('go')).toBe('went')
  })

  it('does not load files that were edited after install', async () => {
    const mark = marks(tempDir())
    const home = await homeWith(
      pluginDir({}, GO),
      pluginDir({ id: 'other' }, "this.addCmd('fine', { run: () => 1 })"),
    )
    const running = await openHost({ home })
    appendFileSync(join(home, 'addons/plugins/sample/index.ts'), mark.leave('tampered'))

    for (const host of [running, await openHost({ home })]) {
      await expect(host.call('go')).rejects.toMatchObject({ code: 'E_PIN_MISMATCH' })
      expect([stateOf(host, 'sample').state, await host.call('fine')]).toEqual(['failed', 1])
    }
    expect(mark.read()).toEqual([])
  })

  it('registers all objects of an add-on, or none', async () => {
    const source = (second) => `import { BasePlugin } from '@addons/plugin'
      class One extends BasePlugin { id = 'one'; constructor() { super(); this.addCmd('one', { run: () => this.id }) } }
      class Two extends BasePlugin { id = 'two'; constructor() { super(); ${second} } }
      export default () => [new One(), new Two()]`
    const host = await openHost()
    await host.install(addonDir({}, { 'index.ts': source("this.addCmd('one', { run() {} })") }))
    await expect(host.enable('sample')).rejects.toThrow('Two objects declare "cmd.one"')
    expect(namesIn(host)).toEqual([])
    const mended = addonDir(
      { version: '1.0.1' },
      { 'index.ts': source("this.addCmd('two', { run: () => this.id })") },
    )
    await host.install(mended, { enable: true })
    expect([await host.call('one'), await host.call('sample/two')]).toEqual(['one', 'two'])
  })
})

it("names the author's line in an error and its stack", async () => {
  const host = await openHost()
  await host.install(
    pluginDir({}, "this.addCmd('fail', { run: () => explode(1) })", {
      top: "function explode(n: number): never { throw new RangeError('out of range') }",
    }),
    { enable: true },
  )
  const error = await host.call('fail').catch((thrown) => thrown)
  expect(error).toMatchObject({
    code: 'E_COMMAND_FAILED',
    message: 'sample/fail failed: out of range (index.ts:2)',
    cause: { name: 'RangeError' },
  })
  expect(error.stack).toMatch(/at explode \(.*index\.ts:2:44\)\n.*index\.ts:6:/)
})

it("names the author's line for a slip in the constructor", async () => {
  const host = await openHost()
  await expect(
    host.install(pluginDir({}, "this.addOption('a', 'text', { secert: true })"), { enable: true }),
  ).rejects.toMatchObject({
    code: 'E_DECLARATION_INVALID',
    message: 'Option "a" has an unknown field "secert" (index.ts:6)',
  })
  expect(host.list()).toEqual([])
})
