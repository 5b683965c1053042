import { once } from 'node:events'
import { existsSync, readdirSync, readFileSync, renameSync } from 'node:fs'
import { createServer } from 'node:http'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest'
import { tempDir } from '../../../test/support/files.js'
import { npmRegistry } from '../../../test/support/npm-registry.js'
import { hold, prunePackages } from '../src/dependencies/holds.js'
import { installPackages } from '../src/dependencies/install.js'
import { matches, packagesState, skippedScripts } from '../src/dependencies/packages.js'
import { runNpm } from '../src/dependencies/run-npm.js'
import { wantedDependencies } from '../src/dependencies/wanted.js'
import { openHost, pluginDir } from './hosts.js'
import { failureOf, valueIn } from './support/loading.js'

const registry = npmRegistry()
const need = (name, version = '^1', optional = false) => ({ name, version, optional })
const home = () => ({ home: tempDir() })
const install = (paths, wanted, more = {}) =>
  installPackages({ ...registry.network, paths, id: 'sample', wanted, ...more })
const dirOf = (paths, packages) => packagesState(paths, 'sample', packages).dir
const from = (paths, packages) => createRequire(join(dirOf(paths, packages), 'package.json'))

async function server(handler) {
  const listening = createServer(handler).listen(0, '127.0.0.1')
  await once(listening, 'listening')
  const close = () => {
    listening.close().closeAllConnections()
  }
  onTestFinished(close)
  return { endpoints: { npmRegistry: `http://127.0.0.1:${listening.address().port}/` }, close }
}

beforeAll(() =>
  Promise.all([
    registry.publish({ name: 'leaf' }),
    registry.publish({ name: 'zod', version: '3.0.0' }),
    registry.publish(
      { name: '@some/branch', dependencies: { alias: 'npm:leaf@^1' } },
      { 'index.js': "module.exports = require('alias')" },
    ),
    registry.publish(
      {
        name: 'native',
        scripts: { install: 'node build.js' },
        optionalDependencies: { gone: '^1' },
      },
      { 'build.js': "require('fs').writeFileSync('built', '')" },
    ),
    registry.publish({ name: 'unbuildable', scripts: { install: 'node absent.js' } }),
  ]),
)

describe('what an add-on wants', () => {
  const wantedBy = (json, fields = {}) =>
    wantedDependencies(tempDir({ 'package.json': `\uFEFF${JSON.stringify(json)}` }), {
      id: 'sample',
      ...fields,
    })

  test('F19: devDependencies and what the host supplies do not count', async () => {
    const json = {
      dependencies: { leaf: '^1', '@addons/plugin': 'workspace:*', zod: '^4' },
      optionalDependencies: { native: '', local: 'file:../local' },
      devDependencies: { tools: 'workspace:*' },
    }
    expect(await wantedBy(json)).toEqual([need('leaf'), need('native', '*', true)])
    expect(await wantedBy(json, { external_dependencies: [] })).toEqual([])
    expect(await wantedBy({ dependencies: { zod: '^3' } })).toEqual([need('zod', '^3')])
  })

  test.each(['workspace:*', 'file:../x', 'owner/repo', 'git+https://me:hunter2@127.0.0.1/x.git'])(
    'F19: a needed %s is named',
    async (spec) => {
      const error = await wantedBy({ dependencies: { inner: spec } }).catch((error) => error)
      expect(error.code).toBe('E_DEPENDENCY_INVALID')
      expect(error.message).toContain(`"inner" as "${spec.replace('me:hunter2@', '')}"`)
    },
  )
})

describe('installing', () => {
  test('a lock gives the same tree elsewhere, and a folder is reused with no npm', async () => {
    const [here, there] = [home(), home()]
    const wanted = [need('@some/branch', 'latest')]
    const locked = await install(here, wanted)
    expect(JSON.stringify(locked)).not.toContain('127.0.0.1')
    expect(locked.tree['node_modules/alias'].integrity).toMatch(/^sha512-/)
    expect([matches(locked, wanted), matches(locked, [need('@some/branch')])]).toEqual([
      true,
      false,
    ])

    await registry.publish({ name: 'leaf', version: '1.1.0' })
    await registry.publish({ name: '@some/branch', version: '2.0.0' })
    const env = { ...registry.env, npm_config_cache: tempDir() }
    const both = [1, 2].map(() => install(there, wanted, { locked, env }))
    expect(await Promise.all(both)).toEqual([locked, locked])
    expect(from(there, locked)('@some/branch')).toBe('leaf@1.0.0')

    const down = await server(() => {})
    down.close()
    const offline = {
      locked,
      endpoints: down.endpoints,
      env: { ...env, npm_config_cache: tempDir() },
    }
    expect(await install(here, wanted, offline)).toEqual(locked)

    const altered = structuredClone(locked)
    altered.tree['node_modules/alias'].integrity = `sha512-${Buffer.alloc(64).toString('base64')}`
    await expect(install(here, wanted, { locked: altered })).rejects.toThrow('EINTEGRITY')
    altered.tree['node_modules/alias'].resolved = 'file:../elsewhere'
    await expect(install(here, wanted, { locked: altered })).rejects.toMatchObject({
      code: 'E_DEPENDENCY_INVALID',
    })
  })

  test('scripts run only when allowed, whatever a lock says', async () => {
    const paths = home()
    const built = (paths, packages) =>
      existsSync(join(dirOf(paths, packages), 'node_modules/native/built'))
    const wanted = [need('native'), need('unbuildable', '^1', true), need('absent', '^1', true)]
    const locked = await install(paths, wanted, { allowScripts: true, optional: true })
    expect(built(paths, locked)).toBe(true)
    expect(locked).toMatchObject({ scripts: true, absent: ['absent', 'unbuildable'] })

    const other = home()
    const plain = await install(other, wanted, { locked })
    expect(built(other, plain)).toBe(false)
    expect(skippedScripts(plain)).toContain('native@1.0.0')
  })

  test('a failure names the package and leaves nothing', async () => {
    const paths = home()
    const error = await install(paths, [need('leaf'), need('absent')]).catch((error) => error)
    expect(error).toMatchObject({ code: 'E_NPM_FAILED', addon: 'sample' })
    expect(error.message).toContain('absent')
    expect(readdirSync(paths.home)).toEqual([])
  })

  test("the manifest's zod is the add-on's own; another Node and a prune are noticed", async () => {
    const paths = home()
    const packages = await install(paths, [need('zod', '^3')])
    const packagesDir = dirOf(paths, packages)
    const dir = tempDir({ 'index.ts': "export { default } from 'zod'" })
    expect(await valueIn(dir, { packagesDir })).toBe('zod@3.0.0')

    // Not yet committed, then committed, then still running.
    await prunePackages(paths, 'sample', [])
    await prunePackages(paths, 'sample', [packages, undefined])
    const release = await hold(packagesDir, 'use')
    await prunePackages(paths, 'sample', [])
    expect(dirOf(paths, packages)).toBe(packagesDir)
    await release()

    renameSync(packagesDir, packagesDir.replace(/\d+$/, '18'))
    expect(packagesState(paths, 'sample', packages).problem).toMatchObject({
      code: 'E_DEPENDENCY_MISSING',
      fixes: [{ action: 'install-packages', addon: 'sample' }],
    })
    await prunePackages(paths, 'sample', [])
    expect(readdirSync(paths.home)).toEqual([])
  })
})

