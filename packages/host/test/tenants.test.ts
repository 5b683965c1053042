import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { BasePlugin } from '@addons/plugin'
import { describe, expect, it, vi } from 'vitest'
import { addonDir, tempDir } from '../../../test/support/files.js'
import { eventually, stopTimers } from '../../../test/support/time.js'
import { allText, marks, namesIn, openHost, pluginDir, pluginSource, stateOf } from './hosts.js'

const vault = (version = '1.0.0', parts = {}) =>
  pluginDir(
    { id: 'vault', version },
    `const token = this.addOption('token', 'text', { secret: true, env: 'TOKEN' })
    this.addCmd('show', { instruction: 'Show.', run: () => ({ version: '${version}', token: token.value, dir: this.dataDir }) })`,
    parts,
  )

async function withVault(options = {}, parts = {}) {
  const home = tempDir()
  const host = await openHost({ home, ...options })
  await host.install(vault('1.0.0', parts), { enable: true })
  return { home, host }
}

describe('a tenant', () => {
  it('has its own secrets and data, and neither the operator’s nor the environment’s', async () => {
    const { host, home } = await withVault({ env: { TOKEN: 'from-the-process' } })
    await host.settings.set('vault', 'token', 'operator-token')
    const names = ['alice', 'Alice', '../..', '__proto__', 'ж'.repeat(300)]
    const tenants = await Promise.all(names.map((name) => host.tenant(name)))
    expect((await tenants[0].call('show')).token).toBeFalsy()
    await Promise.all(
      tenants.map((one, index) => one.settings.set('vault', 'token', `secret-${index}`)),
    )
    const shown = await Promise.all(tenants.map((one) => one.call('show')))
    expect(shown.map(({ token }) => token)).toEqual(names.map((_, index) => `secret-${index}`))
    expect(new Set(shown.map(({ dir }) => dir.toLowerCase())).size).toBe(names.length)
    for (const { dir } of shown) expect(dir).toContain(join(home, 'tenants'))
    expect(allText(home)).not.toContain('secret-0')
    expect((await host.call('show')).token).toBe('operator-token')
    await expect(host.tenant('')).rejects.toMatchObject({ code: 'E_USAGE' })
  })

  it('takes the options of the latest open', async () => {
    const { host } = await withVault()
    const alice = await host.tenant('alice', { env: { TOKEN: 'first' }, defaults: { lang: 'de' } })
    expect((await alice.call('show')).token).toBe('first')
    expect(await alice.settings.get('app', 'lang')).toBe('de')
    await host.tenant('alice', { env: { TOKEN: 'second' }, defaults: { lang: 'fr' } })
    await host.tenant('alice')
    expect((await alice.call('show')).token).toBe('second')
    expect(await alice.settings.get('app', 'lang')).toBe('fr')
    expect(await host.settings.get('app', 'lang')).toBe('en')
  })

  it('shares one open, evaluates for each, and writes nothing to open', async () => {
    const { leave, read } = marks(tempDir())
    const { host, home } = await withVault({}, { top: leave('evaluated') })
    const [before, stored] = [read().length, allText(home)]
    const tenants = await Promise.all(['a', 'a', 'b', 'c'].map((name) => host.tenant(name)))
    expect(tenants[0]).toBe(tenants[1])
    expect([read().length, allText(home)]).toEqual([before, stored])
    await Promise.all(tenants.map((one) => one.call('show')))
    expect(read().length).toBe(before + 3)
  })

  it('has its own module variables, in every file of an installed add-on', async () => {
    const host = await openHost()
    const body = `this.addCmd('keep', {
      params: [{ name: 'word', type: 'str' }],
      run: async ({ word }) => [own, imported, (await import('./late.js')).late].map((list) => [...list, list.push(word)]),
    })`
    const top = "import { imported } from './state.js'\nconst own = []"
    const files = {
      'index.ts': pluginSource(body, { top }),
      'state.ts': 'export const imported = []',
      'late.ts': 'export const late = []',
    }
    await host.install(addonDir({ id: 'keeper' }, files), { enable: true })
    const [alice, bob] = [await host.tenant('alice'), await host.tenant('bob')]
    for (const one of [host, alice, bob])
      expect(await one.call('keep', { word: one.name })).toEqual([[1], [1], [1]])
    expect(await alice.call('keep', { word: 'again' })).toEqual(Array(3).fill(['alice', 2]))
  })

  it('runs only what the operator runs, and can switch that off for itself', async () => {
    const { host } = await withVault()
    await host.add(Object.assign(new (class extends BasePlugin {})(), { id: 'object' }))
    const [alice, bob] = [await host.tenant('alice'), await host.tenant('bob')]
    expect(alice.list().map(({ id }) => id)).toEqual(['vault'])
    await expect(alice.enable('object')).rejects.toMatchObject({ code: 'E_BLOCKED' })
    await alice.disable('vault')
    expect([alice, bob, host].map(namesIn)).toEqual([[], ['show'], ['show']])
    await alice.enable('vault')
    await host.disable('vault')
    expect([alice, bob].map(namesIn)).toEqual([[], []])
    await expect(alice.enable('vault')).rejects.toMatchObject({ code: 'E_BLOCKED' })
    await host.enable('vault')
    await host.settings.set('app', 'policy_deny', ['vault'])
    expect(namesIn(alice)).toEqual([])
    await host.settings.unset('app', 'policy_deny')
    expect(namesIn(alice)).toEqual(['show'])
  })

  it('follows an update, a rollback and an uninstall', async () => {
    const { host } = await withVault()
    const alice = await host.tenant('alice')
    await alice.call('show')
    await host.install(vault('2.0.0'))
    expect((await alice.call('show')).version).toBe('2.0.0')
    await host.rollback('vault')
    expect((await alice.call('show')).version).toBe('1.0.0')
    await host.uninstall('vault')
    await host.install(vault('3.0.0'))
    expect(alice.list()).toEqual([])
  })

  it.each(['an update', 'an update while it is off', 'a reload'])(
    'keeps nothing as text that %s makes secret',
    async (change) => {
      const home = tempDir()
      const host = await openHost({ home })
      const body = (secret) => `const pin = this.addOption('pin', 'text', { secret: ${secret} })
        this.addCmd('pin', { run: () => pin.value })`
      const dir = pluginDir({ id: 'door' }, body(false))
      await host.install(dir, { enable: true, link: change === 'a reload' })
      const [open, closed] = [await host.tenant('open'), await host.tenant('closed')]
      for (const one of [host, open, closed])
        await one.settings.set('door', 'pin', `was-plain-${one.name}`)
      await closed.close()
      expect(allText(home)).toContain('was-plain-closed')

      if (change.endsWith('off')) await host.disable('door')
      writeFileSync(join(dir, 'index.ts'), pluginSource(body(true)))
      if (change === 'a reload') await host.reload('door')
      else
        await host.install(pluginDir({ id: 'door', version: '2.0.0' }, body(true)), { force: true })
      // What its code declares is not known until that may run.
      if (change.endsWith('off')) await host.enable('door')
      expect(allText(home)).not.toContain('was-plain')
      for (const one of [host, open, await host.tenant('closed')])
        expect(await one.call('pin')).toBe(`was-plain-${one.name}`)
    },
  )

  it('is released when idle, never during a call, and its handle goes on working', async () => {
    const log = []
    let finish
    class Slow extends BasePlugin {
      constructor() {
        super()
        this.addCmd('wait', {
          instruction: 'Wait.',
          run: () => new Promise((done) => (finish = done)),
        })
        this.addCmd('ping', { instruction: 'Ping.', run: () => 'pong' })
      }
    }
    const feature = async (tenant) => {
      if (!tenant.name) return undefined
      log.push(`up ${tenant.name} ${await tenant.settings.get('app', 'lang')}`)
      return () => log.push('down')
    }
    stopTimers()
    const host = await openHost({ features: [feature], timeouts: { idle: 20 } })
    await host.add(Slow, { manifest: { id: 'slow' } })
    const alice = await host.tenant('alice')
    const waiting = alice.call('wait')
    await expect.poll(() => finish).toBeDefined()
    await vi.advanceTimersByTimeAsync(100)
    expect(log).toEqual(['up alice en'])
    finish('done')
    expect(await waiting).toBe('done')
    await eventually(() =>
      expect([log.at(-1), stateOf(alice, 'slow').state]).toEqual(['down', 'ready']),
    )
    expect(namesIn(alice)).toEqual(['wait', 'ping'])
    expect(await alice.call('ping')).toBe('pong')
    expect(log).toEqual(['up alice en', 'down', 'up alice en'])
    await eventually(() => expect(log).toHaveLength(4))
    await host.disable('slow')
    expect([namesIn(alice), log.length]).toEqual([[], 4])
  })

  it('keeps what it stored when it is closed', async () => {
    const { host } = await withVault()
    const alice = await host.tenant('alice')
    await alice.settings.set('vault', 'token', 'kept-token')
    await alice.close()
    await expect(alice.call('show')).rejects.toMatchObject({ code: 'E_HOST_CLOSED' })
    expect((await (await host.tenant('alice')).call('show')).token).toBe('kept-token')
    await host.close()
    await expect(host.tenant('bob')).rejects.toMatchObject({ code: 'E_HOST_CLOSED' })
  })
})
