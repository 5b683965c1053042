import * as fs from 'node:fs'
import { join } from 'node:path'
import { AddonError } from '@addons/core'
import { digest, writePin } from '@addons/core/internal/integrity'
import { describe, expect, it, vi } from 'vitest'
import { manifest, tempDir, writeFiles } from '../../../test/support/files.js'
import { ageFiles, holdDate } from '../../../test/support/time.js'
import {
  code,
  copyByHand,
  listed,
  open,
  plugin,
  registryFile,
  watchingWrites,
} from './support/install.js'

describe('scanning a home', () => {
  it('writes nothing when the home is absent or warm', async () => {
    const absent = await open()
    expect(await absent.scanner.scan()).toEqual([])
    expect(await absent.scanner.find('sample')).toBeUndefined()
    expect(fs.existsSync(absent.home)).toBe(false)

    const project = plugin('1.0.0', { id: 'linked' })
    const { home, installer } = await open(join(project, 'home'))
    await installer.install(project, { link: true })
    await installer.install(plugin())
    copyByHand(home, 'plugins/broken', { id: 'broken', version: 'x' })
    ageFiles()
    const cold = await (await open(home)).scanner.scan()
    const write = vi.fn()
    await watchingWrites(write, async () => {
      expect(await (await open(home)).scanner.scan()).toEqual(cold)
    })
    expect(write).not.toHaveBeenCalled()
  })

  it('remembers a folder only once a second save would show in its times', async () => {
    const { home, store } = await open()
    const dir = copyByHand(home, 'plugins/sample')
    const update = vi.spyOn(store, 'update')
    const writesOfScan = async () => {
      update.mockClear()
      expect(await listed(home, { store })).toEqual(['sample@1.0.0'])
      return update.mock.calls.length
    }
    holdDate(fs.statSync(join(dir, 'index.ts')).ctimeMs)
    expect(await writesOfScan()).toBe(0)
    ageFiles()
    expect([await writesOfScan(), await writesOfScan()]).toEqual([1, 0])
  })

  it('works where nothing can be written', async () => {
    const { home, installer, paths, store } = await open()
    await installer.install(plugin())
    fs.rmSync(paths.cache, { recursive: true })
    vi.spyOn(store, 'update').mockRejectedValue(new AddonError('E_WRITE_FAILED', 'read-only'))
    expect(await listed(home, { store })).toEqual(['sample@1.0.0'])
  })

  it('lists hand-copied folders in order, each broken one with its own problem', async () => {
    const { home, installer, scanner } = await open()
    await installer.install(plugin())
    copyByHand(home, 'tools/sample', { type: 'tool', version: '2.0.0' })
    copyByHand(home, 'agents/zeta', { id: 'zeta', type: 'agent' })
    copyByHand(home, 'plugins/misnamed', { id: 'other' })
    copyByHand(home, 'plugins/misplaced', { id: 'misplaced', type: 'tool' })
    copyByHand(home, 'plugins/future', { id: 'future', min_app_version: '99.0.0' })
    copyByHand(home, 'plugins/pinned', { id: 'pinned', sha256: 'd'.repeat(64) })
    const plugins = writeFiles(join(home, 'addons', 'plugins'), {
      'garbled/manifest.json': '{',
      '.DS_Store': '',
      '__MACOSX/._sample': '',
    })
    fs.symlinkSync(plugin('1.0.0', { id: 'symlink' }), join(plugins, 'symlink'), 'junction')
    expect(await listed(home)).toEqual([
      'zeta@1.0.0',
      'future@1.0.0 E_INCOMPATIBLE',
      'garbled@ E_MANIFEST_INVALID',
      'misnamed@ E_MANIFEST_INVALID',
      'misplaced@ E_MANIFEST_INVALID',
      'pinned@1.0.0 E_PIN_MISMATCH',
      'sample@1.0.0',
      'sample@2.0.0 E_DUPLICATE_ID',
    ])
    expect(await scanner.find('symlink')).toBeUndefined()
    expect((await scanner.find('sample'))?.type).toBe('plugin')
    expect((await scanner.find('misplaced'))?.problem?.hint).toContain(join('tools', 'misplaced'))
  })

  it('finds the same in a home that was copied or moved', async () => {
    const { home, installer, scanner } = await open()
    const { installed } = await installer.install(plugin())
    copyByHand(home, 'plugins/wrong')
    await scanner.scan()
    const [copied, moved] = [join(tempDir(), 'copy'), join(tempDir(), 'moved')]
    fs.cpSync(home, copied, { recursive: true })
    fs.renameSync(home, moved)
    for (const place of [copied, moved]) {
      const [sample, wrong] = await (await open(place)).scanner.scan()
      expect(sample).toEqual({ ...installed, dir: join(place, 'addons', 'plugins', 'sample') })
      expect(wrong?.problem?.message).toContain(place)
    }
  })

  it('looks again for another version of the app, and past a damaged cache', async () => {
    const app = (version: string) => ({ app: { name: 'demo', version } })
    const { home, installer, paths } = await open(undefined, app('1.0.0'))
    await installer.install(plugin('1.0.0', { engines: { demo: '^1' } }))
    expect(await listed(home, app('2.0.0'))).toEqual(['sample@1.0.0 E_INCOMPATIBLE'])
    const records = join(paths.cache, 'records')
    for (const name of fs.readdirSync(records)) fs.writeFileSync(join(records, name), '{')
    expect(await listed(home, app('1.0.0'))).toEqual(['sample@1.0.0'])
  })

  it.each([
    ['{ "version": 1, "items": {}, }', 'E_FILE_UNREADABLE'],
    ['', 'E_FILE_UNREADABLE'],
    ['{ "version": 1, "items": [] }', 'E_FILE_UNREADABLE'],
    [
      '{ "items": { "a": { "type": "plugin", "version": "1", "sha256": "", "path": "../a" } } }',
      'E_FILE_UNREADABLE',
    ],
    ['{ "version": 2, "items": {} }', 'E_FORMAT_NEWER'],
  ])('reports the registry %j and never overwrites it', async (text, code) => {
    const { home, installer, scanner } = await open(tempDir({ 'addons/.registry.json': text }))
    const error = { code, message: expect.stringContaining(registryFile(home)) }
    await expect(scanner.scan()).rejects.toMatchObject(error)
    await expect(installer.install(plugin())).rejects.toMatchObject(error)
    await expect(installer.uninstall('a')).rejects.toMatchObject(error)
    expect(fs.readFileSync(registryFile(home), 'utf8')).toBe(text)
  })
})

