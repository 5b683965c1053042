import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { ADDON_TYPE, BaseAddon } from '@addons/core'
import { Event, isAddonError } from '@addons/host'
import { BasePlugin } from '@addons/plugin'
import { build } from 'esbuild'
import { describe, expect, it, vi } from 'vitest'
import { addonDir, manifest, root, tempDir } from '../../../test/support/files.js'
import { eventually } from '../../../test/support/time.js'
import { namesIn, openHost, pluginDir, stateOf } from './hosts.js'

class Greeter extends BasePlugin {
  greeting = this.addOption('greeting', 'text', { value: 'Hello' })

  constructor() {
    super()
    this.addCmd('greet', {
      params: [{ name: 'name', required: true }],
      run: ({ name }) => `${this.greeting.value}, ${name}`,
    })
  }
}

describe('the custom launcher', () => {
  it('runs a class with a manifest, and writes no file', async () => {
    const home = tempDir()
    const host = await openHost({ home })
    await host.add(Greeter, { manifest: manifest({ id: 'greeter' }) })
    expect(await host.call('greet', { name: 'Ada' })).toBe('Hello, Ada')
    await host.close()
    expect(readdirSync(home)).toEqual([])
  })

  it('runs an instance with an id, and restarts it when a setting changes', async () => {
    const seen = []
    class Tracked extends Greeter {
      id = 'tracked'
      start() {
        seen.push(`start ${this.greeting.value}`)
        this.on(Event.CMD_EXECUTE, () => seen.push('execute'))
      }
      destroy() {
        seen.push('destroy')
      }
    }
    const [host, instance] = [await openHost(), new Tracked()]
    await host.add(instance)
    await host.settings.set('tracked', 'greeting', 'Hi')
    expect(await host.call('greet', { name: 'Ada' })).toBe('Hi, Ada')
    expect(seen).toEqual(['start Hello', 'destroy', 'start Hi', 'execute'])
    await expect((await openHost()).add(instance)).rejects.toThrow('already running')
    await host.disable('tracked')
    await host.enable('tracked')
    await host.reload('tracked')
    expect(await host.call('greet', { name: 'Bo' })).toBe('Hi, Bo')
  })

  it('needs an id, and lets no add-on replace another', async () => {
    const builtins = [{ manifest: manifest({ id: 'builtin' }), load: async () => Greeter }]
    const host = await openHost({ builtins })
    await expect(host.add(Greeter)).rejects.toThrow('has no id')
    await expect(host.add(Greeter, { manifest: { id: 'builtin' } })).rejects.toMatchObject({
      code: 'E_DUPLICATE_ID',
    })
    await expect(host.install(pluginDir({ id: 'builtin' }, ''))).rejects.toMatchObject({
      code: 'E_DUPLICATE_ID',
    })
    await expect(host.uninstall('builtin')).rejects.toMatchObject({
      fixes: [{ action: 'disable', addon: 'builtin' }],
    })
    expect(stateOf(host, 'builtin')).toMatchObject({ origin: 'builtin', enabled: false })
  })

  it('shares nothing between two hosts', async () => {
    const hosts = [await openHost(), await openHost()]
    for (const host of hosts) await host.add(Greeter, { manifest: { id: 'greeter' } })
    await hosts[0].settings.set('greeter', 'greeting', 'Yo')
    expect(await Promise.all(hosts.map((host) => host.call('greet', { name: 'Ada' })))).toEqual([
      'Yo, Ada',
      'Hello, Ada',
    ])
  })
})

it('F21: runs an add-on that carries its own copy of the SDK and of zod', async () => {
  const contents = `import { AddonError, BasePlugin, Event } from '@addons/plugin'
    import * as z from 'zod'
    export default class extends BasePlugin {
      size = this.addOption('size', 'int', { value: 2 })
      constructor() {
        super()
        this.addCmd('scale', { params: z.object({ n: z.number() }), run: ({ n }) => n * this.size.value })
        this.addCmd('refuse', { run() { throw new AddonError('E_QUOTA', 'Over quota', { hint: 'Wait.' }) } })
        this.addCmd('manual')
        this.on(Event.CMD_EXECUTE, ({ data, ctx }) => data.commands[0].cmd === 'manual' && this.reply({ result: 'replied' }, ctx))
      }
    }`
  const stdin = { contents, resolveDir: join(root, 'packages/host') }
  const { outputFiles } = await build({
    stdin,
    bundle: true,
    write: false,
    format: 'esm',
    platform: 'node',
    conditions: ['@addons/source'],
  })
  const home = tempDir()
  await (await openHost({ home })).install(
    addonDir({ entrypoint: 'index.js:default' }, { 'index.js': outputFiles[0].text }),
    { enable: true },
  )

  const host = await openHost({ home })
  expect([stateOf(host, 'sample').state, host.commands()[0].parameters.required]).toEqual([
    'ready',
    ['n'],
  ])
  expect([await host.call('scale', { n: 4 }), await host.call('manual')]).toEqual([8, 'replied'])
  await expect(host.call('scale', { n: 'x' })).rejects.toMatchObject({
    code: 'E_ARGUMENTS_INVALID',
  })
  const error = await host.call('refuse').catch((thrown) => thrown)
  expect([isAddonError(error, 'E_QUOTA'), error.hint]).toEqual([true, 'Wait.'])
})

