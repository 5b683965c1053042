import { execFileSync, spawnSync } from 'node:child_process'
import { join } from 'node:path'
import { digest, writePin } from '@addons/core/internal/integrity'
import { describe, expect, test } from 'vitest'
import { addonDir, manifest, tempDir, writeFiles } from '../../../test/support/files.js'
import { openHost } from './hosts.js'
import { catalogFile } from './support/catalogs.js'

async function project({ pinned = true } = {}) {
  const root = tempDir({
    'plugins/a/manifest.json': JSON.stringify(manifest()),
    'plugins/a/index.ts': '// One\n',
  })
  const dir = join(root, 'plugins/a')
  const git = (...args) =>
    execFileSync('git', ['-c', 'user.name=Ada', '-c', 'user.email=ada@example.com', ...args], {
      cwd: root,
      encoding: 'utf8',
    }).trim()
  const pin = async () => writePin(dir, await digest(dir))
  if (pinned) await pin()
  git('init', '-q', '-b', 'work')
  git('remote', 'add', 'origin', 'git@github.com:ada/addons.git')
  git('add', '.')
  git('commit', '-qm', 'Release')
  git('tag', '-am', 'Release', 'v1.0.0')
  const { catalogs } = await openHost({ env: process.env })
  return { dir, git, pin, catalogs, entryFor: (options?) => catalogs.entryFor(dir, options) }
}

describe.skipIf(spawnSync('git', ['--version']).status !== 0)('the entry to publish', () => {
  test('comes from the folder and its repository, and reads back with no problem', async () => {
    const { dir, entryFor, catalogs } = await project()
    const entry = await entryFor()
    expect(entry).toMatchObject({
      id: 'sample',
      github_url: 'https://github.com/ada/addons',
      github_path: 'plugins/a',
      ref: 'v1.0.0',
      sha256: await digest(dir),
    })
    expect(await catalogs.search('', { catalog: catalogFile(entry) })).toMatchObject({
      entries: [{ id: 'sample' }],
      problems: [],
    })
  })

  test.each([
    ['npm:@ada/sample@^1', 'npm:@ada/sample@1.0.0'],
    ['https://ada:secret@example.com/sample.zip', 'https://example.com/sample.zip'],
  ])('for %s needs no repository', async (given, url) => {
    const dir = addonDir({}, { 'index.ts': 'export default class {}' })
    await writePin(dir, await digest(dir))
    const { catalogs } = await openHost()
    const entry = await catalogs.entryFor(dir, { url: given })
    expect([entry.url, entry.ref]).toEqual([url, undefined])
    expect((await catalogs.search('', { catalog: catalogFile(entry) })).problems).toEqual([])
  })

  test('spells a commit in full, and leaves credentials out', async () => {
    const { git, entryFor } = await project()
    const commit = git('rev-parse', 'HEAD')
    expect(
      await entryFor({ ref: commit.slice(0, 8), url: 'https://ada:secret@git.example.com/a.git' }),
    ).toMatchObject({ url: 'https://git.example.com/a.git', path: 'plugins/a', ref: commit })
  })

  test.each(['work', 'HEAD', 'main', 'latest', 'refs/heads/work', 'v2'])(
    'is refused for the ref %s',
    async (ref) => {
      await expect((await project()).entryFor({ ref })).rejects.toMatchObject({
        code: 'E_NOT_PUBLISHABLE',
      })
    },
  )

  test('needs a pin that is present, fresh and in the release', async () => {
    const { dir, pin, entryFor } = await project({ pinned: false })
    await expect(entryFor()).rejects.toThrow('has no "sha256"')
    await pin()
    await expect(entryFor()).rejects.toThrow("does not have the folder's pin")
    writeFiles(dir, { 'index.ts': '// Two\n' })
    await expect(entryFor()).rejects.toThrow('are pinned to')
    await pin()
    await expect(entryFor()).rejects.toThrow("The files at v1.0.0 differ from the folder's")
  })
})
