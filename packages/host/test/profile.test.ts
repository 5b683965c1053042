import { readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Json } from '@addons/core/internal'
import { describe, expect, test, vi } from 'vitest'
import { tempDir } from '../../../test/support/files.js'
import { resolvePaths } from '../src/home.js'
import { Profile } from '../src/state/profile.js'
import { secretKey } from '../src/state/secret-key.js'
import { diskStorage } from '../src/storage/disk.js'
import { memoryStorage } from '../src/storage/memory.js'
import { OPERATOR } from '../src/storage/storage.js'

const plain = (name: string, value?: Json) => ({ name, value, secret: false })
const secret = (name: string, value?: Json) => ({ name, value, secret: true })
const read = (home: string, file: string) => readFileSync(join(home, file), 'utf8')

async function open(home: string, env = {}) {
  const store = diskStorage(await resolvePaths(home)).tenant(OPERATOR)
  return Profile.open(store, { key: secretKey({ env, home }) })
}

describe('settings', () => {
  test('a new home is empty, and stays so until something is chosen', async () => {
    const dir = tempDir()
    const profile = await open(join(dir, 'home'))
    expect([profile.enabled('a'), profile.values('a'), profile.names]).toEqual([undefined, {}, {}])
    await profile.updateNames((names) => names)
    await profile.write('a', [plain('x')])
    await profile.purge('a')
    expect(readdirSync(dir)).toEqual([])
  })

  test('only what was set is stored, and it stays though nothing asks for it', async () => {
    const home = tempDir()
    await (await open(home)).write('a', [plain('old', 0), plain('none', null), plain('x', 1)])
    const later = await open(home)
    await later.write('a', [plain('x'), plain('new', false)])
    await later.setEnabled('a', false)
    expect(JSON.parse(read(home, 'config.json'))).toEqual({
      version: 1,
      enabled: { a: false },
      settings: { a: { old: 0, none: null, new: false } },
      names: {},
    })
    expect(later.values('a')).toEqual({ old: 0, none: null, new: false })
  })

  test('neither the giver nor a reader of a value can change what is served', async () => {
    const profile = await open(tempDir())
    const list = ['a']
    await profile.write('a', [plain('list', list)])
    list.push('b')
    expect(() => (profile.values('a').list as string[]).push('c')).toThrow(TypeError)
    expect(profile.values('a')).toEqual({ list: ['a'] })
  })

  test('__proto__ and constructor are ordinary ids and names', async () => {
    const home = tempDir()
    const first = await open(home)
    await first.write('__proto__', [plain('__proto__', { a: 1 }), secret('constructor', 'x')])
    await first.setEnabled('__proto__', true)
    for (const profile of [first, await open(home)]) {
      expect(JSON.stringify(profile.values('__proto__'))).toBe(
        '{"__proto__":{"a":1},"constructor":"x"}',
      )
      expect([profile.enabled('__proto__'), profile.enabled('constructor')]).toEqual([
        true,
        undefined,
      ])
    }
  })

  test('F02: a trailing comma is reported with its place, and the file survives', async () => {
    const home = tempDir()
    const running = await open(home)
    const broken = '{\n  "settings": { "a": { "x": 1 } },\n}\n'
    writeFileSync(join(home, 'config.json'), broken)
    const error = {
      code: 'E_FILE_UNREADABLE',
      message: expect.stringMatching(/config\.json.*trailing comma.*line 3, column 1/),
    }
    await expect(open(home)).rejects.toMatchObject(error)
    await expect(running.write('a', [plain('y', 2), secret('z', 3)])).rejects.toMatchObject(error)
    await expect(running.setEnabled('a', true)).rejects.toMatchObject(error)
    expect(read(home, 'config.json')).toBe(broken)
    expect(readdirSync(home)).toEqual(['config.json'])
    expect(running.values('a')).toEqual({})
  })

  test('a flag of the wrong type is named', async () => {
    const home = tempDir({ 'config.json': '{ "enabled": { "a": "false" } }' })
    await expect(open(home)).rejects.toThrow('"a" in "enabled" must be true or false')
  })

  test('F03: a host that started earlier keeps what another set, and then hears of it', async () => {
    const home = tempDir()
    const [early, late] = [await open(home), await open(home)]
    await late.write('one', [plain('a', 1)])
    await late.write('two', [secret('token', 't')])
    await late.setEnabled('three', false)
    await early.write('one', [plain('b', 2)])
    await early.write('own', [secret('token', 'mine')])
    expect(await early.refresh()).toEqual(['one', 'three', 'two'])
    expect(early.values('one')).toEqual({ a: 1, b: 2 })
    await late.write('two', [secret('token', 't')])
    expect(await early.refresh()).toEqual([])
  })

  test('names change from what is stored now, and a purge takes only its own', async () => {
    const home = tempDir()
    const [first, second] = [await open(home), await open(home)]
    await first.updateNames((names) => ({ ...names, find: 'a/find' }))
    await second.updateNames((names) => ({ find: 'ab/find', ...names, other: 'ab/find' }))
    expect(second.names).toEqual({ find: 'a/find', other: 'ab/find' })
    for (const id of ['a', 'ab']) {
      await first.write(id, [plain('x', 1), secret('y', 2)])
      await first.setEnabled(id, true)
    }
    await first.purge('a')
    for (const profile of [first, await open(home)]) {
      expect([profile.enabled('a'), profile.values('a')]).toEqual([undefined, {}])
      expect([profile.enabled('ab'), profile.values('ab')]).toEqual([true, { x: 1, y: 2 }])
      expect(profile.names).toEqual({ other: 'ab/find' })
    }
  })
})

