import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { tempDir } from '../../../test/support/files.js'
import { hasSandbox } from '../../../test/support/sandbox.js'
import { eventually } from '../../../test/support/time.js'
import { openHost, pluginDir, stateOf } from './hosts.js'

const BODY = `this.addCmd('read', { params: [{ name: 'path' }],
    run: ({ path }) => process.getBuiltinModule('fs').readFileSync(path, 'utf8') })
  this.addCmd('hang', { run: () => new Promise(() => {}) })
  this.addCmd('suggest', { params: [{ name: 'fixes' }], run({ fixes }) {
    throw new AddonError('E_PERMISSION_DENIED', 'Denied', { fixes: JSON.parse(fixes) }) } })`
const release = (fields) =>
  pluginDir(fields, BODY, { top: "import { AddonError } from '@addons/plugin'" })
const denied = { code: 'E_PERMISSION_DENIED' }

async function running(permissions = {}) {
  const home = tempDir()
  const host = await openHost({ home })
  await host.install(release({ permissions }), { enable: true })
  return { home, host }
}

test('an add-on outside a sandbox has no permissions to change', async () => {
  const host = await openHost({ home: tempDir() })
  await host.install(release({}), { enable: true })
  await expect(host.revoke('sample', 'net', 'example.com')).rejects.toThrow('is not sandboxed')
  await expect(host.grant('absent', 'env', 'A')).rejects.toMatchObject({ code: 'E_NOT_INSTALLED' })
})

describe.skipIf(!hasSandbox)('in a sandbox', () => {
  test("a denial's grant works at once, for tenants and other hosts, until it is revoked", async () => {
    const { home, host } = await running()
    const args = { path: join(tempDir({ a: 'A' }), 'a') }
    const [user, other] = [await host.tenant('ada'), await openHost({ home })]
    await expect(user.call('read', args)).rejects.toMatchObject(denied)
    const { fixes } = await host.call('read', args).catch((error) => error)
    expect(fixes).toEqual([
      { action: 'grant', addon: 'sample', permission: 'read', value: args.path },
    ])
    expect('grant' in user || 'revoke' in user).toBe(false)

    await host.grant('sample', 'read', args.path)
    expect([await host.call('read', args), await user.call('read', args)]).toEqual(['A', 'A'])
    await eventually(async () => expect(await other.call('read', args)).toBe('A'))
    await host.revoke('sample', 'read', args.path)
    for (const each of [host, user])
      await expect(each.call('read', args)).rejects.toMatchObject(denied)
    await eventually(() => expect(other.call('read', args)).rejects.toMatchObject(denied))
  })

  test('a change of rights cancels calls in flight, and later ones wait for the new run', async () => {
    const { home, host } = await running()
    const path = join(tempDir({ a: 'A' }), 'a')
    const users = [host, await host.tenant('ada'), await openHost({ home })]
    const hanging = users.map((user) => user.call('hang').catch(({ code }) => code))
    for (const user of users)
      await expect(user.call('read', { path })).rejects.toMatchObject(denied)

    const outcomes = users.map(async (user) => {
      const seen = new Set()
      while (!seen.has('A') && seen.size < 4) {
        seen.add(await user.call('read', { path }).catch(({ code }) => code))
        await new Promise(setImmediate)
      }
      return [...seen].filter((code) => code !== denied.code && code !== 'E_CANCELLED')
    })
    await host.grant('sample', 'read', path)
    expect(await Promise.all(outcomes)).toEqual([['A'], ['A'], ['A']])
    expect(new Set(await Promise.all(hanging))).toEqual(new Set(['E_CANCELLED']))
  })

  test('changes last through an update and the switch, and end with an uninstall', async () => {
    const permissions = { env: ['ONE', 'TWO'] }
    const { host } = await running(permissions)
    await host.grant('sample', 'net', 'example.com:443')
    await host.revoke('sample', 'env', 'ONE')
    await host.install(release({ permissions, version: '2.0.0' }))
    await host.disable('sample')
    await host.enable('sample')
    expect(stateOf(host, 'sample').permissions).toEqual({ env: ['TWO'], net: ['example.com:443'] })
    await host.uninstall('sample')
    expect((await host.install(release({ permissions }))).permissions).toEqual(permissions)
  })

  test.each(['this host', 'another host'])(
    'changes that %s makes while an update awaits consent are kept',
    async (who) => {
      const { home, host } = await running({ env: ['ONE'] })
      const other = who === 'this host' ? host : await openHost({ home, start: false })
      const consent = async () => {
        await other.revoke('sample', 'env', 'ONE')
        await other.grant('sample', 'env', 'THREE')
        return true
      }
      const update = release({ permissions: { env: ['ONE', 'TWO'] }, version: '2.0.0' })
      const { permissions } = await host.install(update, { consent })
      expect(permissions).toEqual({ env: ['TWO', 'THREE'] })
    },
  )

  test('so is an isolation, and a change while an enable awaits consent', async () => {
    const { home, host } = await running({ env: ['ONE', 'TWO'] })
    await host.disable('sample')
    const other = await openHost({ home, start: false })
    await host.enable('sample', {
      consent: () => other.revoke('sample', 'env', 'ONE').then(Boolean),
    })
    expect(stateOf(host, 'sample').permissions).toEqual({ env: ['TWO'] })

    const update = release({ permissions: { env: ['THREE'] }, version: '2.0.0' })
    const consent = () => host.enable('sample', { isolate: true }).then(() => true)
    expect((await host.install(update, { consent })).permissions).toEqual({})
  })

  test("refuses a value of the wrong form, and one that reaches the host's secrets", async () => {
    const { home, host } = await running()
    for (const [permission, value, code] of [
      ['exec', 'ls', 'E_USAGE'],
      ['net', 'https://example.com/', 'E_USAGE'],
      ['env', 'A=1', 'E_USAGE'],
      ['read', '', 'E_USAGE'],
      ['read', home, 'E_PERMISSION_DENIED'],
      ['env', 'ADDONS_SECRET_KEY', 'E_PERMISSION_DENIED'],
    ])
      await expect(host.grant('sample', permission, value)).rejects.toMatchObject({ code })
    await expect(host.revoke('sample', 'env', 'A')).rejects.toThrow('has no env permission')
    expect(stateOf(host, 'sample').permissions).toEqual({})
  })

  test('an add-on can suggest only a well-formed grant for itself, and gets nothing by it', async () => {
    const { host } = await running()
    const own = { action: 'grant', addon: 'sample', permission: 'net', value: 'example.com' }
    const wrong = [{ addon: 'other' }, { permission: 'all' }, { value: 'a\nb' }, { value: 1 }]
    const fixes = JSON.stringify([own, ...wrong.map((change) => ({ ...own, ...change }))])
    const error = await host.call('suggest', { fixes }).catch((thrown) => thrown)
    expect(error.fixes).toEqual([own])
    expect(stateOf(host, 'sample').permissions).toEqual({})
  })
})
