import { join } from 'node:path'
import * as core from '@addons/core/internal'
import { parseJson } from '@addons/core/internal/json'
import { describe, expect, test, vi } from 'vitest'
import { z } from 'zod'
import { tempDir, writeFiles } from '../../../test/support/files.js'
import { failureOf, load, valueIn } from './support/loading.js'

const packages = {
  'node_modules/dual/package.json': '{ "exports": { "import": "./m.mjs", "require": "./c.cjs" } }',
  'node_modules/dual/m.mjs':
    "export default 'import'; export let count = 0; export function add() { count++; return this }",
  'node_modules/dual/c.cjs': "module.exports = 'require'",
  'node_modules/@old/style/index.js':
    'exports.where = __dirname; exports.once = {}; exports.mode = process.env.LOADER_TEST_MODE',
  'node_modules/@old/style/data.json': '{ "n": 1 }',
  'node_modules/needy/index.js': "require('absent')",
  'node_modules/broken/index.js': "throw new Error('broken inside')",
}

describe('npm packages', () => {
  test.each(['packagesDir', 'the folder'])('come from %s, by Node, once', async (place) => {
    vi.stubEnv('LOADER_TEST_MODE', 'unset')
    const dir = tempDir({
      'index.ts': `import './first.js'; import imported from 'dual'; import required from './c.cjs'
        import { where, once, mode } from '@old/style'; import { createRequire } from 'node:module'
        import data from '@old/style/data.json' with { type: 'json' }
        export default { imported, required, where, once, mode, data,
          created: createRequire(import.meta.url)('dual'), late: (await import('dual')).default }`,
      'first.ts': "process.env.LOADER_TEST_MODE = 'set first'",
      'c.cjs': "module.exports = require('dual')",
    })
    const packagesDir = place === 'packagesDir' ? tempDir() : undefined
    writeFiles(packagesDir ?? dir, packages)
    const value = await valueIn(dir, { packagesDir })
    expect(value).toEqual({
      imported: 'import',
      late: 'import',
      required: 'require',
      created: 'require',
      where: join(packagesDir ?? dir, 'node_modules/@old/style'),
      once: {},
      mode: 'set first',
      data: { n: 1 },
    })
    expect((await valueIn(dir, { packagesDir })).once).toBe(value.once)
  })

  test('their exports are live, and stacks stay exact', async () => {
    const dir = tempDir({
      ...packages,
      'index.ts': `import kind, { count, add as more } from 'dual'\nimport * as all from './all.js'
export default () => [more(), { count }, all.count, kind, new Error().stack]`,
      'all.ts': "export * from 'dual'",
    })
    const { exports, mapStack } = await load(dir)
    const [self, counted, reexported, kind, stack] = exports[0]()
    expect([self, counted, reexported, kind]).toEqual([undefined, { count: 1 }, 1, 'import'])
    expect(mapStack(stack)).toContain(`${join(dir, 'index.ts')}:3:59`)
  })

  test('`export *` of them works at any depth, lazily too, in any folder', async () => {
    const dir = tempDir({
      ...packages,
      'index.ts': `export * from './zażółć 100%/a.js'; import { add } from 'dual'
        export default [add, import('./lazy.js')]`,
      'zażółć 100%/a.ts': `export * from 'node:os'; export * from '@old/style'
export const fail = () => new Error()`,
      'lazy.ts': "export * from 'node:path'; export * from 'dual'",
    })
    const entrypoints = ['default', 'EOL', 'once', 'fail'].map((name) => `index.ts:${name}`)
    const { exports, mapStack } = await load(dir, { entrypoints })
    const [[add, lazy], eol, once, fail] = exports
    expect([eol, once]).toEqual([expect.any(String), {}])
    expect(await lazy).toMatchObject({ add, sep: expect.any(String) })
    expect(mapStack(fail().stack)).toContain(`${join(dir, 'zażółć 100%', 'a.ts')}:2:27`)
  })

  test.each([
    ["import 'absent/part'", 'absent'],
    ["require('@some/absent')", '@some/absent'],
    ["import 'needy'", 'absent'],
    ["import '@addons/absent'", '@addons/absent'],
  ])('%s names the missing package', async (source, name) => {
    const error = await failureOf(tempDir({ ...packages, 'index.ts': `\n${source}` }))
    expect(error.code).toBe('E_DEPENDENCY_MISSING')
    expect(error.message).toContain(`the package "${name}"`)
    expect(error.message).toContain('index.ts:2:')
    expect(error.hint).toMatch(/install/i)
  })

  test('one that throws is reported at its import', async () => {
    const error = await failureOf(tempDir({ ...packages, 'index.ts': "\nimport 'broken'" }))
    expect(error.code).toBe('E_LOAD_FAILED')
    expect(error.message).toMatch(/index\.ts:2:\d+: broken inside/)
  })

  test('a missing one behind import() fails when it runs, until it is installed', async () => {
    const dir = tempDir({
      'index.ts': "export default [() => import('dual'), () => import('./lazy.js')]",
      'lazy.ts': "export { default } from 'dual'",
    })
    const packagesDir = tempDir()
    const imports = await valueIn(dir, { packagesDir })
    for (const run of imports)
      await expect(run()).rejects.toMatchObject({ code: 'E_DEPENDENCY_MISSING' })
    writeFiles(packagesDir, packages)
    for (const run of imports) expect((await run()).default).toBe('import')
  })
})

