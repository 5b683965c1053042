import * as fs from 'node:fs'
import { join } from 'node:path'
import { memoryStorage } from '@addons/host'
import { beforeAll, expect, it } from 'vitest'
import { tempDir, writeFiles } from '../../../test/support/files.js'
import { npmRegistry } from '../../../test/support/npm-registry.js'
import { openHost, pluginDir } from './hosts.js'
import { leftovers, registryOf } from './support/install.js'

const registry = npmRegistry()
beforeAll(async () => {
  for (const version of ['1.0.0', '2.0.0']) await registry.publish({ name: 'left', version })
})

const hostOn = (home, storage?) =>
  openHost({ home, storage, env: registry.env, endpoints: registry.network.endpoints })
const release = (version, left, json = {}) =>
  writeFiles(
    pluginDir({ version }, `this.addCmd('say', { run: () => '${version} ' + left })`, {
      top: `import left from 'left'`,
    }),
    { 'package.json': JSON.stringify({ dependencies: { left }, ...json }) },
  )
const refused = (attempt, code) => expect(attempt).rejects.toMatchObject({ code })

it('F19: a workspace range is ignored in devDependencies, and named if it is needed', async () => {
  const home = tempDir()
  const host = await hostOn(home)
  await expect(host.install(release('1.0.0', 'workspace:*'))).rejects.toThrow(
    '"left" as "workspace:*"',
  )
  expect([host.list(), leftovers(home)]).toEqual([[], []])
  const asked = []
  await host.install(release('1.0.0', '^1', { devDependencies: { kit: 'workspace:*' } }), {
    enable: true,
    consent: ({ action, dependencies }) => asked.push([action, ...dependencies]) > 0,
  })
  expect(asked).toEqual([
    ['dependencies', 'left@^1'],
    ['enable', 'left@^1'],
  ])
  expect(await host.call('say')).toBe('1.0.0 left@1.0.0')
})

it('F24: an update whose packages are declined, missing or unusable leaves the old version', async () => {
  const home = tempDir()
  const host = await hostOn(home)
  await host.install(release('1.0.0', '^1'), { enable: true })
  const state = () => [
    registryOf(home).items,
    fs.readdirSync(join(home, 'extra_packages/sample')).filter((name) => name !== '.holds'),
  ]
  const before = state()
  await refused(host.install(release('2.0.0', '^2'), { consent: () => false }), 'E_DECLINED')
  await refused(host.install(release('2.0.0', '^9')), 'E_NPM_FAILED')
  const broken = writeFiles(release('2.0.0', '^2'), { 'index.ts': 'export default class {' })
  await refused(host.install(broken), 'E_COMPILE_FAILED')
  expect(state()).toEqual(before)
  expect(await host.call('say')).toBe('1.0.0 left@1.0.0')
})

it('a copied home runs, and rolls back, with its packages and no npm', async () => {
  const home = tempDir()
  const host = await hostOn(home)
  await host.install(release('1.0.0', '^1'), { enable: true })
  await host.install(release('1.1.0', '^1'), { consent: () => false })
  await host.install(release('2.0.0', '^2'))
  await host.close()
  const copy = join(tempDir(), 'a cöpy')
  fs.cpSync(home, copy, { recursive: true })
  fs.rmSync(home, { recursive: true })

  const there = await hostOn(copy)
  expect(await there.call('say')).toBe('2.0.0 left@2.0.0')
  const steps = new Set()
  await there.rollback('sample', { onProgress: ({ step }) => steps.add(step) })
  expect([...steps]).toEqual(['stage', 'verify', 'commit'])
  expect(await there.call('say')).toBe('1.1.0 left@1.0.0')
  await there.uninstall('sample')
  expect(fs.existsSync(join(copy, 'extra_packages/sample'))).toBe(false)
})

it('another machine builds the locked packages for itself', async () => {
  const storage = memoryStorage()
  await (await hostOn(tempDir(), storage)).install(release('1.0.0', '^1'), { enable: true })
  await registry.publish({ name: 'left', version: '1.1.0' })
  expect(await (await hostOn(tempDir(), storage)).call('say')).toBe('1.0.0 left@1.0.0')
})
