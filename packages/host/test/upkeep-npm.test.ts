import { existsSync, readdirSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test, vi } from 'vitest'
import { tempDir, writeFiles } from '../../../test/support/files.js'
import { npmRegistry } from '../../../test/support/npm-registry.js'
import { openHost } from './hosts.js'
import { newHome, release, statuses } from './support/upkeep.js'

const registry = npmRegistry()
const homeOnRegistry = (options = {}) => newHome({ env: registry.env, ...options })
const using = (name, others = []) =>
  release(
    '1.0.0',
    { external_dependencies: [`${name}@^1`, ...others] },
    `import used from '${name}'`,
  )
function packagesIn(home) {
  const root = join(home, 'extra_packages/sample')
  return join(
    root,
    readdirSync(root).find((name) => !name.startsWith('.')),
  )
}

test('sync gives the locked npm version, and update the newest in range', async () => {
  const publish = (version) => registry.publish({ name: 'addon-sample', version }, release(version))
  await publish('1.0.0')
  const [ranged, exact] = [await homeOnRegistry(), await homeOnRegistry()]
  await ranged.host.install('npm:addon-sample@^1')
  await exact.host.install('npm:addon-sample@1.0.0')
  await publish('1.1.0')
  await publish('2.0.0')

  const { host, lockText } = await homeOnRegistry({ from: ranged.home })
  expect(await host.sync()).toMatchObject([{ status: 'installed', version: '1.0.0' }])
  expect(lockText()).toBe(ranged.lockText())
  expect(await host.update()).toMatchObject([{ status: 'updated', latest: '1.1.0' }])
  expect(statuses(await exact.host.update())).toEqual({ sample: 'pinned' })
})

test('sync reproduces and repairs the dependency tree, after consent', async () => {
  await registry.publish({ name: 'leaf' })
  await registry.publish(
    { name: 'branch', dependencies: { leaf: '^1' } },
    { 'index.js': "module.exports = require('leaf')" },
  )
  const first = await homeOnRegistry()
  const dir = tempDir(using('branch'))
  await first.host.install(dir)
  await registry.publish({ name: 'leaf', version: '1.1.0' })

  const { home, host, lockText } = await homeOnRegistry({ from: first.home })
  const declined = [{ status: 'failed', error: { code: 'E_DECLINED' } }]
  expect(await host.sync({ consent: () => false })).toMatchObject(declined)
  expect(statuses(await host.sync())).toEqual({ sample: 'installed' })
  expect(statuses(await host.sync({ consent: () => false }))).toEqual({ sample: 'present' })

  rmSync(dir, { recursive: true })
  rmSync(join(packagesIn(home), 'node_modules/leaf'), { recursive: true })
  expect(await host.sync({ consent: () => false })).toMatchObject(declined)
  expect(statuses(await host.sync())).toEqual({ sample: 'repaired' })
  writeFiles(packagesIn(home), { 'node_modules/.cache/made': 'as it ran' })
  expect(statuses(await host.sync())).toEqual({ sample: 'present' })
  writeFiles(packagesIn(home), { 'node_modules/leaf/index.js': `module.exports = 'edited'` })
  expect(statuses(await host.sync())).toEqual({ sample: 'repaired' })
  await host.enable('sample')
  expect(await host.call('which')).toBe('leaf@1.0.0')
  expect(lockText()).toBe(first.lockText())
  expect(lockText()).not.toContain(registry.url)
})

test('a lock alone cannot turn install scripts on', async () => {
  await registry.publish({
    name: 'builder',
    scripts: { postinstall: `node -e "require('fs').writeFileSync('built', '')"` },
  })
  const isBuilt = (home) => existsSync(join(packagesIn(home), 'node_modules/builder/built'))
  const first = await homeOnRegistry()
  await first.host.install(tempDir(using('builder')), { allowScripts: true })
  expect(isBuilt(first.home)).toBe(true)

  const { home, host, lockFile } = await homeOnRegistry()
  const lock = JSON.parse(first.lockText())
  lock.addons.sample.packages.scripts = true
  writeFileSync(lockFile, JSON.stringify(lock))
  expect(statuses(await host.sync())).toEqual({ sample: 'installed' })
  expect(isBuilt(home)).toBe(false)
  expect(await host.dependencies()).toMatchObject([{ skippedScripts: ['builder@1.0.0'] }])

  expect(statuses(await host.sync({ allowScripts: true }))).toEqual({ sample: 'repaired' })
  expect(isBuilt(home)).toBe(true)
})

