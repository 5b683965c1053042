import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { addonDir, hasShared, shared, tempDir } from '../../../test/support/files.js'
import { hasSandbox } from '../../../test/support/sandbox.js'
import { allText, cli, plugin } from './support/cli.js'

const SETTINGS = `
  const offset = this.addOption('offset', 'int', { value: 0 })
  const token = this.addOption('token', 'text', { secret: true, env: 'SAMPLE_TOKEN' })
  this.addCmd('show', { run: () => [offset.value, token.value] })
  this.addCmd('leak', { run: () => { this.log(this.options); throw new Error('Bad: ' + token.value) } })`

describe('installing and enabling', () => {
  test('runs no code without consent, and says what consent means', async () => {
    const { run, json } = cli()
    const mark = join(tempDir(), 'ran')
    const dir = plugin(`require('node:fs').writeFileSync(${JSON.stringify(mark)}, '')`)

    const refused = await run(['install', dir, '--enable', '--json'])
    expect([refused.status, refused.json.error.code]).toEqual([1, 'E_CONSENT_REQUIRED'])
    expect(await json(['list'])).toEqual([])
    await json(['install', dir])
    expect((await run(['enable', 'sample'])).status).toBe(1)
    expect(existsSync(mark)).toBe(false)

    expect((await run(['enable', 'sample', '--yes'])).stderr).toContain("this program's rights")
    expect(existsSync(mark)).toBe(true)
    const listed = { id: 'sample', type: 'plugin', version: '1.0.0', error: null }
    expect(await json(['disable', 'sample'])).toEqual([
      { ...listed, enabled: false, state: 'disabled' },
    ])
    await json(['uninstall', 'sample'])
    expect(await json(['list'])).toEqual([])
    expect(await json(['list', '--all'])).toContainEqual(expect.objectContaining({ id: 'openai' }))
  })

  test('--yes does not imply --trust', async () => {
    const { run } = cli()
    const args = ['install', plugin('', { permissions: {} }), '--enable', '--yes', '--json']
    const noSandbox = { env: { PATH: tempDir(), ADDONS_SANDBOX: 'bubblewrap' } }
    expect((await run(args, noSandbox)).json.error.code).toBe('E_NO_SANDBOX')
    expect((await run([...args, '--trust'], noSandbox)).json).toMatchObject([{ enabled: true }])
  })

  test.skipIf(!hasSandbox)('a denial prints the grant that mends it', async () => {
    const { run, json, given } = cli()
    const cwd = tempDir({ 'my notes.txt': 'tweet' })
    const file = join(cwd, 'my notes.txt')
    const read = `process.getBuiltinModule('fs').readFileSync(${JSON.stringify(file)}, 'utf8')`
    await given(plugin(`this.addCmd('read', { run: () => ${read} })`, { permissions: {} }))
    expect((await run(['call', 'read'])).stderr).toContain(`addons grant sample read '${file}'`)
    expect(await json(['grant', 'sample', 'read', 'my notes.txt'], { cwd })).toEqual({
      id: 'sample',
      permissions: { read: [file] },
    })
    expect(await json(['call', 'read'])).toEqual({ result: 'tweet' })
    await json(['revoke', 'sample', 'read', file])
    expect((await run(['call', 'read', '--json'])).json.error.code).toBe('E_PERMISSION_DENIED')
  })

  test.skipIf(!hasSandbox)('permissions are shown, enforced, and asked again', async () => {
    const { run, json } = cli()
    const dir = tempDir()
    const canary = join(dir, 'canary.txt')
    writeFileSync(canary, 'tweet')
    const body = `this.addCmd('read', {
      run: () => process.getBuiltinModule('fs').readFileSync(${JSON.stringify(canary)}, 'utf8') })`
    const first = plugin(body, { permissions: { env: ['CANARY'] } })
    const enabled = await run(['install', first, '--enable', '--yes'])
    expect(enabled.stderr).toMatch(/runs in a sandbox.*\n +env +CANARY/)
    expect(await json(['list'])).toMatchObject([{ enabled: true, sandboxed: true }])
    const { error } = (await run(['call', 'read', '--json'])).json
    expect(error.code).toBe('E_PERMISSION_DENIED')
    expect(error.hint).toContain('permissions.read')

    const listens = "this.on('input.before', () => {});"
    const wider = plugin(listens + body, { version: '2.0.0', permissions: { read: [dir] } })
    const asked = await run(['install', wider, '--json'])
    expect(asked.json.error.code).toBe('E_CONSENT_REQUIRED')
    expect(asked.stderr).toContain(
      `${dir} (new)\nIt reads your conversations, and can change them. (new)`,
    )
    await json(['install', wider, '--yes'])
    expect(await json(['call', 'read'])).toEqual({ result: 'tweet' })

    await json(['rollback', 'sample', '--yes'])
    const forward = await run(['rollback', 'sample', '--json'])
    expect(forward.json.error.code).toBe('E_CONSENT_REQUIRED')
    expect(forward.stderr).toContain(dir)
  })

  test('hash prints the pin that install checks, and opens no home', async () => {
    const { run, home } = cli()
    const dir = plugin('')
    const { stdout } = await run(['hash', dir, '--write'])
    const { sha256 } = JSON.parse(readFileSync(join(dir, 'manifest.json'), 'utf8'))
    expect(stdout).toBe(`${sha256}\n`)
    expect(readdirSync(home)).toEqual([])
    const wrong = await run(['install', dir, '--sha256', '0'.repeat(64), '--json'])
    expect(wrong.json.error.code).toBe('E_PIN_MISMATCH')
  })

  test('locale check fails on a missing key', async () => {
    const { run, json } = cli()
    const dir = addonDir(
      {},
      {
        'index.ts': '',
        'locale/locale.en.ini': '[LOCALE]\nhello = Hello\nbye = Bye',
        'locale/locale.pl.ini': '[LOCALE]\nhello = Cześć',
      },
    )
    await json(['install', dir])
    const [check, shown] = await Promise.all([
      run(['locale', 'check', '--json']),
      json(['locale', 'show', '--addon', 'sample', '--lang', 'pl']),
    ])
    expect(shown).toEqual({ hello: 'Cześć', bye: 'Bye' })
    expect(check.status).toBe(1)
    expect(check.json.problems).toMatchObject([{ kind: 'missing-key', key: 'bye' }])
  })

  test("locale check holds a pack to the console's keys and placeholders", async () => {
    const { run, json } = cli()
    const lines = [
      'console.nav.comands = Órdenes',
      'console.nav.chat = {x}',
      'console.close = Cerrar',
      'own = Mío',
    ]
    const files = { 'locale/locale.es.ini': ['[LOCALE]', ...lines].join('\n') }
    await json(['install', addonDir({ type: 'locale' }, files)])
    expect((await run(['locale', 'check', '--json'])).json.problems).toMatchObject([
      { kind: 'unknown-key', line: 2, message: expect.stringContaining('"console.nav.commands"') },
      { kind: 'placeholders', line: 3 },
    ])
  })
})

