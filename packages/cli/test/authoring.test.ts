import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { scaffold } from '@addons/create'
import { describe, expect, test } from 'vitest'
import { addonDir, root, tempDir } from '../../../test/support/files.js'
import { cli } from './support/cli.js'

describe('addons create and addons test', () => {
  test('a new plugin passes its tests, installs and answers, with no node_modules', async () => {
    const { json, home } = cli()
    const cwd = join(tempDir({ 'a földer #1/.keep': '' }), 'a földer #1')
    await json(['create', 'word.count'], { cwd })
    expect(await json(['test'], { cwd: join(cwd, 'word.count') })).toMatchObject({ passed: 2 })
    expect(readdirSync(home)).toEqual([])

    await json(['install', 'word.count', '--enable', '--trust', '--yes'], { cwd })
    expect(await json(['call', 'word.count/greet', '{"name":"Ada"}'])).toEqual({
      result: 'Hello, Ada!',
    })
  })

  test("failures name the author's lines, in TypeScript and JavaScript", async () => {
    const dir = addonDir(
      {},
      {
        'data.json': '{ "why": "out of tea" }',
        'index.ts': `import { BasePlugin } from '@addons/plugin'
          import { z } from 'zod'
          import data from './data.json'
          interface Erased {
            lines: number
          }
          export default class extends BasePlugin {
            constructor() { super(); this.addCmd('fail', { params: z.object({}), run: () => {
              throw new Error(data.why)
            } }) }
          }`,
        'a.test.js': `import { test } from 'node:test'
          import { testPlugin } from '@addons/plugin/testkit'
          import Sample from './index'
          test('calls', async (t) => {
            const kit = await testPlugin(Sample)
            t.after(() => kit.close())
            await kit.call('fail')
          })`,
        'b.test.cjs': `require('node:test')('requires', () => void require('@addons/plugin').BasePlugin.name)`,
        'deep/c.test.ts': '\nconst = 1',
        'node_modules/other/d.test.js': 'throw new Error("not ours")',
      },
    )
    const { status, json, stderr } = await cli().run(['test', dir, '--json'])
    expect(status).toBe(1)
    expect(json).toMatchObject({ error: { code: 'E_TEST_FAILED' }, passed: 1, failed: 2 })
    expect(json.failures[0].message).toMatch(/out of tea.*\(index\.ts:9:\d+\)/s)
    expect(stderr).toMatch(/c\.test\.ts:2:7/)
  })

  test('passing tests do not hide an entrypoint that names a renamed class', async () => {
    const dir = addonDir(
      { entrypoint: 'index.ts:Old' },
      { 'index.ts': 'export class New {}', 'a.test.cjs': `require('node:test')('a', () => {})` },
    )
    const { status, stderr } = await cli().run(['test', dir])
    expect([status, stderr]).toEqual([1, expect.stringContaining('"index.ts:Old"')])
  })

  test('a package that is not installed is named, with the fix', async () => {
    const { stdout } = await cli().run(['test', addonDir({}, { 'a.test.ts': `import 'absent'` })])
    expect(stdout).toMatch(/'absent'.*\n.*npm install/)
  })

  test.each(['theme', 'locale'])('a %s needs no test, but does need its files', async (type) => {
    const { run } = cli()
    const { dir } = await scaffold(join(tempDir(), 'sample'), { type })
    expect((await run(['test', dir])).stdout).toContain('no code to test')
    rmSync(join(dir, type), { recursive: true })
    expect((await run(['test', dir])).status).toBe(1)
  })

  test('only a theme that is there can be chosen', async () => {
    const { run, json, given } = cli()
    await given((await scaffold(join(tempDir(), 'dusk'), { type: 'theme' })).dir)
    await json(['config', 'set', 'app', 'theme', 'Dusk'])
    const { stderr } = await run(['config', 'set', 'app', 'theme', 'dusc'])
    expect(stderr).toMatch(/E_SETTING_INVALID.*Did you mean "dusk"/s)
    expect(await json(['config', 'get', 'app', 'theme'])).toEqual({ value: 'Dusk' })
  })

  test('finding no test is a failure', async () => {
    const { run } = cli()
    const folders = [addonDir({}, {}), addonDir({}, { 'empty.test.ts': '' })]
    for (const { status, stderr } of await Promise.all(folders.map((dir) => run(['test', dir])))) {
      expect(status).toBe(1)
      expect(stderr).toContain('There is no test')
    }
  })
})

describe('the examples', () => {
  // An example of any other type is that type's template, and is tested as one.
  const addons = readdirSync(join(root, 'examples')).filter((name) => {
    const file = join(root, 'examples', name, 'manifest.json')
    return existsSync(file) && JSON.parse(readFileSync(file, 'utf8')).type === 'plugin'
  })

  test.each(addons)('%s passes its own tests', async (name) => {
    const totals = await cli().json(['test', join(root, 'examples', name)])
    expect(totals).toMatchObject({ failed: 0, skipped: 0 })
    expect(totals.passed).toBeGreaterThan(0)
  })
})
