import { mkdirSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { definePoint, defineService } from '@addons/core'
import { describe, expect, test, vi } from 'vitest'
import { addonDir, root, tempDir } from '../../../test/support/files.js'
import { hasSandbox } from '../../../test/support/sandbox.js'
import { eventually } from '../../../test/support/time.js'
import { openHost, pluginDir } from './hosts.js'

const denied = { code: 'E_PERMISSION_DENIED' }

describe('a point that no feature serves', () => {
  const NEEDS = /Add (\w+)\(\) from/
  const dir = () =>
    addonDir(
      {},
      {
        'index.ts': `import { BasePlugin } from '@addons/plugin'
          export default class extends BasePlugin {
            constructor() {
              super()
              this.addSubagent({ name: 'a', description: 'A', systemPrompt: '' })
              this.addSubagent({ name: 'b', description: 'B', systemPrompt: '' })
              this.addChatCommand('hi', { description: 'Hi', run: () => 'Hi' })
              this.addChannel({ run() {} })
              this.addMcpServer('files', { command: 'none' })
              this.addCmd('save', { run: () => this.saveMedia(new Uint8Array(1), 'text/plain') })
            }
          }`,
        'skills/a/SKILL.md': '',
        'workflows/a.yaml': '',
      },
    )
  const ALL = ['channels', 'chatCommands', 'mcpServers', 'skills', 'subagents', 'workflows']
  const logged = ({ logs }) => logs.flatMap(({ message }) => NEEDS.exec(message)?.[1] ?? []).sort()

  test('is logged once, and reported by doctor, with the feature to pass', async () => {
    const home = tempDir()
    const host = await openHost({ home })
    await host.install(dir(), { enable: true })
    await eventually(() => expect(logged(host)).toEqual(ALL))
    await host.reload('sample')
    const findings = await host.doctor()
    expect(findings.map(({ fix }) => NEEDS.exec(fix)[1]).sort()).toEqual(ALL)
    expect(findings[0]).toMatchObject({ severity: 'warning', check: 'features', addon: 'sample' })
    expect(logged(host)).toEqual(ALL)
    expect(logged(await openHost({ home }))).toEqual(ALL)
    expect(logged(await openHost({ home, start: false }))).toEqual([])
    await expect(host.call('save')).rejects.toMatchObject({
      code: 'E_FEATURE_MISSING',
      hint: expect.stringContaining('media() from @addons/features/media'),
    })
  })
})

describe.skipIf(!hasSandbox)('in the sandbox', () => {
  test('a feature brings its own point, service and rules', async () => {
    const BANNER = definePoint('banner', {
      sandbox: {
        declare: (data, { id }) => ({ title: `${id}: ${data.title}` }),
        withholds: (args) => args.private,
      },
    })
    const NOTE = defineService('note', {
      sandbox: ({ key }, { qualify }) => ({ key: qualify(key, 'note') }),
    })
    const banners = (host) => {
      host.serve(BANNER)
      host.provide('plain', () => 'no rule')
      return host.provide(NOTE, ({ key }) => `the note ${key}`)
    }
    const dir = pluginDir(
      { permissions: {} },
      `this.contribute('banner', { title: 'Sale' }, ({ service, key }) => askHost(this, service, { key }))`,
      { top: "import { askHost } from '@addons/core'" },
    )
    await expect((await openHost()).install(dir, { enable: true })).rejects.toThrow(/"banner"/)

    const host = await openHost({ features: [banners] })
    await host.install(dir, { enable: true })
    const [banner] = host.contributions(BANNER)
    expect(banner.data).toEqual({ title: 'sample: Sale' })
    expect(await banner.invoke({ service: 'note', key: 'a' })).toBe('the note sample/a')
    expect(await banner.invoke({ service: 'note', key: 'a', private: true })).toBeUndefined()
    await expect(banner.invoke({ service: 'note', key: 'other/a' })).rejects.toMatchObject(denied)
    await expect(banner.invoke({ service: 'plain' })).rejects.toMatchObject(denied)
  })

  test("an add-on can be of the app's own type, and sees only that type's package", async () => {
    const app = tempDir({
      'secret.txt': 'tweet',
      'sdk/package.json': JSON.stringify({
        name: '@acme/exporter',
        type: 'module',
        peerDependencies: { '@addons/core': '*' },
      }),
      'sdk/index.js': `import { ADDON_TYPE, BaseAddon, definePoint } from '@addons/core'
        export class BaseExporter extends BaseAddon { get [ADDON_TYPE]() { return 'exporter' } render() {} }
        const POINT = definePoint('exporter', { sandbox: {} })
        export const kind = {
          type: 'exporter', base: 'BaseExporter', onDemand: ['render'], points: [POINT],
          module: { name: '@acme/exporter', url: import.meta.url },
          declare: (addon) => addon.contribute(POINT, {}, (path) => addon.render(path)),
        }`,
    })
    mkdirSync(join(app, 'sdk/node_modules/@addons'), { recursive: true })
    symlinkSync(join(root, 'packages/core'), join(app, 'sdk/node_modules/@addons/core'))
    const { kind } = await import(pathToFileURL(join(app, 'sdk/index.js')).href)
    const source = `import { readFileSync } from 'node:fs'
      import { BaseExporter } from '@acme/exporter'
      export default class extends BaseExporter {
        render(path) { return path ? readFileSync(path, 'utf8') : this.id }
      }`
    const dir = addonDir({ type: 'exporter', permissions: {} }, { 'index.ts': source })
    const host = await openHost({ kinds: [kind] })
    await host.install(dir, { enable: true })
    const [exporter] = host.contributions('exporter')
    expect(await exporter.invoke('')).toBe('sample')
    await expect(exporter.invoke(join(app, 'secret.txt'))).rejects.toMatchObject(denied)

    const module = { ...kind.module, name: '@acme/other' }
    const misnamed = await openHost({ kinds: [{ ...kind, module }] })
    await expect(misnamed.install(dir, { enable: true })).rejects.toThrow(
      /not a file of the package/,
    )
  })

  test('a destructive command waits for approval, after validation, wherever a model led', async () => {
    const approve = vi.fn(() => false)
    const host = await openHost({ approve })
    const body = `const wipe = () => this.host.call('wipe', { n: 1 }).catch((error) => error.code)
      this.addCmd('wipe', { effect: 'destructive', params: [{ name: 'n', type: 'int', required: true }], run: () => 'wiped' })
      this.addCmd('peek', { effect: 'read', run: wipe })
      // What the constructor has set up runs in no call.
      const later = new Promise((resolve) => { this.go = resolve }).then(wipe)
      this.addCmd('aside', { effect: 'read', run: () => { this.go(); return later } })
      this.addCmd('exit', { run: () => process.exit() })`
    const members = "async start() { await this.host.call('wipe', { n: 1 }) }"
    await host.install(pluginDir({ permissions: {} }, body, { members }), { enable: true })
    const asModel = async (name, args = {}) =>
      (await host.runToolCall({ name, arguments: JSON.stringify(args) })).text

    expect(await host.call('peek')).toBe('wiped')
    await expect(host.call('exit')).rejects.toMatchObject({ code: 'E_SANDBOX_CRASHED' })
    expect(await asModel('wipe', { n: 'many' })).toMatch(/\bn\b/)
    expect(approve).not.toHaveBeenCalled()
    expect(await asModel('peek')).toContain('E_NOT_APPROVED')
    expect(await asModel('aside')).toContain('E_NOT_APPROVED')
    approve.mockReturnValue(true)
    expect(await asModel('wipe', { n: 2 })).toContain('wiped')
    expect(approve.mock.calls.map(([{ args }]) => args.n)).toEqual([1, 1, 2])
  })

  test('a stream ends when it is left, fails with its error, and outlives neither', async () => {
    const POINT = definePoint('numbers', { sandbox: {} })
    const host = await openHost({ features: [(host) => host.serve(POINT)] })
    const body = `let closed = 0
      this.addCmd('closed', { run: () => closed })
      this.contribute('numbers', {}, async function* (last) {
        try { for (let n = 0; n <= last; n++) yield n; throw new Error('ran out') } finally { closed++ }
      })`
    await host.install(pluginDir({ permissions: {} }, body), { enable: true })
    const [numbers] = host.contributions(POINT)
    const seen = []
    const read = async (last, most) => {
      for await (const n of numbers.stream(last)) if (seen.push(n) === most) break
    }
    await read(1e9, 2)
    await expect(read(2)).rejects.toThrow('ran out')
    expect(seen).toEqual([0, 1, 0, 1, 2])
    expect(await host.call('closed')).toBe(2)
  })
})
