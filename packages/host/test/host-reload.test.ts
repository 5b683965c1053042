import { execFile } from 'node:child_process'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { promisify } from 'node:util'
import { Event } from '@addons/host'
import { expect, test } from 'vitest'
import { addonDir, root, tempDir, writeFiles } from '../../../test/support/files.js'
import { openHost, pluginDir, pluginSource, stateOf } from './hosts.js'

test('F31: after ten reloads a listener runs once, and not at all after a disable', async () => {
  const host = await openHost()
  const dir = pluginDir(
    { id: 'echo' },
    `this.on(Event.INPUT_BEFORE, (event) => { event.data.value += '!'; this.bus.emit('heard', {}) })`,
  )
  const heard = []
  host.bus.on('echo.heard', ({ topic }) => void heard.push(topic))
  await host.install(dir, { enable: true })
  for (let count = 0; count < 10; count++) await host.reload('echo')
  expect((await host.dispatch(Event.INPUT_BEFORE, { value: 'hi' })).data.value).toBe('hi!')
  await host.disable('echo')
  expect((await host.dispatch(Event.INPUT_BEFORE, { value: 'hi' })).data.value).toBe('hi')
  host.bus.emit('echo.heard', {})
  await expect.poll(() => heard).toHaveLength(2)
})

test.each([
  ['js', 'export const value = '],
  ['mjs', 'export const value = '],
  ['cjs', 'exports.value = '],
])('F32: a reload shows an edit to an imported .%s file, to tenants too', async (ending, start) => {
  const file = `value.${ending}`
  const dir = addonDir(
    { id: 'shown' },
    {
      'index.ts': pluginSource(`this.addCmd('show', { instruction: 'Show.', run: () => value })`, {
        top: `import { value } from './${file}'`,
      }),
      [file]: `${start}'old'`,
    },
  )
  const host = await openHost({ home: tempDir() })
  await host.install(dir, { enable: true, link: true })
  const both = [host, await host.tenant('alice')]
  const shown = () => Promise.all(both.map((one) => one.call('show')))
  expect(await shown()).toEqual(['old', 'old'])
  writeFiles(dir, { [file]: `${start}'new'` })
  await host.reload('shown')
  expect(await shown()).toEqual(['new', 'new'])
})

test('the last good version runs on when the new one does not start', async () => {
  const version = (word, start = '') => ({
    'index.ts': pluginSource(
      `this.addCmd('show', { instruction: 'Show.', run: () => '${word}' })`,
      {
        members: `start() { ${start} }`,
      },
    ),
  })
  const dir = addonDir({ id: 'shown' }, version('good'))
  const host = await openHost({ home: tempDir() })
  await host.install(dir, { enable: true, link: true })
  const alice = await host.tenant('alice')
  for (const word of ['bad', 'worse']) {
    writeFiles(dir, version(word, `throw new Error('${word}')`))
    await expect(host.reload('shown')).rejects.toMatchObject({ code: 'E_START_FAILED' })
    expect([await host.call('show'), await alice.call('show')]).toEqual(['good', 'good'])
    expect(stateOf(host, 'shown').state).toBe('active')
  }
  writeFiles(dir, version('mended'))
  await host.reload('shown')
  expect([await host.call('show'), await alice.call('show')]).toEqual(['mended', 'mended'])
})

test.each([
  ['do not compile', 'export default class {'],
  ['do not construct', pluginSource(`throw new Error('broken')`)],
])('a setting keeps the last good version of linked files that %s', async (_, broken) => {
  const version = (word) =>
    pluginSource(`const mark = this.addOption('mark', 'text')
    this.addCmd('show', { run: () => '${word}' + mark.value })`)
  const dir = addonDir({ id: 'shown' }, { 'index.ts': version('good') })
  const host = await openHost({ home: tempDir() })
  await host.install(dir, { enable: true, link: true })
  await host.call('show')
  // This leaves it with no run, until the next call.
  await host.settings.set('shown', 'mark', '.')
  writeFiles(dir, { 'index.ts': broken })
  await expect(host.reload('shown')).rejects.toThrow()
  expect(await host.call('show')).toBe('good.')
  await host.settings.set('shown', 'mark', '!')
  expect(await host.call('show')).toBe('good!')
  await expect(host.reload('shown')).rejects.toThrow()

  writeFiles(dir, { 'index.ts': version('mended') })
  await host.reload('shown')
  expect(await host.call('show')).toBe('mended!')
  await host.disable('shown')
  writeFiles(dir, { 'index.ts': broken })
  await expect(host.enable('shown')).rejects.toThrow()
})

test('500 reloads of a 200 KB add-on leave no memory, listener, timer or handle', async () => {
  const rows = Array.from({ length: 2000 }, (_, index) => `'${String(index).padEnd(100, 'x')}'`)
  const dir = pluginDir(
    { id: 'big' },
    `this.addCmd('count', { instruction: 'Count.', run: () => rows.length })
    this.on(Event.INPUT_BEFORE, () => {})`,
    {
      top: `const rows = [${rows}]`,
      members: `start() {
        const timer = setInterval(() => rows.length, 1000)
        this.defer(() => clearInterval(timer))
      }`,
    },
  )
  const dist = pathToFileURL(join(root, 'packages/host/dist/index.js'))
  const app = tempDir({
    'app.mjs': `
      import { createHook } from 'node:async_hooks'
      import { setTimeout as sleep } from 'node:timers/promises'
      import { createHost } from '${dist}'
      // Unlike the process's own list, this has the timers that do not keep it alive.
      const timers = new Set()
      createHook({
        init: (id, type) => type === 'Timeout' && timers.add(id),
        destroy: (id) => timers.delete(id),
      }).enable()
      const host = await createHost({ home: process.argv[2] })
      await host.install(process.argv[3], { enable: true })
      const measure = async (reloads) => {
        for (let count = 0; count < reloads; count++) {
          await host.reload('big')
          await host.call('count')
        }
        await sleep(400)
        gc()
        gc()
        return {
          heap: process.memoryUsage().heapUsed,
          timers: timers.size,
          handles: process.getActiveResourcesInfo().length,
          listeners: process.eventNames().flatMap((name) => process.listeners(name)).length,
        }
      }
      console.log(JSON.stringify([await measure(5), await measure(500)]))
      await host.close()`,
  })
  const args = ['--expose-gc', join(app, 'app.mjs'), tempDir(), dir]
  const [before, after] = JSON.parse((await promisify(execFile)(process.execPath, args)).stdout)
  expect(after.heap - before.heap).toBeLessThan(5 * 2 ** 20)
  for (const what of ['timers', 'handles', 'listeners'])
    expect(after[what], what).toBeLessThanOrEqual(before[what])
})
