import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { scaffold } from '@addons/create'
import { expect, onTestFinished, test } from 'vitest'
import { tempDir } from '../../../test/support/files.js'
import { hasSandbox } from '../../../test/support/sandbox.js'
import { bin, cli, plugin } from './support/cli.js'

const ECHO = `this.addCmd('echo', {
    params: [{ name: 'text', type: 'str' }, { name: 'times', type: 'int' }],
    run: (args) => { this.bus.emit('said', args); return { ...args, word: this.word.value } } })`
const WORD = `word = this.addOption('word', 'text', { value: 'one' })`

function edit(dir: string, file: string, from: string, to: string) {
  writeFileSync(join(dir, file), readFileSync(join(dir, file), 'utf8').replace(from, to))
}

/** A run whose input stays open. */
function dev(dir: string, flags = ['--yes'], home = cli().home) {
  const child = spawn(process.execPath, [bin, 'dev', dir, ...flags, '--home', home])
  onTestFinished(() => void child.kill('SIGKILL'))
  let text = ''
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (chunk) => (text += chunk))
  async function shows(wanted: string) {
    await expect.poll(() => text).toContain(wanted)
    text = text.slice(text.indexOf(wanted) + wanted.length)
  }
  return { child, shows, type: (line: string) => child.stdin.write(`${line}\n`) }
}

test('it needs consent once, keeps its settings, and leaves the installed version alone', async () => {
  const { run, json, given, home } = cli()
  const dir = plugin(ECHO, { id: 'sample' }, WORD)
  expect((await run(['dev', dir, '--json'])).json.error.code).toBe('E_CONSENT_REQUIRED')
  expect(readdirSync(home)).toEqual([])

  await given(plugin(ECHO, { id: 'sample' }, WORD))
  const input = 'set word two\r\necho text=12 times=3\r\n'
  const first = await run(['dev', dir, '--yes', '--json'], { input })
  expect(first.json.results[1]).toEqual({ result: { text: '12', times: 3, word: 'two' } })
  expect(first.stderr).toContain('bus sample.said {"text":"12","times":3}')
  expect(first.stderr).toContain('event ')

  const second = await run(['dev', dir, '--json', '--no-trace'], {
    input: 'call echo {}\nehco\nemit a {b\n',
  })
  expect(second.status).toBe(1)
  expect(second.json.results).toMatchObject([
    { result: { word: 'two' } },
    { error: { hint: expect.stringContaining('echo') } },
    { error: { code: 'E_USAGE' } },
  ])
  expect(second.stderr).not.toContain('bus ')
  expect(await json(['call', 'echo'])).toEqual({ result: { word: 'one' } })
})

test("it waits out a failed first load, shows the author's line, and follows a new id", async () => {
  const dir = plugin(`null.x; this.addCmd('say', { run: () => 'first' })`, { id: 'sample' }, WORD)
  const { child, shows, type } = dev(dir)
  await shows('4 |   constructor() { super(); null.x')
  await shows('Watching')
  edit(dir, 'index.ts', 'null.x;', '')
  await shows('Loaded sample')
  edit(dir, 'index.ts', `'first'`, '+')
  await shows('index.ts:4:')
  await shows('last good version')
  type('say')
  await shows('first')
  edit(dir, 'index.ts', '+', `'kept'`)
  await shows('Reloaded')
  type('set word two')
  type('trace off')
  await shows('Tracing is off')
  edit(dir, 'index.ts', `'kept'`, '+')
  await shows('last good version')
  type('say')
  await shows('kept')
  type('chat Hello')
  await shows('set app/model')
  edit(dir, 'index.ts', '+', `'second'`)
  edit(dir, 'manifest.json', '"sample"', '"renamed"')
  await shows('oaded renamed')
  type('renamed/say')
  await shows('second')
  child.stdin.end()
  // The chat line failed, for there is no model.
  expect((await once(child, 'close'))[0]).toBe(1)
})

test('a call in flight finishes on the old code', async () => {
  const dir = plugin(`this.addCmd('wait', { run: async () => {
    this.log('waiting')
    while (!globalThis.replaced) await new Promise((resolve) => setTimeout(resolve, 10))
    return 'from old code' } })`)
  const { shows, type } = dev(dir)
  type('wait')
  await shows('waiting')
  edit(
    dir,
    'index.ts',
    `old code' } })`,
    `new code' } }); this.start = () => { globalThis.replaced = true }`,
  )
  await shows('from old code')
  type('wait')
  await shows('from new code')
})

test.skipIf(!hasSandbox)('it says which permissions are missing', async () => {
  const file = join(tempDir({ a: 'A' }), 'a')
  const body = `this.addOption('key', 'text', { env: 'SAMPLE_KEY' })
    this.addCmd('read', { run: () => process.getBuiltinModule('fs').readFileSync(${JSON.stringify(file)}, 'utf8') })`
  const { run } = cli()
  const undeclared = await run(['dev', plugin(body), '--yes'], { input: 'read\n' })
  expect(undeclared.stderr).toContain('It declares no permissions')
  const { stderr } = await run(['dev', plugin(body, { permissions: {} }), '--yes'], {
    input: 'read\n',
  })
  expect(stderr).toContain('Add "SAMPLE_KEY" to permissions.env')
  expect(stderr).toContain(`Add "${file}" to permissions.read`)
  expect(stderr).not.toContain('addons grant')
})

test.skipIf(!hasSandbox)('it grants the listeners that a sandboxed add-on gains', async () => {
  const body = `this.addCmd('listen', { run: () => { this.bus.on('late.*', () => {}); return 'added' } });`
  const dir = plugin(body, { permissions: {} })
  const { shows, type } = dev(dir)
  await shows('Watching')
  edit(dir, 'index.ts', 'this.addCmd(', "this.on('input.before', () => {}); this.addCmd(")
  await shows('It reads your conversations, and can change them. (new)')
  await shows('Reloaded')
  type('listen')
  await shows('is started again with the right to.')
})

test('a new project reloads on a save', async () => {
  const { dir } = await scaffold(join(tempDir(), 'greeter'))
  const { shows, type } = dev(dir, ['--yes', '--trust'])
  await shows('Watching')
  edit(dir, 'src/index.ts', `addCmd('greet'`, `addCmd('hail'`)
  await shows('(src/index.ts): hail')
  type('hail name=Ada')
  await shows('Hello, Ada!')
})

test('a theme needs no consent, and so gives none to code that takes its place', async () => {
  const { run, home } = cli()
  const { dir } = await scaffold(join(tempDir(), 'dusk'), { type: 'theme' })
  const { shows } = dev(dir, [], home)
  await shows('Loaded dusk')
  writeFileSync(join(dir, 'index.ts'), 'export default class {}')
  edit(
    dir,
    'manifest.json',
    '"type": "theme"',
    '"type": "plugin", "entrypoint": "index.ts:default"',
  )
  await shows('E_CONSENT_REQUIRED')
  expect((await run(['dev', dir])).stderr).toContain('E_CONSENT_REQUIRED')
})
