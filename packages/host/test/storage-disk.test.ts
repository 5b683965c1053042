import {
  chmodSync,
  existsSync,
  lstatSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs'
import * as fs from 'node:fs/promises'
import { join, sep } from 'node:path'
import fc from 'fast-check'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { tempDir } from '../../../test/support/files.js'
import { defaultHome, resolvePaths } from '../src/home.js'
import { diskStorage } from '../src/storage/disk.js'
import { versioned } from '../src/storage/format.js'
import { escapeName, unescapeName } from '../src/storage/names.js'
import { OPERATOR } from '../src/storage/storage.js'

vi.mock('node:fs/promises', async (original) => {
  const real = await original<typeof fs>()
  return { ...real, open: vi.fn(real.open), mkdir: vi.fn(real.mkdir) }
})
const real = await vi.importActual<typeof fs>('node:fs/promises')
const windows = process.platform === 'win32'
const failure = (code: string) => Object.assign(new Error(code), { code })

async function open(home: string) {
  const storage = diskStorage(await resolvePaths(home))
  onTestFinished(() => storage.close())
  return { storage, shared: storage.shared, store: storage.tenant(OPERATOR) }
}

function filesIn(folder: string) {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((path) => statSync(join(folder, path)).isFile())
    .map((path) => path.replaceAll(sep, '/'))
    .sort()
}

describe('the home', () => {
  test('is ADDONS_HOME, else in the config folder of the system', () => {
    const dir = tempDir()
    expect(defaultHome({ ADDONS_HOME: dir })).toBe(dir)
    expect(defaultHome({ ADDONS_HOME: '', HOME: dir }, 'linux')).toBe(join(dir, '.config/addons'))
    expect(defaultHome({ XDG_CONFIG_HOME: dir }, 'linux')).toBe(join(dir, 'addons'))
    expect(defaultHome({ APPDATA: dir }, 'win32')).toBe(join(dir, 'addons'))
    expect(defaultHome({ HOME: dir }, 'darwin')).toBe(
      join(dir, 'Library/Application Support/addons'),
    )
  })

  test('takes its profile from path.cfg, as people save it', async () => {
    const elsewhere = tempDir()
    const home = tempDir({ 'path.cfg': '\uFEFFprofiles/café \r\n' })
    const profile = join(home, 'profiles', 'café')
    expect(await resolvePaths(home)).toEqual({
      home,
      profile,
      addons: join(home, 'addons'),
      cache: join(home, 'cache'),
      data: join(profile, 'data'),
      idx: join(profile, 'idx'),
    })
    writeFileSync(join(home, 'path.cfg'), elsewhere)
    expect((await resolvePaths(home)).profile).toBe(elsewhere)
    writeFileSync(join(home, 'path.cfg'), '\n')
    expect((await resolvePaths(home)).profile).toBe(home)
    writeFileSync(join(home, 'path.cfg'), Buffer.from('\uFEFFwork', 'utf16le'))
    await expect(resolvePaths(home)).rejects.toThrow(/path\.cfg.*UTF-8/)
  })
})

describe('storage on disk', () => {
  test('puts each record in its documented file', async () => {
    const home = tempDir({ 'path.cfg': 'work' })
    const { storage, shared, store } = await open(home)
    for (const key of ['registry', 'cache/a', 'b']) await shared.update(key, () => ({ n: 1 }))
    for (const key of ['config', 'secrets', 'conversations/c', 'd']) {
      await store.update(key, () => ({ n: 1 }))
    }
    await storage.tenant('../Al').update('config', () => ({}))
    expect(filesIn(home)).toEqual([
      '.last-good/registry.json',
      '.shared/records/b.json',
      'addons/.registry.json',
      'cache/records/a.json',
      'path.cfg',
      'work/.last-good/config.json',
      'work/.last-good/secrets.json',
      'work/config.json',
      'work/conversations/c.json',
      'work/records/d.json',
      'work/secrets.json',
      'work/tenants/%2e%2e%2f%41l/.last-good/config.json',
      'work/tenants/%2e%2e%2f%41l/config.json',
    ])
    expect(readFileSync(join(home, 'work/config.json'), 'utf8')).toBe('{\n  "n": 1\n}\n')
    expect(readFileSync(join(home, 'cache/records/a.json'), 'utf8')).toBe('{"n":1}\n')
    if (!windows) expect(statSync(join(home, 'work/secrets.json')).mode & 0o777).toBe(0o600)
  })

  test('spells any text as a safe name that reads back', () => {
    const unit = fc.oneof(fc.nat(0x7f), fc.nat(0xffff)).map((code) => String.fromCharCode(code))
    const roundTrip = fc.property(fc.string({ unit }), (text) => {
      expect(escapeName(text)).toMatch(/^[a-z0-9_%-]+$/)
      expect(unescapeName(escapeName(text))).toBe(text)
    })
    fc.assert(roundTrip, { seed: 1, numRuns: 500 })
    expect(escapeName('con')).toBe('%63on')
  })

  test('leaves no trace of reads, or of updates that change nothing', async () => {
    const dir = tempDir()
    const { shared, store } = await open(join(dir, 'new', 'home'))
    store.watch(() => {})
    await Promise.all([store.get('config'), store.keys(''), store.getBlob('a')])
    await shared.update('registry', (record) => record)
    await store.deleteBlob('a/b')
    expect(readdirSync(dir)).toEqual([])
  })

  test('reads a BOM and CRLF, and does not rewrite a file that it does not change', async () => {
    const text = '\uFEFF{\r\n"n":1}\r\n'
    const home = tempDir({ 'config.json': text })
    expect(await (await open(home)).store.update('config', (record) => record)).toEqual({ n: 1 })
    expect(readFileSync(join(home, 'config.json'), 'utf8')).toBe(text)
  })

  test.each(['{ "a": 1, }', '', '[]', 'null'])(
    'never overwrites a registry of %j',
    async (text) => {
      const home = tempDir({ 'addons/.registry.json': text })
      const { shared } = await open(home)
      const error = {
        code: 'E_FILE_UNREADABLE',
        message: expect.stringContaining('.registry.json'),
      }
      await expect(shared.get('registry')).rejects.toMatchObject(error)
      await expect(shared.update('registry', () => ({}))).rejects.toMatchObject(error)
      expect(readFileSync(join(home, 'addons/.registry.json'), 'utf8')).toBe(text)
    },
  )

  test('takes an unreadable cache record as absent', async () => {
    const { shared } = await open(tempDir({ 'cache/records/a.json': '{"cut' }))
    expect(await shared.get('cache/a')).toBeUndefined()
    await shared.update('cache/a', () => ({ n: 1 }))
    expect(await shared.get('cache/a')).toEqual({ n: 1 })
  })

  test('keeps the old record and leaves nothing behind when the disk fills', async () => {
    const home = tempDir({ 'config.json': '{ "n": 1 }' })
    const { store } = await open(home)
    vi.mocked(fs.open).mockImplementationOnce(async (...args) =>
      Object.assign(await real.open(...args), { sync: () => Promise.reject(failure('ENOSPC')) }),
    )
    await expect(store.update('config', () => ({ n: 2 }))).rejects.toMatchObject({
      code: 'E_WRITE_FAILED',
      hint: expect.stringContaining('space'),
    })
    expect(readdirSync(home)).toEqual(['config.json'])
    expect(await store.get('config')).toEqual({ n: 1 })
  })

  test('refuses only real changes on a read-only disk', async () => {
    const { store } = await open(tempDir({ 'config.json': '{ "n": 1 }' }))
    vi.mocked(fs.mkdir).mockRejectedValue(failure('EROFS'))
    onTestFinished(() => void vi.mocked(fs.mkdir).mockReset())
    expect(await store.update('config', (record) => record)).toEqual({ n: 1 })
    await expect(store.update('config', () => ({}))).rejects.toMatchObject({
      code: 'E_WRITE_FAILED',
    })
  })

  test.skipIf(windows)('keeps the link and the mode of a file that it replaces', async () => {
    const target = join(tempDir({ 'addons.json': '{}' }), 'addons.json')
    const home = tempDir()
    chmodSync(target, 0o600)
    symlinkSync(target, join(home, 'config.json'))
    await (await open(home)).store.update('config', () => ({ n: 1 }))
    expect(lstatSync(join(home, 'config.json')).isSymbolicLink()).toBe(true)
    expect(JSON.parse(readFileSync(target, 'utf8'))).toEqual({ n: 1 })
    expect(statSync(target).mode & 0o777).toBe(0o600)
  })

  test('does not write once it has lost the lock', async () => {
    const home = tempDir()
    const update = (await open(home)).store.update('config', () => {
      rmSync(join(home, '.config.json.lock'), { recursive: true })
      return {}
    })
    await expect(update).rejects.toMatchObject({ code: 'E_BUSY' })
    expect(existsSync(join(home, 'config.json'))).toBe(false)
  })

  test('hears of settings edited by hand', async () => {
    const home = tempDir({ 'config.json': '{}' })
    const { store } = await open(home)
    const heard = new Promise((resolve) => store.watch(resolve))
    writeFileSync(join(home, 'config.json'), '{ "n": 1 }')
    expect(await heard).toBe('config')
  })
})

describe('a versioned record', () => {
  async function counter(stored?: string) {
    const home = tempDir(stored === undefined ? {} : { 'config.json': stored })
    const record = versioned((await open(home)).store, 'config', {
      version: 2,
      empty: () => ({ n: 0 }),
      check: ({ n }) => (Number.isInteger(n) ? undefined : '"n" must be a whole number'),
    })
    return { home, record, text: () => readFileSync(join(home, 'config.json'), 'utf8') }
  }

  test('is stored, with its version, once it changes', async () => {
    const { home, record, text } = await counter()
    expect(await record.update(() => {})).toMatchObject({ n: 0 })
    await expect(record.update(() => ({ n: 0.5 }))).rejects.toThrow('whole number')
    expect(readdirSync(home)).toEqual([])
    await record.update((current) => void current.n++)
    expect(JSON.parse(text())).toEqual({ version: 2, n: 1 })
  })

  test('keeps keys that it does not know', async () => {
    const { record, text } = await counter('{ "version": 2, "n": 1, "note": "mine" }')
    await record.update(({ n }) => ({ n: n + 1 }))
    expect(JSON.parse(text())).toEqual({ version: 2, n: 2, note: 'mine' })
  })

  test.each([
    ['{ "version": 3 }', 'E_FORMAT_NEWER'],
    ['{ "version": "2", "n": 1 }', 'E_FILE_UNREADABLE'],
    ['{ "version": 2, "n": [] }', 'E_FILE_UNREADABLE'],
  ])('refuses %s untouched', async (stored, code) => {
    const { home, record, text } = await counter(stored)
    const error = { code, message: expect.stringContaining(join(home, 'config.json')) }
    await expect(record.get()).rejects.toMatchObject(error)
    await expect(record.update(() => ({ n: 5 }))).rejects.toMatchObject(error)
    expect(text()).toBe(stored)
  })
})

test('a watcher of some keys hears of those alone, wherever they are kept', async () => {
  const paths = await resolvePaths(tempDir())
  const storages = [diskStorage(paths), diskStorage(paths)]
  const [ours, theirs] = storages.map((storage) => storage.tenant(OPERATOR))
  const heard = new Set<string>()
  ours.watch((key) => heard.add(key), ['config', 'deep/a', 'own'])
  for (const key of ['other', 'config', 'deep/a']) await theirs.update(key, () => ({}))
  for (const key of ['unwatched', 'own']) await ours.update(key, () => ({}))
  await expect.poll(() => [...heard].sort()).toEqual(['config', 'deep/a', 'own'])
  for (const storage of storages) await storage.close()
})