describe("the host's modules", () => {
  test('are the very copies that the host has, whatever the add-on carries', async () => {
    const dir = tempDir({
      'index.ts': `import { AddonError, type Json, Undo } from '@addons/core/internal'; import { z } from 'zod'
        import { parseJson } from '@addons/core/internal/json'; import required from './c.cjs'
        export default [AddonError, parseJson, z.string, required]`,
      'c.cjs': "module.exports = require('@addons/core/internal').Lifetime",
      'node_modules/@addons/core/index.js': '',
      'node_modules/zod/index.js': '',
    })
    expect(await valueIn(dir)).toEqual([core.AddonError, parseJson, z.string, core.Lifetime])
  })

  test('F21: an add-on that declares and has its own zod gets that', async () => {
    const source = { 'index.ts': "export { z as default } from 'zod'" }
    const declared = { 'package.json': '{ "dependencies": { "zod": "^3" } }' }
    const installed = { 'node_modules/zod/index.js': "exports.z = 'own'" }
    expect(await valueIn(tempDir({ ...source, ...declared, ...installed }))).toBe('own')
    expect(
      await valueIn(tempDir(source), { packagesDir: tempDir({ ...declared, ...installed }) }),
    ).toBe('own')
    expect(await valueIn(tempDir({ ...source, ...declared }))).toBe(z)
    expect(await valueIn(tempDir(source), { packagesDir: tempDir(installed) })).toBe(z)
  })

  test('`modules` comes first, and only what is imported is loaded', async () => {
    const heavy = vi.fn(async () => ({ n: 2 }))
    const modules = { '@addons/core/internal': async () => ({ n: 1 }), heavy }
    const dir = tempDir({
      'index.ts':
        "import { n } from '@addons/core/internal'; export default [n, () => import('./lazy.js')]",
      'lazy.ts': "export { n } from 'heavy'",
    })
    const [n, lazy] = await valueIn(dir, {}, { modules })
    expect([n, heavy.mock.calls.length]).toEqual([1, 0])
    expect((await lazy()).n).toBe(2)
  })

  test('a wrong name fails at its line with the nearest one, from the cache too', async () => {
    const dir = tempDir({
      'index.ts':
        "\nimport {\n  own,\n  AddonEror,\n} from '@addons/core/internal'\nexport default () => [own, AddonEror]",
    })
    const cacheDir = tempDir()
    const modules = { '@addons/core/internal': async () => ({ own: 1, AddonEror: 2 }) }
    await load(dir, {}, { cacheDir, modules })
    const error = await failureOf(dir, {}, { cacheDir })
    expect(error.message).toContain(`${join(dir, 'index.ts')}:4:3`)
    expect(error.message).toContain('"@addons/core/internal" has no export named "AddonEror"')
    expect(error.hint).toBe('Did you mean "AddonError"?')
  })
})
