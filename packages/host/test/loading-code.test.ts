import { symlinkSync } from 'node:fs'
import { join, sep } from 'node:path'
import { pathToFileURL } from 'node:url'
import { describe, expect, test } from 'vitest'
import { tempDir, writeFiles } from '../../../test/support/files.js'
import { Loader } from '../src/loading/loader.js'
import { failureOf, load, valueIn } from './support/loading.js'

describe('own files', () => {
  test('every kind of entrypoint loads, in order', async () => {
    const dir = tempDir({
      'a.ts': "\uFEFFimport { n } from './lib/n.js'\r\nexport const A: number = await n",
      'lib/n.ts': 'export const n = Promise.resolve(1)',
      'b.mts': "import data from './data.json' with { type: 'json' }\nexport default data.n",
      'data.json': '\uFEFF{ "n": 2 }',
      'c.js': '#!/usr/bin/env node\nexport const C = 3, then = () => {}',
      'd.mjs': "export { default } from './e.cjs'",
      'e.cjs': "module.exports = require('./data').n + 2",
      'f.cjs': 'exports.F = 5',
    })
    const entrypoints = [
      'a.ts:A',
      'b.mts:default',
      'c.js:C',
      'd.mjs:default',
      'e.cjs:default',
      'f.cjs:F',
    ]
    const code = await load(dir, { entrypoints })
    expect(code.exports).toEqual([1, 2, 3, 4, 4, 5])
    const { files } = await new Loader().bundle({ id: 'sample', dir, entrypoints })
    expect(files).toHaveLength(8)
    expect(files.map(({ path }) => path)).toContain('lib/n.ts')
  })

  test.each(['my lib', 'zażółć', '100% #1'])('each file in "%s" knows its place', async (name) => {
    const dir = writeFiles(join(tempDir(), 'Café add-on'), {
      'index.ts': `import { meta, fail } from './${name}/m.js'; import c from './${name}/c.cjs'
        export default { own: import.meta.url, meta, c, fail, text: 'import.meta import(x) __require(x)' }`,
      [`${name}/m.ts`]: 'export const meta = import.meta\nexport const fail = () => new Error()',
      [`${name}/c.cjs`]: `const file = './d.json'
        module.exports = { __dirname, __filename, found: require.resolve(file), d: require(file) }`,
      [`${name}/d.json`]: '7',
    })
    const { exports, mapStack } = await load(dir)
    const filename = join(dir, name, 'm.ts')
    expect(exports[0]).toMatchObject({
      own: pathToFileURL(join(dir, 'index.ts')).href,
      meta: { url: pathToFileURL(filename).href, filename, dirname: join(dir, name) },
      c: {
        __dirname: join(dir, name),
        __filename: join(dir, name, 'c.cjs'),
        found: join(dir, name, 'd.json'),
        d: 7,
      },
      text: 'import.meta import(x) __require(x)',
    })
    expect(mapStack(exports[0].fail().stack)).toContain(`${filename}:2:27`)
  })

  test('import() shares state with the rest, and takes computed paths', async () => {
    const dir = tempDir({
      'index.ts': `import { seen } from './state.js'
        export default { seen, lazy: () => import('./lazy.js'), json: () => import('./n.json'),
          pattern: (name) => import(\`./parts/\${name}.js\`), computed: (path) => import(path) }`,
      'state.ts': 'export const seen = []',
      'lazy.ts':
        "import { seen } from './state.js'; import { sep } from 'path'; seen.push('lazy'); export { sep }",
      'parts/a.js':
        "import { seen } from '../state.js'; import { EOL } from 'os'; seen.push(typeof EOL)",
      'parts/needy.js': "import 'not-installed'",
      'parts/typed.ts': 'export const n: number = 2',
      'n.json': '1',
    })
    const addon = await valueIn(dir)
    expect(addon.seen).toEqual([])
    expect((await addon.lazy()).sep).toMatch(/[\\/]/)
    await addon.pattern('a')
    expect(addon.seen).toEqual(['lazy', 'string'])
    expect((await addon.json()).default).toBe(1)
    expect((await addon.pattern('typed')).n).toBe(2)
    expect((await addon.computed(pathToFileURL(join(dir, 'parts/typed.ts')))).n).toBe(2)
    await expect(addon.pattern('needy')).rejects.toMatchObject({ code: 'E_DEPENDENCY_MISSING' })
    await expect(addon.computed('../other.js')).rejects.toThrow('outside its folder')
  })

  test('files above the folder change nothing; fields and class names are standard', async () => {
    const parent = tempDir({
      'tsconfig.json': '{ "compilerOptions": { "useDefineForClassFields": false } }',
      'package.json': '{ "type": "module", "sideEffects": false }',
      'addon/index.ts': `import './effect.js'; import old from './old.js'; import { Same as Base, log } from './base.js'
        class Same extends Base { field = 1; static self = Same }
        export default [Same.name, Base.name, new Same().field, log, old]`,
      'addon/base.ts':
        'export const log = []; export class Same { set field(_) { log.push("set") } }',
      'addon/effect.js': "import { log } from './base.js'; log.push('effect')",
      'addon/old.js': "module.exports = 'commonjs'",
    })
    expect(await valueIn(join(parent, 'addon'))).toEqual([
      'Same',
      'Same',
      1,
      ['effect'],
      'commonjs',
    ])
  })

  test("the add-on's own subpath imports work", async () => {
    const dir = tempDir({
      'package.json': '{ "imports": { "#lib/*": "./src/*.js" } }',
      'index.ts': "export { default } from '#lib/n'",
      'src/n.ts': 'export default 1',
    })
    expect(await valueIn(dir)).toBe(1)
  })

  test('a file with a source map of its own still knows its place', async () => {
    const map = { version: 3, sources: ['../src/x.ts'], names: [], mappings: 'AAAA' }
    const dir = tempDir({
      'dist/x.js': 'export default import.meta.filename\n//# sourceMappingURL=x.js.map',
      'dist/x.js.map': JSON.stringify(map),
    })
    expect(await valueIn(dir, { entrypoints: ['dist/x.js:default'] })).toBe(join(dir, 'dist/x.js'))
  })

  test.each(['../outside.js', './link/outside.js'])('an import of %s is refused', async (path) => {
    const parent = tempDir({ 'outside.js': '', 'addon/index.ts': `\nimport '${path}'` })
    symlinkSync(parent, join(parent, 'addon/link'), 'junction')
    const error = await failureOf(join(parent, 'addon'))
    expect(error.code).toBe('E_COMPILE_FAILED')
    expect(error.message).toContain(`index.ts:2:8: "${path}" is outside the add-on's folder`)
  })
})