it("runs an app's own kind, which a feature makes work", async () => {
  class BaseExporter extends BaseAddon {
    get [ADDON_TYPE]() {
      return 'exporter'
    }
    async *lines(_rows) {}
  }
  const kind = {
    type: 'exporter',
    base: 'BaseExporter',
    folder: 'exporters',
    onDemand: ['lines'],
    declare: (addon) =>
      addon.contribute('exporter', { name: addon.id }, (rows) => addon.lines(rows)),
  }
  let formats = []
  const closed = vi.fn()
  const feature = (host) => {
    const follow = () => {
      formats = host.contributions('exporter')
    }
    follow()
    host.onChange(follow)
    return closed
  }
  const options = {
    home: tempDir(),
    kinds: [kind],
    features: [feature],
    modules: { 'my-app': async () => ({ BaseExporter }) },
  }
  const source = `import { BaseExporter } from 'my-app'
    export default class extends BaseExporter { async *lines(rows) { for (const row of rows) yield row.join(',') } }`
  await (await openHost(options)).install(
    addonDir({ id: 'csv', type: 'exporter' }, { 'index.ts': source }),
    { enable: true },
  )

  const host = await openHost(options)
  expect([stateOf(host, 'csv').state, formats[0].data]).toEqual(['ready', { name: 'csv' }])
  const lines = []
  for await (const line of formats[0].stream([
    [1, 2],
    [3, 4],
  ]))
    lines.push(line)
  expect(lines).toEqual(['1,2', '3,4'])
  const stranger = await openHost({ home: options.home, start: false })
  expect(await stranger.doctor()).toMatchObject([{ addon: 'csv', severity: 'warning' }])

  await host.disable('csv')
  expect(formats).toEqual([])

  const permissions = { net: [] }
  await host.install(addonDir({ id: 'tsv', type: 'exporter', permissions }, { 'index.ts': source }))
  await expect(host.enable('tsv')).rejects.toMatchObject({
    code: 'E_NO_SANDBOX',
    message: expect.stringContaining("the type exporter is the app's own"),
  })
  await host.enable('tsv', { trust: true })
  expect(formats.map(({ data }) => data.name)).toEqual(['tsv'])
  await host.close()
  expect(closed).toHaveBeenCalledOnce()
})

it('gives an add-on a narrow way to its host', async () => {
  class Asking extends BasePlugin {
    constructor() {
      super()
      this.addCmd('ask', {
        run: async () => {
          await this.host.settings.set('lang', 'de')
          await this.error(new Error('Look out'))
          const subagent = await this.host.runSubagent('x', 'y').catch(({ code }) => code)
          return [
            this.host.has('greeter'),
            this.host.has('none'),
            await this.host.call('greet', { name: 'Ada' }),
            this.host.settings.get('lang'),
            subagent,
          ]
        },
      })
    }
  }
  const host = await openHost()
  const alerts = []
  host.provide('alert', ({ message }, addon) => alerts.push([addon, message]))
  await host.add(Greeter, { manifest: { id: 'greeter' } })
  await host.add(Asking, { manifest: { id: 'asking' } })
  expect(await host.call('ask')).toEqual([true, false, 'Hello, Ada', 'de', 'E_FEATURE_MISSING'])
  expect([alerts, namesIn(host)]).toEqual([[['asking', 'Look out']], ['greet', 'ask']])
})

it('runs the periodic hooks while a plugin is enabled, and logs a repeated failure once', async () => {
  let updates = 0
  class Ticking extends BasePlugin {
    onUpdate() {
      updates++
      throw new Error('again')
    }
  }
  const host = await openHost()
  await host.add(Ticking, { manifest: { id: 'ticking' } })
  await eventually(() => expect(updates).toBeGreaterThan(1))
  await host.disable('ticking')
  const stopped = updates
  await new Promise((resolve) => setTimeout(resolve, 250))
  expect([updates, host.logs.length]).toEqual([stopped, 1])
})