describe('files that change after the install', () => {
  it.each<[string, (dir: string) => unknown]>([
    ['an edit', (dir) => writeFiles(dir, { 'index.ts': code('6.6.6') })],
    ['a new file', (dir) => writeFiles(dir, { 'lib/new.ts': '' })],
    ['a removal', (dir) => fs.rmSync(join(dir, 'notes.txt'))],
    ['a new file that is ignored', (dir) => writeFiles(dir, { '.addonignore': 'x', x: '' })],
    ['a new package', (dir) => writeFiles(dir, { 'node_modules/x/index.js': '' })],
    ['a broken manifest', (dir) => writeFiles(dir, { 'manifest.json': '{' })],
  ])('%s breaks the pin', async (_, change) => {
    const { home, installer, scanner } = await open()
    const { installed } = await installer.install(plugin('1.0.0', {}, { 'notes.txt': '' }))
    await scanner.scan()
    change(installed.dir)
    expect(await listed(home)).toEqual(['sample@1.0.0 E_PIN_MISMATCH'])
    await expect(scanner.verify(installed)).rejects.toMatchObject({
      code: 'E_PIN_MISMATCH',
      fixes: [{ action: 'sync' }],
    })
  })

  it('litter and new times change nothing', async () => {
    const { installer, scanner } = await open()
    const { installed } = await installer.install(plugin())
    writeFiles(installed.dir, { '.DS_Store': '', 'Thumbs.db': '', '._index.ts': '' })
    fs.utimesSync(join(installed.dir, 'index.ts'), 1, 1)
    expect(await scanner.scan()).toEqual([installed])
    await scanner.verify(installed)
  })

  it("a hand-copied folder's pin is verified too", async () => {
    const { home, scanner } = await open()
    const dir = copyByHand(home, 'plugins/sample')
    await writePin(dir, await digest(dir))
    const [installed] = await scanner.scan()
    if (!installed) throw new Error('not listed')
    await scanner.verify(installed)
    writeFiles(dir, { 'index.ts': '' })
    await expect(scanner.verify(installed)).rejects.toMatchObject({ code: 'E_PIN_MISMATCH' })
  })

  it("a link's fingerprint follows its selected files and its packages", async () => {
    const { installer, scanner } = await open()
    const source = plugin('1.0.0', {}, { '.gitignore': '*.log', 'node_modules/x/index.js': '' })
    let last = (await installer.install(source, { link: true })).installed.fingerprint
    const changes = async (files: Record<string, string>) => {
      writeFiles(source, files)
      const before = last
      last = (await scanner.find('sample'))?.fingerprint ?? ''
      return last !== before
    }
    expect(await changes({ 'a.log': '', '.git/HEAD': '', '.DS_Store': '' })).toBe(false)
    for (const digit of '23456') expect(await changes({ 'index.ts': digit })).toBe(true)
    expect(await changes({ 'lib/new.ts': '' })).toBe(true)
    expect(await changes({ 'node_modules/.package-lock.json': '{}' })).toBe(true)
    await changes({ 'manifest.json': JSON.stringify(manifest({ version: '1.1.0' })) })
    expect((await scanner.find('sample'))?.version).toBe('1.1.0')
  })
})
