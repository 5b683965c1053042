import { existsSync, readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { entriesOf, hasArchivers, zipOf } from '../../../test/support/archives.js'
import { manifest, tempDir, writeFiles } from '../../../test/support/files.js'
import { gitHubServer, gitRepository, hasGit, loopback } from '../../../test/support/git-server.js'
import { allText, openHost, pluginSource, stateOf } from './hosts.js'
import { newHome, release, servedRepository, statuses } from './support/upkeep.js'

test('a check changes nothing, and an update keeps settings and data', async () => {
  const { host, home, locked } = await newHome()
  const dir = tempDir(release('1.0.0'))
  await host.install(dir, { enable: true })
  await host.settings.set('sample', 'city', 'Kraków')
  writeFiles(home, { 'data/sample/notes': 'mine' })
  expect(await host.update()).toEqual([{ id: 'sample', status: 'current', version: '1.0.0' }])

  writeFiles(dir, release('1.1.0'))
  const before = allText(home)
  expect(await host.update('sample', { check: true })).toEqual([
    { id: 'sample', status: 'available', version: '1.0.0', latest: '1.1.0' },
  ])
  expect(allText(home)).toBe(before)

  expect(await host.update()).toMatchObject([{ status: 'updated', latest: '1.1.0' }])
  expect(await host.call('which')).toBe('1.1.0')
  expect(await host.settings.get('sample', 'city')).toBe('Kraków')
  expect(existsSync(join(home, 'data/sample/notes'))).toBe(true)
  expect(locked().sample.version).toBe('1.1.0')
  await host.rollback('sample')
  expect(locked().sample.version).toBe('1.0.0')
})

test('each add-on has its own outcome, and a failure stops no other', async () => {
  const { host, home } = await newHome()
  const dirs = {}
  for (const id of ['gone', 'linked', 'older', 'renamed', 'sound']) {
    dirs[id] = tempDir(release('1.0.0', { id }))
    await host.install(dirs[id], { link: id === 'linked' })
  }
  writeFiles(join(home, 'addons/plugins/copied'), release('1.0.0', { id: 'copied' }))
  rmSync(dirs.gone, { recursive: true })
  writeFiles(dirs.older, release('0.9.0', { id: 'older' }))
  writeFiles(dirs.renamed, release('2.0.0', { id: 'stranger' }))
  writeFiles(dirs.sound, release('2.0.0', { id: 'sound' }))

  expect(await host.update()).toMatchObject([
    { id: 'copied', status: 'skipped', reason: expect.stringContaining('by hand') },
    { id: 'gone', status: 'failed' },
    { id: 'linked', status: 'skipped', reason: expect.stringContaining('linked') },
    { id: 'older', status: 'current', reason: expect.stringContaining('0.9.0') },
    { id: 'renamed', status: 'failed', error: { code: 'E_SOURCE_INVALID' } },
    { id: 'sound', status: 'updated' },
  ])
  expect(stateOf(host, 'stranger')).toBeUndefined()
  await expect(host.update('sonud')).rejects.toMatchObject({ code: 'E_NOT_INSTALLED' })
  await expect(host.update('sound', { signal: AbortSignal.abort() })).rejects.toMatchObject({
    code: 'E_CANCELLED',
  })
})

test('F24: a new version that cannot load leaves the old one running and locked', async () => {
  const { host, lockText } = await newHome()
  const dir = tempDir(release('1.0.0'))
  await host.install(dir, { enable: true })
  const before = lockText()
  writeFiles(dir, release('2.0.0', {}, 'throw new Error("broken")'))
  expect(statuses(await host.update())).toEqual({ sample: 'failed' })
  expect(await host.call('which')).toBe('1.0.0')
  expect(lockText()).toBe(before)
})

describe.skipIf(!hasGit)('from a repository', () => {
  test('a branch moves to its head, and a commit or another tag stays', async () => {
    const repository = await servedRepository()
    repository.git('tag', 'reviewed')
    const homes = []
    for (const ref of [undefined, 'main', repository.first.slice(0, 10), 'reviewed']) {
      const made = await newHome()
      await made.host.install(repository.url, { ref })
      homes.push(made)
    }
    const head = repository.commit(release('1.1.0'))
    const found = []
    for (const { host, locked } of homes) {
      found.push([(await host.update())[0].status, locked().sample.source.commit])
    }
    const stays = ['pinned', repository.first]
    expect(found).toEqual([['updated', head], ['updated', head], stays, stays])
  })

  test.each([
    ['v1.0.0', ['v1.10.0', 'v1.9.0', 'v2.0.0-rc.1', 'other-v3.0.0'], 'v1.10.0'],
    ['sample@1.0.0', ['sample@1.1.0', 'other@2.0.0', 'v3.0.0'], 'sample@1.1.0'],
    ['v1.1.0-beta.1', ['v1.1.0-beta.2', 'v1.0.1'], 'v1.1.0-beta.2'],
  ])('the release tag %s moves to the newest of its series', async (first, later, newest) => {
    const repository = await servedRepository()
    repository.git('tag', first)
    const { host, locked } = await newHome()
    await host.install(repository.url, { ref: first })
    for (const tag of later) {
      repository.commit(release(tag.replace(/^\D+/, '')))
      repository.git('tag', '-a', '-m', 'Release', tag)
    }
    expect(statuses(await host.update())).toEqual({ sample: 'updated' })
    expect(locked().sample.source.ref).toBe(newest)
    expect(statuses(await host.update())).toEqual({ sample: 'current' })
  })

  test('a GitHub source follows its branch', async () => {
    const repository = gitRepository(release('1.0.0'))
    const { endpoints } = await gitHubServer({ 'ada/sample': repository })
    const { host, locked } = await newHome({ endpoints })
    await host.install('github:ada/sample')
    const commit = repository.commit(release('1.1.0'))
    expect(statuses(await host.update())).toEqual({ sample: 'updated' })
    expect(locked().sample.source).toEqual({ kind: 'github', repository: 'ada/sample', commit })
  })
})

describe.skipIf(!hasArchivers)('from a web server', () => {
  test("a catalog's add-on follows that catalog, and must meet its pin", async () => {
    let listed: Record<string, unknown> = { version: '1.0.0' }
    const { origin } = await loopback(({ url }, response) => {
      const version = /([\d.]+)\.zip$/.exec(url)?.[1]
      if (version) return response.end(readFileSync(zipOf(entriesOf(release(version)))))
      response.end(
        JSON.stringify({ addons: [manifest({ ...listed, path: `${listed.version}.zip` })] }),
      )
    })
    const { host, locked } = await newHome()
    const catalog = `${origin}/addons.json`
    await host.install('sample', { catalog })
    listed = { version: '1.1.0', sha256: 'a'.repeat(64) }
    expect(await host.update()).toMatchObject([{ error: { code: 'E_PIN_MISMATCH' } }])
    listed = { version: '1.1.0' }
    expect(await host.update()).toMatchObject([{ status: 'updated', latest: '1.1.0' }])
    expect(locked().sample.provenance).toEqual({ catalog })
  })

  test('a ZIP is fetched again', async () => {
    let zip = zipOf(entriesOf(release('1.0.0')))
    const { origin } = await loopback((_request, response) => response.end(readFileSync(zip)))
    const { host } = await newHome()
    await host.install(`${origin}/sample.zip`)
    zip = zipOf(entriesOf(release('1.1.0'), 'sample-1.1/'))
    expect(await host.update()).toMatchObject([{ status: 'updated', latest: '1.1.0' }])
  })
})

describe('a new version that does not start', () => {
  const starting = (version, start) => ({
    ...release(version),
    'index.ts': pluginSource(`this.addCmd('which', { run: () => '${version}' })`, {
      members: `start() { ${start} }`,
    }),
  })
  const THROWS = 'throw new Error("no database")'

  test.each([true, false])('fails its update, in a host with start: %s', async (start) => {
    const { host, home, locked } = await newHome({ start })
    const dir = tempDir(starting('1.0.0', ''))
    await host.install(dir, { enable: true })
    writeFiles(dir, starting('2.0.0', THROWS))
    expect(await host.update()).toMatchObject([
      { status: 'failed', error: { code: 'E_START_FAILED' } },
    ])
    expect(locked().sample.version).toBe('1.0.0')
    expect(await host.call('which')).toBe('1.0.0')
    expect(await (await openHost({ home })).call('which')).toBe('1.0.0')
  })

  test.each([true, false])('keeps the version to roll back to, with start: %s', async (start) => {
    const { host } = await newHome({ start })
    const dir = tempDir(starting('1.0.0', ''))
    await host.install(dir, { enable: true })
    await host.install(writeFiles(dir, starting('1.1.0', '')))
    await expect(host.install(writeFiles(dir, starting('1.2.0', THROWS)))).rejects.toMatchObject({
      code: 'E_START_FAILED',
    })
    expect(stateOf(host, 'sample')).toMatchObject({ version: '1.1.0', keptVersion: '1.0.0' })
    expect(await host.call('which')).toBe('1.1.0')
    await host.rollback('sample')
    expect(await host.call('which')).toBe('1.0.0')
  })

  test.each([
    ['cancelled', true],
    ['cancelled', false],
    ['closed', true],
    ['closed', false],
  ])('is not taken if %s during its start(), with start: %s', async (how, start) => {
    const { host, home, locked } = await newHome({ start })
    const dir = tempDir(starting('1.0.0', ''))
    await host.install(dir, { enable: true })
    writeFiles(dir, starting('2.0.0', "this.bus.emit('starting'); return new Promise(() => {})"))
    const cancel = new AbortController()
    host.bus.on('sample.starting', () => void (how === 'closed' ? host.close() : cancel.abort()))
    await expect(host.update('sample', { signal: cancel.signal })).rejects.toMatchObject({
      code: how === 'closed' ? 'E_HOST_CLOSED' : 'E_CANCELLED',
    })
    expect(locked().sample.version).toBe('1.0.0')
    if (how === 'cancelled') expect(await host.call('which')).toBe('1.0.0')
    expect(await (await openHost({ home })).call('which')).toBe('1.0.0')
  })

  test.each([true, false])('is not installed at all, with start: %s', async (start) => {
    const { host, home } = await newHome({ start })
    const installing = host.install(tempDir(starting('1.0.0', THROWS)), { enable: true })
    await expect(installing).rejects.toMatchObject({ code: 'E_START_FAILED' })
    for (const each of [host, await openHost({ home })])
      expect([each.list(), each.commands()]).toEqual([[], []])
    expect(await host.install(tempDir(starting('1.0.0', '')))).toMatchObject({ enabled: false })
  })

  test('says that it is installed, if only its second start fails', async () => {
    const { host } = await newHome()
    const dir = tempDir(starting('1.0.0', ''))
    await host.install(dir, { enable: true })
    const lock = JSON.stringify(join(tempDir(), 'lock'))
    const once = `return import('node:fs').then((fs) => fs.mkdirSync(${lock}))`
    await expect(host.install(writeFiles(dir, starting('2.0.0', once)))).rejects.toMatchObject({
      message: expect.stringContaining('2.0.0 passed its trial and is installed'),
      fixes: [{ action: 'rollback', addon: 'sample' }],
    })
    await expect.poll(() => host.call('which')).toBe('1.0.0')
  })

  test('leaves its command names free', async () => {
    const { host, home } = await newHome()
    await host.install(tempDir(starting('1.0.0', THROWS)), { enable: true }).catch(() => {})
    const other = starting('1.0.0', '')
    other['manifest.json'] = other['manifest.json'].replace('"sample"', '"other"')
    await host.install(tempDir(other), { enable: true })
    for (const each of [host, await openHost({ home })])
      expect(each.commands()).toMatchObject([{ addon: 'other', name: 'which' }])
  })

  test('is not taken for a fault of its own, though a running host keeps both from starting', async () => {
    const { host } = await newHome({ start: false })
    const dir = tempDir(starting('1.0.0', "throw new Error('the port is in use')"))
    await host.install(dir)
    await host.enable('sample')
    writeFiles(dir, starting('2.0.0', THROWS))
    expect(statuses(await host.update())).toEqual({ sample: 'failed' })
    expect(stateOf(host, 'sample').version).toBe('1.0.0')
  })

  test('is taken if the installed one does not start either, or is disabled', async () => {
    const { host } = await newHome({ start: false })
    const dir = tempDir(starting('1.0.0', THROWS))
    await host.install(dir)
    await host.enable('sample')
    writeFiles(dir, starting('2.0.0', THROWS))
    expect(statuses(await host.update())).toEqual({ sample: 'updated' })
    expect(host.logs.at(-1).message).toContain('nor does the version that it replaces')
    await expect(host.call('which')).rejects.toMatchObject({ code: 'E_START_FAILED' })

    writeFiles(dir, starting('3.0.0', ''))
    expect(statuses(await host.update())).toEqual({ sample: 'updated' })
    writeFiles(dir, starting('4.0.0', THROWS))
    expect((await host.update())[0].error.fixes).toEqual([{ action: 'disable', addon: 'sample' }])
    expect(stateOf(host, 'sample')).toMatchObject({ state: 'ready', keptVersion: '2.0.0' })
    await host.disable('sample')
    expect(statuses(await host.update())).toEqual({ sample: 'updated' })

    await host.enable('sample')
    await host.call('which').catch(() => {})
    expect((await host.doctor())[0].fix).toContain('Version 3.0.0 is kept.\nRoll sample back')
  })
})

test('a version that was rolled back is taken again only by name', async () => {
  const { host } = await newHome()
  const dir = tempDir(release('1.0.0'))
  await host.install(dir)
  writeFiles(dir, release('2.0.0'))
  await host.update()
  await host.rollback('sample')
  expect(await host.update()).toMatchObject([{ status: 'skipped', latest: '2.0.0' }])
  expect(statuses(await host.update('sample'))).toEqual({ sample: 'updated' })
  await host.rollback('sample')
  writeFiles(dir, release('2.0.1'))
  expect(statuses(await host.update())).toEqual({ sample: 'updated' })
})

test('an update or a sync whose source has moved on or gone says what to do', async () => {
  const { host, home } = await newHome()
  const dir = tempDir(release('1.0.0'))
  await host.install(dir)
  const other = (await newHome({ from: home })).host
  const failure = (code) => [{ error: { code, fixes: [{ action: 'reinstall' }] } }]
  writeFiles(dir, release('2.0.0'))
  expect(await other.sync()).toMatchObject(failure('E_SOURCE_MISMATCH'))
  rmSync(dir, { recursive: true })
  expect(await other.sync()).toMatchObject(failure('E_SOURCE_INVALID'))
  expect(await host.update()).toMatchObject(failure('E_SOURCE_INVALID'))
})