test('a running add-on keeps its packages through a prune, and is told of an optional one', async () => {
  const options = { home: tempDir(), env: registry.env, endpoints: registry.network.endpoints }
  const host = await openHost(options)
  const dir = pluginDir(
    { external_dependencies: ['leaf@1.0.0', need('native', '^1', true)] },
    `this.addCmd('load', { params: [{ name: 'name', type: 'str' }], run: async ({ name }) => (await import(name)).default })`,
  )
  await host.install(dir, { enable: true })
  await expect(host.call('load', { name: 'native' })).rejects.toMatchObject({
    fixes: [{ action: 'install-packages', addon: 'sample', optional: true }],
  })
  const { packages } = JSON.parse(readFileSync(join(options.home, 'addons/.registry.json'), 'utf8'))
    .items.sample
  await prunePackages(options, 'sample', [packages])
  await prunePackages(options, 'sample', [])
  expect(await host.call('load', { name: 'leaf' })).toBe('leaf@1.0.0')
  await host.close()
  await prunePackages(options, 'sample', [])
  expect(existsSync(join(options.home, 'extra_packages'))).toBe(false)
})

describe('a missing package', () => {
  test.each([
    [{ declared: [need('gone', '^1', true)] }, {}, 'Install the optional npm packages of sample'],
    [{}, { optionalDependencies: { gone: '1' } }, 'Install the optional npm packages of sample'],
    [{ declared: [] }, { dependencies: { gone: '1' } }, 'in the external_dependencies'],
    [{}, {}, 'in the dependencies of package.json'],
    [{ linked: true }, {}, '"npm install gone"'],
  ])('with %j and %j names the fix', async (request, json, hint) => {
    const dir = tempDir({ 'index.ts': "import 'gone'", 'package.json': JSON.stringify(json) })
    expect((await failureOf(dir, request)).hint).toContain(hint)
  })

  test.each(["import 'gone'", 'let = = 1', 'throw new Error(import.meta.filename)'])(
    'or any failure in a staged folder does not name it: %s',
    async (source) => {
      const dir = join(tempDir({ '.staging-1/new/index.ts': source }), '.staging-1/new')
      const { message } = await failureOf(dir)
      expect(message).toContain(`${join('sample', 'index.ts')}:1`)
      expect(message).not.toContain('.staging')
    },
  )
})

describe('npm', () => {
  const view = (more) =>
    runNpm(['view', 'native', 'version'], { ...registry.network, cwd: tempDir(), ...more })

  test('obeys neither a project above nor the script that started us', async () => {
    const project = tempDir({
      'package.json': '{ "workspaces": ["*"] }',
      '.npmrc': 'offline=true',
      'inner/file': '',
    })
    const env = {
      ...registry.env,
      npm_config_cache: tempDir(),
      npm_lifecycle_event: 'start',
      npm_config_json: 'true',
    }
    expect(await view({ cwd: join(project, 'inner'), env, endpoints: {} })).toBe('1.0.0\n')
  })

  test('fails when the registry is down, without its password', async () => {
    const { endpoints, close } = await server(() => {})
    close()
    const npmRegistry = endpoints.npmRegistry.replace('//', '//me:hunter2@')
    const error = await view({ endpoints: { npmRegistry } }).catch((error) => error)
    expect(error.message).toContain('ECONNREFUSED')
    expect(error.message).not.toContain('hunter2')
  })

  test('gives up on a stalled registry, and can be cancelled', async () => {
    const stalled = await server(() => {})
    await expect(view({ endpoints: stalled.endpoints, stallMs: 200 })).rejects.toThrow(/time/i)

    const controller = new AbortController()
    const { endpoints } = await server(() => controller.abort(new Error('Stopped')))
    const paths = home()
    const cancelled = install(paths, [need('leaf')], { endpoints, signal: controller.signal })
    await expect(cancelled).rejects.toThrow('Stopped')
    expect(readdirSync(paths.home)).toEqual([])
  })
})
