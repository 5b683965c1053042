import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { tempDir } from '../../../test/support/files.js'
import { builtLoader, node } from './support/loading.js'

const loaderUrl = builtLoader()
const otherCopyUrl = builtLoader()

/** An app whose `load(name)` loads an add-on with these faults in it. */
function app(body: string) {
  const dir = tempDir({
    'addon/index.ts': `import fs from 'node:fs'; import { readFile } from 'node:fs/promises'
      import commonjs from 'commonjs'; import esm from 'esm'
      export default {
        timer: () => setTimeout(() => { throw new Error('timer') }),
        tick: () => process.nextTick(() => { throw new Error('tick') }),
        rejection: () => { Promise.reject(new Error('rejection')) },
        text: () => setTimeout(() => { throw 'text' }),
        asyncText: () => setImmediate(async () => { throw 'async text' }),
        read: () => { readFile(import.meta.dirname + '/absent').then(() => {}) },
        readDefault: () => { fs.promises.readFile(import.meta.dirname + '/absent') },
        fetch: () => { fetch('data:,', { signal: AbortSignal.abort() }) },
        commonjs, esm,
      }`,
    'addon/broken.ts': "import 'absent'",
    'my packages/node_modules/commonjs/index.js':
      "module.exports = () => setTimeout(() => { throw new Error('commonjs') })",
    'my packages/node_modules/esm/package.json': '{ "type": "module", "exports": "./index.js" }',
    'my packages/node_modules/esm/index.js':
      "export default () => setTimeout(() => { throw new Error('esm') })",
    'app.mjs': `import { setTimeout as sleep } from 'node:timers/promises'
      const load = async (name, url = '${loaderUrl}', entrypoint = 'index.ts:default') => {
        const { Loader } = await import(url)
        const here = import.meta.dirname
        const code = await new Loader({ cacheDir: here + '/cache' }).load({
          id: 'sample', dir: here + '/addon', packagesDir: here + '/my packages', entrypoints: [entrypoint],
          onFault: (error) => { console.log(name, error.message.split(':')[0]); heard() } })
        return { ...code.exports[0], dispose: code.dispose }
      }
      let heard = () => {}
      const until = (cause) => new Promise((resolve) => { heard = resolve; cause() })
      ${body}`,
  })
  return (...flags: string[]) => node(...flags, join(dir, 'app.mjs'), `${flags.length}`)
}

const MODES = ['throw', 'strict', 'warn', 'warn-with-error-code', 'none']

describe("F23: an add-on's faults", () => {
  test('go to its onFault, and not to a handler of the app that would exit', async () => {
    const run = app(`
      process.on('uncaughtException', () => process.exit(9)).on('unhandledRejection', () => process.exit(9))
      const { dispose, ...faults } = await load('a')
      for (const fault of Object.values(faults)) await until(fault)`)
    const heard = [
      'timer',
      'tick',
      'rejection',
      'text',
      'async text',
      'ENOENT',
      'ENOENT',
      'This operation was aborted',
      'commonjs',
      'esm',
    ]
    expect(await run()).toEqual({
      status: 0,
      stdout: heard.map((what) => `a ${what}\n`).join(''),
      stderr: '',
    })
  })

  test('are reported once in every rejection mode', async () => {
    const run = app(`await until((await load('a')).rejection)`)
    for (const mode of MODES) {
      expect(await run(`--unhandled-rejections=${mode}`)).toMatchObject({
        status: 0,
        stdout: 'a rejection\n',
      })
    }
  })

  test('reach the right host, through one handler for all copies of the package', async () => {
    const run = app(`
      const a = await load('a'), emit = process.emit, b = await load('b', '${otherCopyUrl}')
      await until(b.tick); await until(a.rejection); console.log(String(emit === process.emit))`)
    expect((await run()).stdout).toBe('b tick\na rejection\ntrue\n')
  })

  test('only warn just after disposal, and then the handler goes', async () => {
    const run = app(`
      const emit = process.emit, a = await load('a'), { setTimeout } = globalThis
      let endGrace
      globalThis.setTimeout = (callback) => { endGrace = callback; return { unref() {} } }
      a.dispose()
      globalThis.setTimeout = setTimeout
      a.tick(); a.rejection(); a.text(); a.commonjs()
      await sleep(20); endGrace()
      console.log([emit === process.emit, process.listenerCount('uncaughtExceptionMonitor')].join())`)
    const { status, stdout, stderr } = await run()
    expect({ status, stdout }).toEqual({ status: 0, stdout: 'true,0\n' })
    expect(stderr.match(/failed after it was unloaded/g)).toHaveLength(4)
  })

  test('are still caught when a library puts back an older process.emit', async () => {
    const run = app(`const { emit } = process, a = await load('a')
      process.emit = emit; await until(a.rejection)
      process.emit = emit; await until(a.tick)`)
    expect(await run()).toEqual({ status: 0, stdout: 'a rejection\na tick\n', stderr: '' })
  })
})

describe("the app's own faults are as without us", () => {
  const exception = "setTimeout(() => { throw new Error('own') })"
  const rejection = "setTimeout(() => { Promise.reject(new Error('own')) })"
  const handlers = `for (const event of ['uncaughtException', 'unhandledRejection'])
    process.on(event, (error) => console.log(event, error.message))\n`

  test.each([
    ['an exception', exception, 'throw'],
    ['a thrown string', "setTimeout(() => { throw 'own' })", 'throw'],
    ['its own handlers', `${handlers}${exception}; ${rejection}`, 'throw'],
    ...MODES.map((mode) => [`a rejection in mode ${mode}`, rejection, mode]),
  ])('%s', async (_, fault, mode) => {
    const run = app(`if (process.argv[2] === '2') await load('a')
      ${fault}; setTimeout(() => console.log('alive'), 20)`)
    const flag = `--unhandled-rejections=${mode}`
    const [bare, withAddon] = await Promise.all([run(flag), run(flag, flag)])
    expect(withAddon).toEqual(bare)
    expect(bare.stdout + bare.stderr).toContain(mode === 'none' ? 'alive' : 'own')
  })

  test('a failed load that the app ignores ends the process', async () => {
    const { status, stderr } = await app("load('a', undefined, 'broken.ts:default')")()
    expect(status).toBe(1)
    expect(stderr).toContain('E_DEPENDENCY_MISSING')
  })
})
