import { mkdirSync, realpathSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { build } from 'esbuild'
import { expect, onTestFinished, test, vi } from 'vitest'
import { root, tempDir } from '../../../test/support/files.js'
import { pluginDir } from './hosts.js'
import { node } from './support/loading.js'

const APP = `
import { createHost } from '@addons/host'

const [home, addon, supply, isolate] = process.argv.slice(2)
const modules = supply ? { '@addons/plugin': () => import('@addons/plugin') } : {}
createHost({ home, modules, log() {} }).then(async (host) => {
  const use = host.install(addon, { enable: true })
    .then(() => isolate && host.enable('sample', { isolate: true }))
    .then(() => host.call('greet', {}))
  console.log(await use.catch((error) => error.hint ?? error.stack))
  await host.close()
})
`

test.each([
  ['esm', 'app.mjs'],
  ['cjs', 'app.cjs'],
] as const)('an app in one %s file says what it needs to load an add-on', async (format, file) => {
  // The runner's would let the bundle find our packages.
  vi.stubEnv('NODE_PATH', undefined)
  onTestFinished(() => void vi.unstubAllEnvs())
  const dir = tempDir()
  const { warnings, metafile } = await build({
    stdin: { contents: APP, resolveDir: import.meta.dirname },
    bundle: true,
    platform: 'node',
    conditions: ['@addons/source'],
    format,
    metafile: true,
    outfile: join(dir, file),
  })
  expect(warnings).toEqual([])
  expect(Object.keys(metafile.inputs).filter((input) => input.includes('/esbuild/'))).toEqual([])

  const addon = pluginDir({}, "this.addCmd('greet', { run: () => 'Hello' })")
  const run = async (...args) => {
    const { stdout, stderr } = await node(join(dir, file), tempDir(), addon, ...args)
    return stdout + stderr
  }
  expect(await run()).toContain('npm install esbuild')
  mkdirSync(join(dir, 'node_modules'))
  const esbuild = realpathSync(join(root, 'packages/host/node_modules/esbuild'))
  symlinkSync(esbuild, join(dir, 'node_modules/esbuild'), 'junction')
  expect(await run()).toContain("modules: { '@addons/plugin': () => import('@addons/plugin') }")
  expect(await run('supply')).toBe('Hello\n')
  expect(await run('supply', 'isolate')).toContain('Install @addons/host beside the bundle')
})
