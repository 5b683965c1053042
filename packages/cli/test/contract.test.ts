import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { describe, expect, test } from 'vitest'
import { root, tempDir } from '../../../test/support/files.js'
import { DEFINITIONS } from '../src/definitions.js'
import { parse, wantsJson } from '../src/parse.js'
import { cli, plugin } from './support/cli.js'

describe('the command line', () => {
  const read = (line: string) => parse(DEFINITIONS, line.split(' '))
  const leaves = Object.values(DEFINITIONS)
    .flat()
    .flatMap((parent) =>
      (parent.subcommands ?? [parent]).map((leaf) => ({
        ...leaf,
        line: leaf === parent ? leaf.usage : `${parent.usage} ${leaf.usage}`,
      })),
    )

  test('takes the shared options before, between and after its words', () => {
    const expected = { globals: { home: 'h', yes: true }, input: { id: 'a', option: 'b' } }
    expect(read('--home h -y config get a b')).toMatchObject(expected)
    expect(read('config --home=h get a b --yes')).toMatchObject(expected)
  })

  test.each(['-5', '-0.25', '-1e3', '-', '-- --json'])('takes %s as a value', (value) => {
    const line = `--home h config set a b ${value}`
    expect(read(line)).toMatchObject({ input: { value: value.replace('-- ', '') } })
    expect(wantsJson(line.split(' '))).toBe(false)
  })

  test.each([
    ['lst', 'Did you mean "list"?'],
    ['config ste a b c', 'Did you mean "set"?'],
    ['install x --enabel', 'Did you mean --enable?'],
    ['config', 'get, set, unset, list'],
    ['config get a', 'addons config get [options] <id> <option>'],
    ['list extra', 'addons list --help'],
  ])('refuses "%s" with a fix', (line, fix) => {
    const error = { code: 'E_USAGE', hint: expect.stringContaining(fix) }
    expect(() => read(line)).toThrow(expect.objectContaining(error))
  })

  test('does not repeat a secret that looks like an option', () => {
    expect(() => read('config set a key -----BEGIN-KEY')).toThrow(
      /^An argument starts with "-", and is not an option$/,
    )
  })

  test.each(leaves)('$line has code, and examples that parse', async (leaf) => {
    expect((await leaf.load?.())?.run).toBeTypeOf('function')
    expect(leaf.examples?.length).toBeGreaterThan(0)
    for (const example of leaf.examples ?? []) {
      const line = example.replace(/^.*?addons | < .*$/g, '')
      const words = line.match(/'[^']*'|"[^"]*"|\S+/g) ?? []
      expect(parse(DEFINITIONS, words)).toMatchObject({ load: leaf.load })
    }
  })
})

describe('output and exit', () => {
  test('wrong usage is status 2, and one JSON value with --json', async () => {
    const { run } = cli()
    const [plain, json, empty] = await Promise.all([
      run(['lst']),
      run(['call', 'x', '{a:1}', '--json']),
      run(['list', '--home', '', '--json']),
    ])
    expect(plain).toMatchObject({ status: 2, stdout: '', stderr: expect.stringMatching(/E_USAGE/) })
    expect(json.status).toBe(2)
    expect(json.json).toEqual({
      error: {
        code: 'E_USAGE',
        message: expect.stringMatching(/column 2/),
        hint: expect.any(String),
      },
    })
    expect(empty.status).toBe(2)
  })

  test("an add-on's printing goes to standard error, and its timers hold nothing up", async () => {
    const { run, given } = cli()
    await given(
      plugin(`this.addCmd('noisy', { run: () => {
        console.log('logged'); process.stdout.write('written\\x1b]0;title\\x07\\x08\\n'); this.log('told')
        setInterval(() => console.log('late'), 1)
      } })`),
    )
    const { status, stdout, stderr } = await run(['call', 'noisy', '--json'])
    expect({ status, stdout }).toEqual({ status: 0, stdout: '{"result":null}\n' })
    expect(stderr).toMatch(/^logged\nwritten\\u0008\n\[sample\] told\n/)
  })

  test('a large result arrives whole, and a reader may leave early', async () => {
    const { start, json, given } = cli()
    await given(plugin(`this.addCmd('big', { run: () => 'é'.repeat(5_000_000) })`))
    expect((await json(['call', 'big'])).result).toHaveLength(5_000_000)

    const { child, ended } = start(['call', 'big'])
    child.stdout.once('data', () => child.stdout.destroy())
    expect(await ended).toMatchObject({ status: 0, stderr: '' })
  })

  test('arguments come from standard input with a BOM, and control characters are escaped', async () => {
    const { run, given } = cli()
    await given(plugin(`this.addCmd('echo', { params: [{ name: 'text' }], run: (a) => a.text })`))
    const text = 'a\x1b[2J\x9b\rb'
    const input = `\ufeff${JSON.stringify({ text })}\r\n`
    const [plain, json] = await Promise.all([
      run(['call', 'echo', '-'], { input }),
      run(['call', 'sample/echo', '-', '--json'], { input }),
    ])
    expect(plain.stdout).toBe('a\\u001b[2J\\u009b\\u000db\n')
    expect(json.stdout).not.toContain('\x9b')
    expect(json.json).toEqual({ result: text })
  })

  test('bytes in a result are base64', async () => {
    const { json, given } = cli()
    await given(plugin(`this.addCmd('bytes', { run: () => ({ file: Buffer.from('hi') }) })`))
    expect(await json(['call', 'bytes'])).toEqual({ result: { file: 'aGk=' } })
  })

  test('an add-on that ends the process is a failure, and still one JSON value', async () => {
    const { run, given } = cli()
    await given(plugin(`this.addCmd('quit', { run: () => process.exit(0) })`))
    const result = await run(['call', 'quit', '--json'])
    expect([result.status, result.json.error.code]).toEqual([1, 'E_UNCAUGHT'])
  })

  test.skipIf(process.platform === 'win32')(
    'Ctrl-C cancels a call and closes the host',
    async () => {
      const { start, given } = cli()
      await given(
        plugin(`this.addCmd('wait', { run: (_, call) => new Promise(() => {
        call.signal.onabort = () => console.log('aborted')
        this.defer(() => console.log('released'))
        call.progress('waiting')
      }) })`),
      )
      const { child, ended, until } = start(['call', 'wait', '--json'])
      await until('stderr', 'waiting')
      child.kill('SIGINT')
      const result = await ended
      expect([result.status, result.json.error.code]).toEqual([1, 'E_CANCELLED'])
      expect(result.stderr).toContain('aborted\nreleased\n')
    },
  )

  test('a warm list or commands imports no schema, version, compiler or model library', async () => {
    const { run, json } = cli()
    await json(['install', join(root, 'examples/notes'), '--enable', '--trust', '--yes'])
    const spy = tempDir({
      'hooks.mjs': `import { writeSync } from 'node:fs'
        export const load = (url, context, next) => (writeSync(2, url + '\\n'), next(url, context))`,
      'spy.mjs': `import { register } from 'node:module'; register('./hooks.mjs', import.meta.url)`,
    })
    const env = { NODE_OPTIONS: `--import=${pathToFileURL(join(spy, 'spy.mjs'))}` }
    for (const command of ['commands', 'list']) {
      const { stdout, stderr } = await run([command], { env })
      expect(stdout).toContain('notes')
      expect(stderr).toContain('/node_modules/fast-string-truncated-width/')
      expect(stderr).not.toMatch(/\/node_modules\/(zod|semver|esbuild|openai)\//)
    }
  })
})