describe('settings', () => {
  test('F01: a setting and a secret outlive an update', async () => {
    const { run, json, given } = cli()
    await given(plugin(SETTINGS))
    expect(await json(['config', 'set', 'sample', 'offset', '-5'])).toEqual({ value: -5 })
    await json(['config', 'set', 'sample', 'token', '-'], { input: 'one\ntwo \n\n' })
    expect((await run(['config', 'set', 'sample', 'token', '-'], { input: '' })).status).toBe(2)

    const update = await run(['install', plugin(SETTINGS, { version: '1.1.0' }), '--yes'])
    expect(update.stdout).toContain('from 1.0.0 to 1.1.0')
    expect(await json(['call', 'show'])).toEqual({ result: [-5, 'one\ntwo \n'] })
    expect(await json(['config', 'unset', 'sample', 'offset'])).toEqual({ value: 0 })
  })

  test('F02: a settings file with a trailing comma is named, and left as it is', async () => {
    const { run, json, home } = cli()
    await json(['config', 'set', 'app', 'lang', 'pl'])
    const file = join(home, 'config.json')
    const broken = readFileSync(file, 'utf8').replace(/\s*}\s*$/, ',\n}\n')
    writeFileSync(file, broken)

    const result = await run(['config', 'set', 'app', 'theme', 'light', '--json'])
    expect(result.status).toBe(1)
    expect(result.json.error.message).toMatch(/config\.json.*trailing comma.*line \d+, column 1/)
    expect(readFileSync(file, 'utf8')).toBe(broken)
  })

  test('F04: a secret is in no log, listing, error or file', async () => {
    const { run, given, home } = cli()
    await given(plugin(SETTINGS))
    const input = 'first-secret-line\n"second-secret-line"'
    const set = await run(['config', 'set', 'sample', 'token', '-'], { input })
    const [leak, get, list] = await Promise.all([
      run(['call', 'leak']),
      run(['config', 'get', 'sample', 'token', '--json']),
      run(['config', 'list']),
    ])
    expect(leak.stderr).toMatch(/\[sample\].*\*{8}.*Bad: \*{8}/s)
    expect(get.json).toEqual({ value: '********' })
    expect(list.stdout).toMatch(/token +\*{8} +stored/)
    const printed = [set, leak, get, list].map(({ stdout, stderr }) => stdout + stderr)
    expect(printed.join() + allText(home)).not.toContain('secret-line')
  })

  test('F34: a secret from the environment is used, and written nowhere', async () => {
    const { json, given, home } = cli()
    await given(plugin(SETTINGS))
    const env = { SAMPLE_TOKEN: 'from-the-environment' }
    await json(['config', 'set', 'sample', 'offset', '3'], { env })
    expect(await json(['call', 'show'], { env })).toEqual({ result: [3, env.SAMPLE_TOKEN] })
    expect(allText(home)).not.toContain(env.SAMPLE_TOKEN)
  })
})

describe.skipIf(!hasShared)("PyGPT's own packages", () => {
  const real = (...parts: string[]) => shared('real', 'pygpt', ...parts)

  test('the theme and the locale pack install with their pins, and need no consent', async () => {
    const { json } = cli()
    expect(
      await json(['install', real('example-extension-dark'), real('example-locale')]),
    ).toMatchObject([
      { id: 'example-extension-dark', type: 'theme', enabled: true },
      { id: 'example-locale', type: 'locale', enabled: true },
    ])
    const { sha256 } = JSON.parse(readFileSync(real('example-locale', 'manifest.json'), 'utf8'))
    expect(await json(['hash', real('example-locale')])).toEqual({ sha256 })
    expect(await json(['locale', 'show'])).toMatchObject({
      'extension.example.message': 'Hello from an external locale Add-on',
    })
  })

  test('each of the ten Python manifests is refused with the reason', async () => {
    const { run } = cli()
    const results = await Promise.all(
      readdirSync(real('manifests')).map((name) =>
        run(['install', tempDir({ 'manifest.json': readFileSync(real('manifests', name)) })]),
      ),
    )
    expect(results).toHaveLength(10)
    for (const { status, stderr } of results) {
      expect(status).toBe(1)
      expect(stderr).toMatch(/^error E_\w+: .*Python/)
    }
  })
})
