import { execSync } from 'node:child_process'
import { existsSync, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { hasArchivers, infoZip, serve } from '../../../test/support/archives.js'
import { manifest, tempDir } from '../../../test/support/files.js'
import { cli, plugin } from './support/cli.js'

const release = (version: string) =>
  plugin(`this.addCmd('say', { run: () => '${version}' })`, { version })

test.skipIf(!hasArchivers)(
  'shows source and pin before a change of source, and rolls back',
  async () => {
    const { run, json, given } = cli()
    await given(release('1.0.0'))
    const bytes = readFileSync(infoZip(release('2.0.0')))
    const url = `${await serve((_request, response) => response.end(bytes))}/addon.zip`
    const asked = await run(['install', url, '--json'])
    expect(asked.json.error.code).toBe('E_CONSENT_REQUIRED')
    expect(asked.stderr).toContain(`source    ${url}`)
    expect(asked.stderr).toMatch(/pin +[0-9a-f]{64}/)
    expect(await json(['install', url, '--trust', '--yes'])).toMatchObject([
      { version: '2.0.0', enabled: true },
    ])
    expect(await json(['rollback', 'sample'])).toMatchObject({
      version: '1.0.0',
      previousVersion: '2.0.0',
    })
    expect(await json(['call', 'say'])).toEqual({ result: '1.0.0' })
  },
)

test('a tarball from npm pack installs with the digest of its folder, and syncs', async () => {
  const { json, home } = cli()
  const cwd = release('1.0.0')
  writeFileSync(join(cwd, 'package.json'), '{ "name": "sample", "version": "1.0.0" }')
  const { sha256 } = await json(['hash', cwd])
  execSync('npm pack --offline', { cwd, stdio: 'pipe' })
  await json(['install', './sample-1.0.0.tgz', '--sha256', sha256], { cwd })
  expect(await json(['update'])).toMatchObject([{ status: 'current' }])
  rmSync(join(home, 'addons'), { recursive: true })
  await json(['sync', '--yes'])
  await json(['enable', 'sample', '--trust', '--yes'])
  expect(await json(['call', 'say'])).toEqual({ result: '1.0.0' })
})

test("an update of a bundle's member that does not start is refused", async () => {
  const { json, run } = cli()
  const code = (body: string) =>
    `import { BasePlugin } from '@addons/plugin'
    export default class extends BasePlugin { start() { ${body} } }`
  const dir = tempDir({
    'addons.bundle.yaml': 'id: kit\nplugins: [{ id: sample, path: one }]',
    'one/manifest.json': JSON.stringify(manifest()),
    'one/index.ts': code(''),
  })
  await json(['install', dir, '--enable', '--yes'])
  writeFileSync(join(dir, 'one/manifest.json'), JSON.stringify(manifest({ version: '2.0.0' })))
  writeFileSync(join(dir, 'one/index.ts'), code('throw new Error("broken")'))
  expect((await run(['update', '--yes'])).stderr).toContain('E_START_FAILED')
})

test('a version whose start() throws, or is ended by SIGTERM, is not installed', async () => {
  const { json, run } = cli()
  const starting = (version: string, body: string) =>
    tempDir({
      'manifest.json': JSON.stringify(manifest({ version })),
      'index.ts': `import { BasePlugin } from '@addons/plugin'
      export default class extends BasePlugin { start() { ${body} } }`,
    })
  const install = (dir: string) => run(['install', dir, '--enable', '--yes'])
  const installed = async () => (await json(['list'])).filter(({ id }) => id === 'sample')
  expect((await install(starting('1.0.0', 'throw 1'))).stderr).toContain('E_START_FAILED')
  expect(await installed()).toEqual([])
  // Windows ends a process outright, with no signal for it to hear.
  if (process.platform === 'win32') return
  await install(starting('1.0.0', ''))
  const ended = "process.kill(process.pid, 'SIGTERM'); return new Promise(() => {})"
  expect((await install(starting('2.0.0', ended))).stderr).toContain('E_CANCELLED')
  expect(await installed()).toMatchObject([{ version: '1.0.0', enabled: true }])
})

test('lists each member of a bundle', async () => {
  const dir = tempDir({
    'addons.bundle.yaml': 'id: kit\nplugins: [{ id: sample, path: one }]',
    'one/manifest.json': JSON.stringify(manifest()),
    'one/index.ts': '',
  })
  const { stdout } = await cli().run(['install', dir])
  expect(stdout).toMatch(/^Installed the bundle kit:\n {2}Installed sample 1\.0\.0\./)
})

const otherDisk = existsSync('/dev/shm') && statSync('/dev/shm').dev !== statSync(tmpdir()).dev

test.skipIf(!hasArchivers || !otherDisk)(
  'F36: installs and updates with the temporary folder on another disk',
  async () => {
    const env = { TMPDIR: mkdtempSync(join('/dev/shm', 'addons-test-')) }
    onTestFinished(() => rmSync(env.TMPDIR, { recursive: true }))
    const { json } = cli()
    for (const version of ['1.0.0', '2.0.0']) {
      await json(['install', infoZip(release(version)), '--enable', '--trust', '--yes'], { env })
    }
    expect(await json(['call', 'say'], { env })).toEqual({ result: '2.0.0' })
  },
)