describe('ES modules', () => {
  test('a cycle runs in order, with live names and hoisted functions', async () => {
    const dir = tempDir({
      'index.ts': `import { early, later, b } from './b.js'
        export function hoisted() { return b }
        export let count = await Promise.resolve(1)
        count++
        export default [early, later()]`,
      'b.ts': `import { count, hoisted } from './index.js'
        export const b = await 'b', early = hoisted(), later = () => count`,
    })
    expect(await valueIn(dir)).toEqual(['b', 2])
  })

  test('every form of import and export works', async () => {
    const dir = tempDir({
      'index.ts': `const first = await żółć
        import one, { a as żółć, default as same, from, as } from './a.js'
        import two, * as all from './a.js'
        import {} from './a.js'
        import * as again from './again.mjs'
        export default [first, one, same, two, from, as, { ...all }.a, Object.keys(again).sort(), again.b, again.whole === all]`,
      'a.ts': "export const a = 'a', from = 'from', as = 'as'; export default 1",
      'again.mjs': `export * from './a.js'; export * as whole from './a.js'
        export { a as b, a as 'x-y' } from './a.js'; export const a = '\u2028 export { no }'`,
    })
    const names = ['a', 'as', 'b', 'from', 'whole', 'x-y']
    expect(await valueIn(dir)).toEqual(['a', 1, 1, 1, 'from', 'as', 'a', names, 'a', true])
  })

  test.each([
    ['class {}', 'default'],
    ['function () {}', 'default'],
    ['() => {}', 'default'],
    ['class Named {}', 'Named'],
    ["class { static name = 'own' }", 'own'],
    ["{ name: 'index_' + 'default' }", 'index_default'],
  ])('export default %s is named %s', async (source, name) => {
    expect((await valueIn(tempDir({ 'index.ts': `export default ${source}` }))).name).toBe(name)
  })

  test.each([
    ["import { 'x-y' as z } from './a.js'; export default z", 1],
    ["export { 'x-y' as default } from './a.js'", 1],
    ["import { self } from './a.js'; export default [self(), self``, self?.()]", Array(3).fill()],
    ["import { n, add } from './a.js'; add(); export default { n }", { n: 2 }],
    ["import { n } from './a.js'; export default ((n) => n)(5) + n", 6],
    ["import { E, N } from './a.js'; import './types.js'; export default [E.B, N.x]", [1, 3]],
    ["import a = require('./a.js'); export default a.n", 1],
    ["export * from './index.js'; export default [this, typeof exports]", [undefined, 'undefined']],
    ["import { n as Object } from './a.js'; export default () => Object", expect.any(Function)],
    ['const Object = 1; export default () => Object', expect.any(Function)],
    ["import { n } from './a.js'; using x = { [Symbol.dispose]() {} }; export default n", 1],
    ["import { n } from './a.js'; let v; for await (v of [n]); export default v", 1],
  ])('%s', async (source, value) => {
    const dir = tempDir({
      'index.ts': source,
      'a.ts': `export let n = 1; export { n as 'x-y' }; export const add = () => n++
        export function self() { return this }
        export const enum E { A, B }; export namespace N { export const x = 3 }`,
      'types.ts': 'export interface T {}; export {}',
    })
    expect(await valueIn(dir)).toEqual(value)
  })

  test('a package.json may begin with a byte order mark', async () => {
    const dir = tempDir({
      'package.json': '\uFEFF{}',
      'index.ts': "import a from 'modern'; import b from 'marked'; export default a + b",
      'node_modules/modern/package.json': '{ "exports": { "import": "./a.mjs" } }',
      'node_modules/modern/a.mjs': 'export default 1',
      'node_modules/marked/package.json': '\uFEFF{ "main": "b.js" }',
      'node_modules/marked/b.js': 'module.exports = 2',
    })
    expect(await valueIn(dir)).toBe(3)
  })

  test('files that are imported at once, or by a computed path, run once', async () => {
    const dir = tempDir({
      'index.ts': `import { runs } from './state.js'
        await Promise.all(['./a.js', './b.js', './a.ts'].map((path) => import(path)))
        export default runs.sort()`,
      'state.ts': 'export const runs = []',
      'a.ts': "import './b.js'; import { runs } from './state.js'; runs.push(await 'a')",
      'b.ts': "import './a.js'; import { runs } from './state.js'; runs.push('b')",
    })
    expect(await valueIn(dir)).toEqual(['a', 'b'])
  })

  test('CommonJS can require one, and mix with imports', async () => {
    const dir = tempDir({
      'index.ts': `import { sep } from 'node:path'
        module.exports = [sep, ...require('./esm').default]`,
      'esm.ts': `import path from 'node:path'; import { own } from '@addons/core/internal'; import n from './n.json'
        export default [path.sep, typeof own, n, typeof module]`,
      'n.json': '1',
    })
    expect(await valueIn(dir)).toEqual([sep, sep, 'function', 1, 'undefined'])
  })

  test('one may declare its own require and __dirname', async () => {
    const dir = tempDir({
      'index.ts': `import { createRequire } from 'node:module'
        const require = createRequire(import.meta.url), __dirname = 'own'
        export default [require('./n.json'), __dirname]`,
      'n.json': '1',
    })
    expect(await valueIn(dir)).toEqual([1, 'own'])
  })

  test('a name that an own file lacks is refused at its line', async () => {
    const dir = tempDir({
      'index.ts': "\nimport { tow } from './a.js'; export default tow",
      'a.ts': 'export const two = 2',
    })
    const error = await failureOf(dir)
    expect(error.code).toBe('E_COMPILE_FAILED')
    expect(error.message).toContain('index.ts:2:10')
  })
})