describe('secrets', () => {
  test('are in no file as text, and move with the home', async () => {
    const dir = tempDir()
    const [home, moved] = [join(dir, 'home'), join(dir, 'moved')]
    const profile = await open(home)
    await profile.write('a', [plain('token', 'hunter2')])
    await profile.write('a', [secret('token', 'hunter2')])
    expect(readdirSync(home).sort()).toEqual([
      '.last-good',
      'config.json',
      'secret.key',
      'secrets.json',
    ])
    for (const file of [
      'config.json',
      'secret.key',
      'secrets.json',
      '.last-good/config.json',
      '.last-good/secrets.json',
    ])
      expect(read(home, file)).not.toContain('hunter2')
    if (process.platform !== 'win32') {
      expect(statSync(join(home, 'secret.key')).mode & 0o777).toBe(0o600)
    }
    renameSync(home, moved)
    const after = await open(moved)
    expect([after.values('a'), after.secretNames('a')]).toEqual([{ token: 'hunter2' }, ['token']])
  })

  test.each([
    [0, 'old'],
    [1, 'new'],
    [2, 'new'],
  ])('a crash after %i steps of moving values loses none', async (steps, toSecret) => {
    const store = memoryStorage().tenant(OPERATOR)
    const key = secretKey({ env: {} })
    const profile = await Profile.open(store, { key })
    await profile.write('a', [plain('x', 'old'), secret('y', 'old')])
    const update = store.update.bind(store)
    const spy = vi.spyOn(store, 'update').mockRejectedValue(new Error('crash'))
    for (let step = 0; step < steps; step++) spy.mockImplementationOnce(update)
    await expect(profile.write('a', [secret('x', 'new'), plain('y', 'new')])).rejects.toThrow(
      'crash',
    )
    expect((await Profile.open(store, { key })).values('a')).toEqual({ x: toSecret, y: 'old' })
  })

  test('outlive a lost key, and no new one is made until they are unset', async () => {
    const home = tempDir()
    await (await open(home)).write('a', [secret('old', 'one')])
    const key = read(home, 'secret.key')
    rmSync(join(home, 'secret.key'))
    const profile = await open(home)
    expect([profile.values('a'), profile.unreadable('a')]).toEqual([{}, ['old']])
    expect(readdirSync(home).sort()).toEqual(['.last-good', 'secrets.json'])

    await expect(profile.write('a', [secret('new', 'two')])).rejects.toThrow('key is missing')
    writeFileSync(join(home, 'path.cfg'), 'profiles/work')
    await expect((await open(home)).write('b', [secret('x', 1)])).rejects.toThrow('key is missing')
    rmSync(join(home, 'path.cfg'))
    expect(readdirSync(home)).not.toContain('secret.key')
    writeFileSync(join(home, 'secret.key'), key)
    expect(await profile.refresh()).toEqual(['a'])
    expect([profile.values('a'), profile.unreadable('a')]).toEqual([{ old: 'one' }, []])

    rmSync(join(home, 'secret.key'))
    await profile.write('a', [secret('old')])
    await profile.write('a', [secret('old', 'again')])
    expect((await open(home)).values('a')).toEqual({ old: 'again' })
  })

  test("no new key is made while a tenant's secrets lack theirs", async () => {
    const home = tempDir()
    const store = diskStorage(await resolvePaths(home)).tenant('alice')
    const alice = await (await open(home)).sibling(store)
    await alice.write('a', [secret('x', 1)])
    rmSync(join(home, 'secret.key'))
    await expect((await open(home)).write('a', [secret('y', 2)])).rejects.toThrow('key is missing')
    await alice.write('a', [secret('x')])
    await (await open(home)).write('a', [secret('y', 2)])
  })

  test('a damaged key file is named on a write, and never replaced', async () => {
    const home = tempDir()
    await (await open(home)).write('a', [secret('x', 1)])
    writeFileSync(join(home, 'secret.key'), '{ "key')
    const profile = await open(home)
    expect(profile.unreadable('a')).toEqual(['x'])
    await expect(profile.write('a', [secret('x', 2)])).rejects.toThrow('secret.key')
    expect(read(home, 'secret.key')).toBe('{ "key')
  })

  test('one that is copied to another add-on or name does not decrypt', async () => {
    const home = tempDir()
    await (await open(home)).write('a', [secret('x', 'mine')])
    const { x } = JSON.parse(read(home, 'secrets.json')).secrets.a
    const secrets = { a: { x, y: x, z: 'junk' }, b: { x } }
    writeFileSync(join(home, 'secrets.json'), JSON.stringify({ version: 1, secrets }))
    const profile = await open(home)
    expect([profile.unreadable('a'), profile.unreadable('b')]).toEqual([['y', 'z'], ['x']])
  })

  test('ADDONS_SECRET_KEY takes the place of the file, and may be the key from it', async () => {
    const home = tempDir()
    await (await open(home, { ADDONS_SECRET_KEY: 'short' })).write('a', [secret('x', 1)])
    expect(readdirSync(home).sort()).toEqual(['.last-good', 'secrets.json'])
    expect((await open(home, { ADDONS_SECRET_KEY: 'short\n' })).values('a')).toEqual({ x: 1 })
    await expect((await open(home)).write('a', [secret('y', 2)])).rejects.toThrow('key is missing')
    await (await open(home)).purge('a')
    await (await open(home)).write('a', [secret('y', 2)])
    const { key } = JSON.parse(read(home, 'secret.key'))
    expect((await open(home, { ADDONS_SECRET_KEY: key })).values('a')).toEqual({ y: 2 })
  })
})