test('packages are installed again for another Node, and optional ones on request', async () => {
  await registry.publish({ name: 'needed' })
  await registry.publish({ name: 'extra' })
  const first = await homeOnRegistry()
  const files = using('needed', [{ name: 'extra', optional: true }])
  await first.host.install(tempDir(files), { enable: true })
  await first.host.close()
  const { home } = first
  renameSync(packagesIn(home), packagesIn(home).replace(/node\d+$/, 'node18'))
  await registry.publish({ name: 'needed', version: '1.1.0' })

  const host = await openHost({ home, env: registry.env })
  expect(statuses(await host.dependencies())).toEqual({ sample: 'missing' })
  expect(statuses(await host.installDependencies())).toEqual({ sample: 'installed' })
  expect(await host.call('which')).toBe('needed@1.0.0')
  expect(statuses(await host.installDependencies())).toEqual({ sample: 'ready' })

  const [{ packages }] = await host.installDependencies('sample', { optional: true })
  expect(packages).toEqual([
    { name: 'needed', range: '^1', optional: false, installed: '1.0.0' },
    { name: 'extra', range: '*', optional: true, installed: '1.0.0' },
  ])
  expect(first.locked().sample.packages.tree).toHaveProperty(['node_modules/extra'])
})

test('a hand-copied add-on uses its own packages, and is told which it lacks', async () => {
  const { home, host } = await homeOnRegistry()
  const dir = writeFiles(join(home, 'addons/plugins/sample'), using('by-hand'))
  expect(await host.installDependencies()).toMatchObject([
    { status: 'unmanaged', error: { code: 'E_DEPENDENCY_MISSING' } },
  ])
  writeFiles(dir, { 'node_modules/by-hand/package.json': '{ "version": "1.2.0" }' })
  const [{ packages, error }] = await host.dependencies()
  expect([packages[0].installed, error]).toEqual(['1.2.0', undefined])
})

test('a member of a bundle on npm is updated from that package', async () => {
  const publish = (version) =>
    registry.publish(
      { name: 'desk', version },
      {
        'addons.bundle.yaml': 'id: desk\nplugins:\n  - { id: sample, path: ./sample }\n',
        'sample/manifest.json': release(version)['manifest.json'],
        'sample/index.ts': release(version)['index.ts'],
      },
    )
  await publish('1.0.0')
  const { host, locked } = await homeOnRegistry()
  await host.install('npm:desk')
  await publish('1.1.0')
  expect(await host.update()).toMatchObject([{ id: 'sample', status: 'updated', latest: '1.1.0' }])
  expect(locked().sample.provenance).toEqual({ bundle: 'desk' })
})

test('an edited package is refused and reported, until it is installed again', async () => {
  await registry.publish({ name: 'kept' })
  const first = await homeOnRegistry()
  await first.host.install(tempDir(using('kept')), { enable: true })
  await first.host.close()
  const { home } = first
  const reopen = () => openHost({ home, env: registry.env })
  const edit = () =>
    writeFiles(packagesIn(home), { 'node_modules/kept/index.js': `module.exports = 'edited'` })
  // Later on, a start keeps the files' stamp, and an edit must be noticed in spite of it.
  vi.spyOn(Date, 'now').mockReturnValue(Date.now() + 60_000)
  expect(await (await reopen()).call('which')).toBe('kept@1.0.0')
  vi.mocked(Date.now).mockRestore()
  expect(readdirSync(packagesIn(home))).toContain('files.stamp')

  edit()
  const host = await reopen()
  await expect(host.call('which')).rejects.toMatchObject({ code: 'E_PIN_MISMATCH' })
  expect(await host.doctor()).toMatchObject([
    { severity: 'failure', check: 'dependencies', fixes: [{ action: 'install-packages' }] },
  ])
  expect(statuses(await host.installDependencies())).toEqual({ sample: 'installed' })
  expect(await host.doctor()).toEqual([])
  expect(await host.call('which')).toBe('kept@1.0.0')

  edit()
  writeFiles(join(home, 'addons/plugins/sample'), { 'extra.txt': 'its own files too' })
  const last = await reopen()
  expect(statuses(await last.sync())).toEqual({ sample: 'repaired' })
  expect(await last.call('which')).toBe('kept@1.0.0')
})
