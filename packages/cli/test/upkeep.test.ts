import { copyFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { manifest, writeFiles } from '../../../test/support/files.js'
import { npmRegistry } from '../../../test/support/npm-registry.js'
import { cli, plugin } from './support/cli.js'

const registry = npmRegistry()

test('update says what there is, and fails if one add-on does', async () => {
  const { run, given } = cli()
  const [gone, dir] = [plugin('', { id: 'gone' }), plugin('')]
  await given(gone)
  await given(dir)
  writeFiles(dir, { 'manifest.json': JSON.stringify(manifest({ version: '1.1.0' })) })
  expect(await run(['update', 'sample', '--check'])).toMatchObject({
    status: 0,
    stdout: 'sample 1.0.0 can be updated to 1.1.0.\n',
  })
  rmSync(gone, { recursive: true })
  const { status, json } = await run(['update', '--json'])
  expect(status).toBe(1)
  expect(json.error.message).toContain('gone')
  expect(json.addons).toMatchObject([{ status: 'failed' }, { status: 'updated', latest: '1.1.0' }])
})

test('sync and deps install packages only with consent', async () => {
  await registry.publish({ name: 'leaf' })
  const options = { env: registry.env }
  const [first, second] = [cli(), cli()]
  const dir = plugin('', { external_dependencies: ['leaf@^1'] })
  await first.json(['install', dir, '--yes'], options)
  copyFileSync(join(first.home, 'addons.lock'), join(second.home, 'addons.lock'))

  const refused = await second.run(['sync', '--json'], options)
  expect([refused.status, refused.json.error.code]).toEqual([1, 'E_CONSENT_REQUIRED'])
  expect((await second.run(['sync', '--yes'], options)).stdout).toBe(
    'sample 1.0.0 was installed.\n',
  )

  rmSync(join(second.home, 'extra_packages'), { recursive: true })
  expect((await second.run(['deps', 'list'])).stdout).toContain('addons deps install sample')
  expect((await second.run(['deps', 'install'], options)).stderr).toContain('E_CONSENT_REQUIRED')
  expect(await second.json(['deps', 'install', 'sample', '--yes'], options)).toMatchObject([
    { id: 'sample', status: 'installed', packages: [{ name: 'leaf', installed: '1.0.0' }] },
  ])
})