describe('errors', () => {
  test('a syntax error gives its place and its line', async () => {
    const dir = tempDir({ 'index.ts': "import './b.js'", 'b.ts': "\nconst é = 'żż' +;" })
    const error = await failureOf(dir)
    expect(error).toMatchObject({ code: 'E_COMPILE_FAILED', addon: 'sample' })
    expect(error.message).toContain(`${join(dir, 'b.ts')}:2:17`)
    expect(error.message).toContain("const é = 'żż' +;")
  })

  test.each([
    ['index.ts:Greter', 'does not export "Greter"; it exports Greeter, other'],
    ['absent.ts:default', 'There is no file "./absent.ts"'],
    ['utf16.ts:default', 'not saved as UTF-8'],
    ['../index.ts:default', "outside the add-on's folder"],
    ['index.ts', 'names no symbol'],
  ])('the entrypoint %s is refused', async (entrypoint, why) => {
    const dir = tempDir({
      'index.ts': 'export class Greeter {}; export const other = 1',
      'utf16.ts': Buffer.from('\uFEFFexport default 1', 'utf16le'),
    })
    const error = await failureOf(dir, { entrypoints: [entrypoint] })
    expect(error.code).toBe('E_ENTRYPOINT_INVALID')
    expect(error.message).toContain(why)
  })

  test("a throw while loading names the author's line and keeps the original", async () => {
    const dir = tempDir({ 'index.ts': "type T = 1\n\nawait 0\nthrow new RangeError('no')" })
    const error = await failureOf(dir)
    expect(error.code).toBe('E_LOAD_FAILED')
    expect(error.message).toContain(`${join(dir, 'index.ts')}:4:7: no`)
    expect(error.cause).toBeInstanceOf(RangeError)
    expect(error.cause.stack).toContain('index.ts:4:7')
  })

  test.each([
    ["throw 'text'", ': text'],
    ['\nexport default /(?<a>.)\\k<b>/', 'index.ts:2:'],
  ])('%j fails the load', async (source, why) => {
    const error = await failureOf(tempDir({ 'index.ts': source }))
    expect(error.code).toBe('E_LOAD_FAILED')
    expect(error.message).toContain(why)
  })

  test("mapStack leaves another load's frames alone", async () => {
    const dir = tempDir({ 'index.ts': '\nexport default () => new Error().stack' })
    const [first, second] = [await load(dir), await load(dir)]
    const stack = first.exports[0]()
    expect(second.mapStack(stack)).toBe(stack)
    expect(first.mapStack(stack)).toContain(`${join(dir, 'index.ts')}:2:22`)
  })
})
