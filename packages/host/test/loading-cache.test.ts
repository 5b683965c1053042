import { readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { crc32 } from 'node:zlib'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { tempDir, writeFiles } from '../../../test/support/files.js'
import { builtLoader, load, node, valueIn } from './support/loading.js'

const loaderUrl = builtLoader()

test.each([
  ['js', 'export default '],
  ['mjs', 'export default '],
  ['cjs', 'module.exports = '],
  ['json', ''],
])('F32: an edit to an imported .%s file shows on the next load', async (ending, head) => {
  const dir = tempDir({ 'index.ts': `export { default } from './value.${ending}'` })
  const cacheDir = tempDir()
  for (const value of [1, 2, 3]) {
    writeFiles(dir, { [`value.${ending}`]: head + value })
    expect(await valueIn(dir, {}, { cacheDir })).toBe(value)
  }
  expect(readdirSync(cacheDir)).toHaveLength(1)
})

test('F32: so does a file that shadows another, or is required by a computed path', async () => {
  const dir = tempDir({
    'index.ts': "import a from './a.js'; export default [a, require(__dirname + '/b.cjs')]",
    'a.ts': 'export default 1',
    'b.cjs': 'module.exports = 1',
  })
  const cacheDir = tempDir()
  expect(await valueIn(dir, {}, { cacheDir })).toEqual([1, 1])
  writeFiles(dir, { 'a.js': 'export default 2', 'b.cjs': 'module.exports = 2' })
  expect(await valueIn(dir, {}, { cacheDir })).toEqual([2, 2])
})

test('a fingerprint alone decides, and the entry serves a moved home', async () => {
  const parent = tempDir({
    'old/stage/index.ts': '\nexport default () => [import.meta.dirname, new Error().stack]',
  })
  await load(
    join(parent, 'old/stage'),
    { fingerprint: 'a' },
    { cacheDir: join(parent, 'old/cache') },
  )
  renameSync(join(parent, 'old'), join(parent, 'new'))
  rmSync(join(parent, 'new/stage'), { recursive: true })
  const dir = writeFiles(join(parent, 'new/final'), { 'index.ts': "export default 'changed'" })
  const cacheDir = join(parent, 'new/cache')
  const old = await load(dir, { fingerprint: 'a' }, { cacheDir })
  expect(await valueIn(dir, { fingerprint: 'b' }, { cacheDir })).toBe('changed')
  const [dirname, stack] = old.exports[0]()
  expect(dirname).toBe(dir)
  expect(old.mapStack(stack)).toContain(`${join(dir, 'index.ts')}:2:44`)
})

test('a damaged or unwritable cache only costs time', async () => {
  const dir = tempDir({ 'index.ts': 'export default 12345' })
  const cacheDir = tempDir()
  const run = (cacheDir: string) => valueIn(dir, { fingerprint: 'a' }, { cacheDir })
  await run(cacheDir)
  const file = join(cacheDir, readdirSync(cacheDir)[0])
  const whole = readFileSync(file)
  await fc.assert(
    fc.asyncProperty(fc.nat(whole.length - 1), fc.boolean(), async (at, cut) => {
      writeFileSync(file, cut ? whole.subarray(0, at) : whole.map((byte, i) => byte ^ +(i === at)))
      expect(await run(cacheDir)).toBe(12345)
    }),
    { seed: 1, numRuns: 25 },
  )
  expect(await run(join(file, 'under-a-file'))).toBe(12345)
})

test('an entry in the format of an earlier release is replaced', async () => {
  const dir = tempDir({ 'index.ts': "export default 'new'" })
  const builtFrom = JSON.stringify([1, 'sample', ['index.ts'], 'a'])
  const json = Buffer.from(JSON.stringify({ builtFrom, code: "throw 'old'", externals: [] }))
  const entry = Buffer.concat([Buffer.alloc(8), json])
  entry.writeUInt32LE(json.length, 4)
  entry.writeUInt32LE(crc32(entry.subarray(4), crc32(builtFrom)), 0)
  const cacheDir = tempDir({ 'code-sample.bin': entry })
  expect(await valueIn(dir, { fingerprint: 'a' }, { cacheDir })).toBe('new')
  expect(readdirSync(cacheDir)).toEqual(['code-sample.bin'])
})

test('processes share a cache, and a warm load imports no compiler', async () => {
  const dir = tempDir({
    'index.ts': 'export default 1',
    'app.mjs': `import { createRequire } from 'node:module'; import { Loader } from '${loaderUrl}'
      const code = await new Loader({ cacheDir: process.argv[2] }).load({
        id: 'a', dir: import.meta.dirname, entrypoints: ['index.ts:default'], onFault() {} })
      const paths = Object.keys(createRequire(import.meta.url).cache)
      process.stdout.write([code.exports, paths.some((path) => path.includes('esbuild'))].join())`,
  })
  const cacheDir = tempDir()
  const run = async () => (await node(join(dir, 'app.mjs'), cacheDir)).stdout
  const first = await Promise.all([run(), run(), run()])
  expect(first).toContain('1,true')
  for (const output of first) expect(output).toMatch(/^1,/)
  expect(await run()).toBe('1,false')
})

test('500 reloads of 200 KB grow the heap by under 5 MiB', async () => {
  const lines = Array.from({ length: 2000 }, (_, i) => `(a) => a + '${String(i).padEnd(85, '.')}',`)
  const dir = tempDir({
    'index.ts': `import { sep } from 'node:path'\nexport default [sep, import.meta, ${lines.join('\n')}]`,
    'app.mjs': `import { Loader } from '${loaderUrl}'
      const loader = new Loader({ cacheDir: process.argv[2] })
      const reload = async () => (await loader.load({
        id: 'a', dir: import.meta.dirname, entrypoints: ['index.ts:default'], onFault() {} })).dispose()
      const used = () => (gc(), gc(), process.memoryUsage().heapUsed)
      await reload()
      const before = used()
      for (let i = 0; i < 500; i++) await reload()
      process.stdout.write(String(used() - before))`,
  })
  const { stdout } = await node('--expose-gc', join(dir, 'app.mjs'), tempDir())
  expect(Number.parseInt(stdout, 10)).toBeLessThan(5 * 2 ** 20)
})
