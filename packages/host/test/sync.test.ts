import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { tempDir, writeFiles } from '../../../test/support/files.js'
import { hasGit } from '../../../test/support/git-server.js'
import { stateOf } from './hosts.js'
import { newHome, release, servedRepository, statuses } from './support/upkeep.js'

async function homeWith(...ids) {
  const made = await newHome()
  const dirs = Object.fromEntries(ids.map((id) => [id, tempDir(release('1.0.0', { id }))]))
  for (const id of ids) await made.host.install(dirs[id])
  return { ...made, dirs }
}

describe('the lock', () => {
  test('is the same whatever the order of installs, and leaves out links', async () => {
    const first = await homeWith('beta', 'alpha')
    const second = await newHome()
    await second.host.install(first.dirs.alpha)
    await second.host.install(tempDir(release('1.0.0')), { link: true })
    await second.host.install(first.dirs.beta)
    expect(second.lockText()).toBe(first.lockText())
    expect(Object.keys(first.locked())).toEqual(['alpha', 'beta'])
    await first.host.uninstall('alpha')
    expect(Object.keys(first.locked())).toEqual(['beta'])
  })

  test('that was copied in keeps the entries that a change does not touch', async () => {
    const { home, host, lockFile, locked, dirs } = await homeWith('alpha')
    writeFiles(dirs.alpha, release('2.0.0', { id: 'alpha' }))
    const other = await homeWith('beta')
    await other.host.install(dirs.alpha)
    writeFileSync(lockFile, other.lockText())

    await host.install(tempDir(release('1.0.0', { id: 'gamma' })))
    expect(locked()).toEqual({ ...other.locked(), gamma: expect.anything() })
    expect(existsSync(join(home, 'addons/plugins/beta'))).toBe(false)
    expect(statuses(await host.sync())).toEqual({
      alpha: 'replaced',
      beta: 'installed',
      gamma: 'present',
    })
  })

  test('may have a BOM and CRLF, which a sync leaves', async () => {
    const saved = `\uFEFF${(await homeWith('alpha')).lockText().replaceAll('\n', '\r\n')}`
    const { host, lockFile, lockText } = await newHome()
    writeFileSync(lockFile, saved)
    expect(statuses(await host.sync())).toEqual({ alpha: 'installed' })
    expect(lockText()).toBe(saved)
  })

  const moving = { type: 'plugin', version: '1.0.0', sha256: 'a'.repeat(64) }
  test.each([
    ['{\n<<<<<<< ours\n=======\n>>>>>>> theirs\n}', 'E_FILE_UNREADABLE', 'merge conflict'],
    ['{ "version": 1,', 'E_FILE_UNREADABLE', 'not valid JSON'],
    ['{ "version": 2, "addons": [] }', 'E_FORMAT_NEWER', 'version 2'],
    [
      JSON.stringify({ addons: { alpha: { ...moving, source: { kind: 'git', url: 'x' } } } }),
      'E_FILE_UNREADABLE',
      '"commit"',
    ],
  ])('is reported, and never overwritten, if it is %j', async (text, code, words) => {
    const { host, lockFile, lockText } = await newHome()
    writeFileSync(lockFile, text)
    const message = expect.stringContaining(words)
    await expect(host.sync()).rejects.toMatchObject({ code, message })
    await host.install(tempDir(release('1.0.0')))
    expect(host.logs).toContainEqual(expect.objectContaining({ message }))
    expect(lockText()).toBe(text)
  })
})

describe('sync', () => {
  test('needs a lock', async () => {
    const { host } = await newHome()
    await expect(host.sync()).rejects.toThrow('addons.lock')
  })

  test('goes on past a failure, and leaves the lock and unlisted add-ons alone', async () => {
    const first = await homeWith('alpha', 'beta')
    writeFiles(first.dirs.alpha, { 'extra.js': '' })
    const { host, lockFile, lockText } = await homeWith('mine')
    writeFileSync(lockFile, first.lockText())
    expect(await host.sync()).toMatchObject([
      { id: 'alpha', status: 'failed', error: { code: 'E_PIN_MISMATCH' } },
      { id: 'beta', status: 'installed' },
      { id: 'mine', status: 'unlisted' },
    ])
    expect(host.list().map(({ id }) => id)).toEqual(expect.arrayContaining(['beta', 'mine']))
    expect(lockText()).toBe(first.lockText())
  })

  test('finds a source inside the home wherever the home is', async () => {
    const first = await newHome()
    await first.host.install(writeFiles(join(first.home, 'vendor/sample'), release('1.0.0')))
    expect(first.lockText()).not.toContain(first.home)
    const second = await newHome({ from: first.home })
    writeFiles(join(second.home, 'vendor/sample'), release('1.0.0'))
    expect(statuses(await second.host.sync())).toEqual({ sample: 'installed' })
    expect(second.lockText()).toBe(first.lockText())
  })

  test.skipIf(!hasGit)('installs the locked commit after its branch has moved', async () => {
    const repository = await servedRepository()
    const first = await newHome()
    await first.host.install(repository.url, { ref: 'main', enable: true, trust: true })
    repository.commit(release('2.0.0'))

    const { host, lockText } = await newHome({ from: first.home })
    expect(await host.sync()).toEqual([{ id: 'sample', status: 'installed', version: '1.0.0' }])
    expect(stateOf(host, 'sample')).toMatchObject({ version: '1.0.0', enabled: false })
    expect(lockText()).toBe(first.lockText())

    repository.requests.length = 0
    expect(statuses(await host.sync())).toEqual({ sample: 'present' })
    expect(repository.requests).toEqual([])
    expect(await host.update()).toMatchObject([{ status: 'updated', latest: '2.0.0' }])
  })

  test.skipIf(!hasGit)('asks before another source takes over an add-on', async () => {
    const first = await newHome()
    await first.host.install((await servedRepository()).url)
    const { host, lockFile } = await homeWith('sample')
    writeFileSync(lockFile, first.lockText())
    expect(await host.sync({ consent: ({ action }) => action !== 'replace' })).toMatchObject([
      { status: 'failed', error: { code: 'E_DECLINED' } },
    ])
    expect(statuses(await host.sync({ consent: () => true }))).toEqual({ sample: 'replaced' })
  })

  test.each([
    ['changed', (dir) => writeFiles(dir, { 'index.ts': '' })],
    ['added', (dir) => writeFiles(dir, { 'extra.js': '' })],
    ['deleted', (dir) => rmSync(dir, { recursive: true })],
  ])('repairs %s files, and the add-on stays enabled', async (_name, damage) => {
    const { home, host } = await homeWith('sample')
    await host.enable('sample')
    const dir = join(home, 'addons/plugins/sample')
    damage(dir)
    expect(statuses(await host.sync())).toEqual({ sample: 'repaired' })
    expect(readFileSync(join(dir, 'index.ts'), 'utf8')).toBe(release('1.0.0')['index.ts'])
    expect(existsSync(join(dir, 'extra.js'))).toBe(false)
    expect(await host.call('which')).toBe('1.0.0')
  })
})
