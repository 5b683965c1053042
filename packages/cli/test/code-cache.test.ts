import { execFileSync } from 'node:child_process'
import { mkdirSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { transformSync } from 'esbuild'
import { expect, test } from 'vitest'
import { tempDir } from '../../../test/support/files.js'

// The cache is saved when its process exits.
function setUp() {
  const source = readFileSync(new URL('../src/bundled/code-cache.ts', import.meta.url), 'utf8')
  const cwd = tempDir({
    'code-cache.cjs': transformSync(source, { loader: 'ts', format: 'cjs' }).code,
    'chunk.js': '(() => 42)',
  })
  const code =
    "process.umask(0); String(require('./code-cache.cjs').compileCached('chunk.js', 'use')())"
  return {
    run: () => execFileSync(process.execPath, ['-p', code], { cwd, encoding: 'utf8' }),
    caches: () => readdirSync(cwd).flatMap((name) => (/cache$/.test(name) ? join(cwd, name) : [])),
  }
}

test.skipIf(process.platform === 'win32')('only its owner may write a cache', () => {
  const { run, caches } = setUp()
  run()
  expect(caches().map((file) => statSync(file).mode & 0o777)).toEqual([0o644])
})

test('a cache that cannot be saved leaves no draft', () => {
  const { run, caches } = setUp()
  run()
  const [cache] = caches()
  rmSync(cache)
  mkdirSync(cache)
  expect(run()).toBe('42\n')
  expect(caches()).toEqual([cache])
})
