import { execFileSync } from 'node:child_process'
import { existsSync, readFileSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { digest } from '@addons/core/integrity'
import { create } from 'tar'
import { expect, test } from 'vitest'
import { serve } from '../../../test/support/archives.js'
import { addonDir, tempDir } from '../../../test/support/files.js'
import { npmRegistry } from '../../../test/support/npm-registry.js'
import { fetchNpm } from '../src/sources/npm.js'

const registry = npmRegistry()
const fetch = (name: string, range?: string, context = {}) =>
  fetchNpm({ kind: 'npm', name, range }, { ...registry.network, into: tempDir(), ...context })

test("a package has its folder's digest and an exact version, and runs no script", async () => {
  const mark = join(tempDir(), 'ran')
  const script = `echo > "${mark}"`
  const json = {
    name: '@acme/sample',
    version: '1.2.0',
    scripts: { prepack: script, install: script },
  }
  const dir = addonDir(
    {},
    {
      'package.json': JSON.stringify(json),
      'index.ts': 'export default 1',
      'données/café.txt': 'é'.repeat(200_000),
      empty: '',
      '.gitignore': '*.log',
      'run.log': '',
    },
  )
  const out = tempDir()
  execFileSync('npm', ['pack', '--ignore-scripts', dir], {
    cwd: out,
    env: registry.env,
    stdio: 'pipe',
    shell: process.platform === 'win32',
  })
  await registry.publishTarball(json, readFileSync(join(out, 'acme-sample-1.2.0.tgz')))
  await registry.publish({ name: json.name, version: '2.0.0' })

  const fetched = await fetch(json.name, '>=1 <2')
  expect(await digest(fetched.dir)).toBe(await digest(dir))
  expect(fetched.resolved).toEqual({
    kind: 'npm',
    name: json.name,
    range: '>=1 <2',
    version: '1.2.0',
  })
  expect(existsSync(mark)).toBe(false)
})

test('a link in a package is refused by name', async () => {
  const cwd = tempDir({ 'package/manifest.json': '{}', 'package/package.json': '{}' })
  symlinkSync('manifest.json', join(cwd, 'package/link'))
  await registry.publishTarball(
    { name: 'linked' },
    await create({ cwd, gzip: true }, ['package']).concat(),
  )
  await expect(fetch('linked')).rejects.toMatchObject({
    code: 'E_UNSAFE_PATH',
    message: expect.stringContaining('"link"'),
  })
})

test.each(['file:..', '..', 'owner/repository', 'a.tgz'])('%s is no range', async (range) => {
  await expect(fetch('sample', range)).rejects.toMatchObject({ code: 'E_SOURCE_INVALID' })
})

test.each(['declared', 'streamed'])('a %s tarball past 256 MiB is stopped', async (how) => {
  // Empty stored blocks: a long gzip that inflates to nothing.
  const blocks = Buffer.alloc(5 * 200_000, Buffer.from([0, 0, 0, 255, 255]))
  const origin: string = await serve(({ url }, response) => {
    const version = { name: 'endless', version: '1.0.0', dist: { tarball: `${origin}/a.tgz` } }
    const packument = { 'dist-tags': { latest: '1.0.0' }, versions: { '1.0.0': version } }
    if (url !== '/a.tgz')
      return void response.end(JSON.stringify({ name: 'endless', ...packument }))
    let left = how === 'streamed' ? 600 : 0
    if (how === 'declared') response.setHeader('content-length', 2 ** 28 + 1)
    response.write(Buffer.from([31, 139, 8, 0, 0, 0, 0, 0, 0, 3]))
    response
      .on('drain', () => (left-- > 0 ? response.write(blocks) : response.destroy()))
      .write(blocks)
  })
  const failing = fetch('endless', undefined, { endpoints: { npmRegistry: origin } })
  await expect(failing).rejects.toMatchObject({ code: 'E_TOO_LARGE' })
})
