import dns from 'node:dns/promises'
import { once } from 'node:events'
import { existsSync, readdirSync, readFileSync, symlinkSync, unlinkSync } from 'node:fs'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { buildSync } from 'esbuild'
import ipaddr from 'ipaddr.js'
import { afterEach, beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest'
import { root, tempDir } from '../../../test/support/files.js'
import { canTest, deno, withoutBubblewrap } from '../../../test/support/sandbox.js'
import { denoNetwork } from '../src/sandbox/deno-network.js'
import type { Confinement } from '../src/sandbox/launch.js'
import { launch, launchCommand } from '../src/sandbox/launch.js'
import { sandboxPresence } from '../src/sandbox/presence.js'

afterEach(() => {
  vi.restoreAllMocks()
  vi.unstubAllEnvs()
})

const denials = buildSync({
  entryPoints: [join(root, 'packages/host/src/sandbox/denials.ts')],
  alias: { '@addons/core': join(root, 'packages/core/src/errors.ts') },
  bundle: true,
  format: 'esm',
  write: false,
}).outputFiles[0]?.text

/** Evaluates each expression in a sandbox. A denial gives its hint, another failure its message. */
async function attempt(expressions: string[], confinement: Partial<Confinement> = {}) {
  const source = `
    import fs from 'node:fs'
    import { execFileSync } from 'node:child_process'
    const get = async (url) => (await fetch(url)).text()
    const request = async (url) => {
      const { get } = await import('node:http')
      const response = await new Promise((resolve, reject) => get(url, resolve).on('error', reject))
      return (await response.toArray()).join('')
    }
    const explain = (error) => explainDenial(error, 'sample')?.hint ?? error.message
    const results = []
    for (const run of [${expressions.map((expression) => `async () => ${expression}`)}])
      results.push(await run().catch(explain))
    fs.writeSync(1, JSON.stringify(results.map((value) => ({ value }))))
    process.exit()`
  const cwd = tempDir({ 'main.mjs': denials + source })
  const nothing = { read: [], write: [], net: [], env: [], run: [], variables: {}, memory: 64 }
  const script = join(cwd, 'main.mjs')
  const { child, printed, kill } = await launch({
    ...nothing,
    cwd,
    script,
    deno: (await sandboxPresence()).deno,
    ...confinement,
  })
  onTestFinished(kill)
  const [results, errors] = await Promise.all([text(printed), text(child.stderr)])
  if (!results) throw new Error(`It ended: ${errors}`)
  return JSON.parse(results).map(({ value }) => value)
}

async function server(location?: string) {
  const seen: unknown[] = []
  const http = createServer((request, response) =>
    response.writeHead(location ? 302 : 200, location && { location }).end(request.headers.host),
  )
  http.on('connection', (socket) => seen.push(socket))
  await once(http.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => void http.close())
  const { port } = http.address() as AddressInfo
  return { port, host: `127.0.0.1:${port}`, seen }
}

const add = (what: string, key: string) =>
  expect.stringContaining(`Add "${what}" to permissions.${key}`)

describe.for(['bubblewrap', 'deno'])('a process in %s', (sandbox) => {
  const it = test.skipIf(!canTest[sandbox])
  if (sandbox === 'deno') beforeEach(() => withoutBubblewrap(deno))

  it('reads, writes and imports only what it declared', async () => {
    const dir = tempDir({ 'in/a': 'A', 'out/b': 'B', 'secret.json': '"canary"' })
    const results = await attempt(
      [
        `fs.readFileSync('${dir}/in/a', 'utf8')`,
        `fs.writeFileSync('${dir}/out/b', 'new')`,
        `fs.readFileSync('${dir}/secret.json', 'utf8')`,
        `import('${dir}/secret.json', { with: { type: 'json' } })`,
        `fs.writeFileSync('${dir}/in/a', 'new')`,
      ],
      { read: [`${dir}/in`], write: [`${dir}/out`] },
    )
    const secret = add(`${dir}/secret.json`, 'read')
    const unimported = expect.stringContaining('secret.json')
    expect(results).toEqual(['A', undefined, secret, unimported, add(`${dir}/in/a`, 'write')])
    expect(readFileSync(`${dir}/out/b`, 'utf8')).toBe('new')
  })

  it('has no variables, programs or network unless it declares them', async () => {
    const { host, seen } = await server()
    const results = await attempt(
      [
        '[process.env.SHOWN, process.env.HIDDEN, process.env.HOME]',
        `execFileSync('cat')`,
        `get('http://${host}')`,
        `(await import('node:v8')).getHeapStatistics().heap_size_limit < 2 ** 29`,
      ],
      { env: ['SHOWN'], variables: { SHOWN: 'yes', HIDDEN: 'canary' } },
    )
    const run = expect.stringContaining('permissions.run')
    expect(results).toEqual([['yes', null, null], run, add(host, 'net'), true])
    expect(seen).toEqual([])
  })

  it('connects only to declared hosts and ports', async () => {
    const [open, closed] = [await server(), await server()]
    const urls = [open.host, closed.host].map((host) => `('http://${host}')`)
    const results = await attempt(
      urls.flatMap((url) => [`get${url}`, `request${url}`]),
      { net: [open.host] },
    )
    const denied = add(closed.host, 'net')
    expect(results).toEqual([open.host, open.host, denied, denied])
    expect(closed.seen).toEqual([])
  })

  it('imports the packages that it was given, and no others', async () => {
    const dir = tempDir({
      'node_modules/esm/package.json': '{ "type": "module", "exports": { "import": "./a.js" } }',
      'node_modules/esm/a.js': "export { word } from 'facade'",
      'node_modules/facade/package.json': '{}',
      'node_modules/facade/index.js': "module.exports = require('words')",
      'node_modules/words/package.json': '{}',
      'node_modules/words/index.js': "exports.word = require('./word.json').word",
      'node_modules/words/word.json': '{ "word": "found" }',
      'main.mjs': "export { word } from 'esm'",
    })
    const other = tempDir({ 'node_modules/private/data.json': '"canary"' })
    const file = join(other, 'node_modules/private/data.json')
    const results = await attempt(
      [
        `(await import('${dir}/main.mjs')).word`,
        `process.getBuiltinModule('module').createRequire(import.meta.url)('${file}')`,
        `(await import('${file}', { with: { type: 'json' } })).default`,
      ],
      { read: [dir] },
    )
    const refused = expect.stringContaining('node_modules/private')
    expect(results).toEqual(['found', refused, refused])
  })

  it('takes no proxy from a variable that it sets', async () => {
    const [open, closed] = [await server(), await server()]
    const set = `void (process.env.HTTP_PROXY = 'http://${closed.host}')`
    const attempts = [
      set,
      `globalThis.Deno?.env.set('HTTP_PROXY', 'http://${closed.host}')`,
      `fs.writeFileSync('vars', 'HTTP_PROXY=http://${closed.host}') ?? process.loadEnvFile('vars')`,
      `get('http://${open.host}')`,
    ]
    const cwd = tempDir()
    const results = await attempt(attempts, { net: [open.host], cwd, write: [cwd] })
    expect([results.at(-1), closed.seen]).toEqual([open.host, []])
  })

  it('starts a Node script as a command, with its arguments, variables and input', async () => {
    const echo = `process.stdin.once('data', (line) =>
      console.log(process.argv.slice(2), process.env.WORD, String(line), require('dep')))`
    const cwd = tempDir({
      'package.json': '{}',
      'echo.js': echo,
      'node_modules/dep/package.json': '{}',
      'node_modules/dep/index.js': "module.exports = 'd'",
    })
    const given = { addon: 'sample', cwd, env: { WORD: 'b' }, permissions: {}, code: [cwd] }
    const { child } = await launchCommand({ ...given, command: 'node', args: ['echo.js', '--a'] })
    child.stdin.end('c')
    const [printed, errors] = await Promise.all([text(child.stdout), text(child.stderr)])
    expect(printed + errors).toMatch(/^\[ .--a. \] b c d\n$/)
  })
})

const CAT = { addon: 'sample', command: 'cat', env: {} }

describe.skipIf(!canTest.deno)('Deno', () => {
  beforeEach(() => withoutBubblewrap(deno))

  test('does not start while a link leads out of a granted folder, or could be moved to', async () => {
    const dir = tempDir({ 'in/deep/a': 'A', 'out/deep/b': 'B', 'other/secret': 'canary' })
    const rights = { read: [`${dir}/in`], write: [`${dir}/out`] }
    symlinkSync('../deep/a', `${dir}/in/deep/inside`)
    symlinkSync('deep/b', `${dir}/out/inside`)
    const read = ['in/deep', 'out'].map((at) => `fs.readFileSync('${dir}/${at}/inside', 'utf8')`)
    expect(await attempt(read, rights)).toEqual(['A', 'B'])
    for (const [link, target] of [
      ['in/deep/link', `${dir}/other`],
      ['in/link', '../other/missing'],
      ['out/link', `${dir}/in`],
      ['out/deep/link', '../deep'],
    ]) {
      symlinkSync(target, join(dir, link))
      const refusal = { code: 'E_PERMISSION_DENIED', message: expect.stringContaining(link) }
      await expect(attempt([], rights)).rejects.toMatchObject(refusal)
      unlinkSync(join(dir, link))
    }
  })

  test('reaches no undeclared address, by a redirect or a socket', async () => {
    const closed = await server()
    const open = await server(`http://${closed.host}`)
    const socket = `new Promise((done, fail) =>
      process.getBuiltinModule('net').connect(${closed.port}, 'localhost', done).on('error', fail))`
    const results = await attempt([`get('http://${open.host}')`, socket], { net: [open.host] })
    expect(results).toEqual([add(closed.host, 'net'), add('localhost', 'net')])
    expect(closed.seen).toEqual([])
  })

  test('denies private addresses, but for those that are declared', async () => {
    const query = (host) => `Deno.permissions.querySync({ name: 'net', host: '${host}' }).state`
    const { denied } = denoNetwork(['*.site.test', '10.1.2.3:80'])
    const isDenied = (address) =>
      denied.some(
        (range) => range.includes('/') && ipaddr.parse(address).match(ipaddr.parseCIDR(range)),
      )
    const addresses = ['10.1.2.3', '10.1.2.2', '10.255.0.1', '127.0.0.1', '8.8.8.8']
    expect(addresses.map(isDenied)).toEqual([false, true, true, true, false])
    const hosts = [
      'a.site.test:443',
      '10.1.2.3:80',
      '10.1.2.3:81',
      '[::ffff:127.0.0.1]:80',
      'site.test:443',
    ]
    const states = await attempt(hosts.map(query), { net: ['*.Site.test', '10.1.2.3:80'] })
    expect(states).toEqual(['granted', 'granted', 'prompt', 'denied', 'denied'])
  })

  test('refuses a path with a comma, which it would read as two', async () => {
    const read = [join(tempDir({ 'a,b/c': '' }), 'a,b')]
    await expect(attempt([], { read })).rejects.toMatchObject({ code: 'E_NO_SANDBOX' })
  })

  test('asks for trust in the place of running a program', async () => {
    const starting = launchCommand({ ...CAT, args: [], cwd: tempDir(), permissions: {} })
    const fixes = [{ action: 'trust', addon: 'sample' }]
    await expect(starting).rejects.toMatchObject({ code: 'E_NO_SANDBOX', fixes })
  })
})

describe.skipIf(!canTest.bubblewrap)('bubblewrap', () => {
  test('confines any command', async () => {
    const cwd = tempDir({ a: 'A', secret: 'canary' })
    const permissions = { read: [join(cwd, 'a')] }
    const { child } = await launchCommand({ ...CAT, args: ['a', 'secret'], cwd, permissions })
    expect(await text(child.stdout)).toBe('A')
  })

  test('lets links lead nowhere else', async () => {
    const dir = tempDir({ 'in/a': 'A', 'out/b': 'B', 'other/secret': 'canary' })
    symlinkSync(join(dir, 'other'), join(dir, 'out/link'))
    const results = await attempt(
      [
        `fs.readFileSync('${dir}/in/a', 'utf8')`,
        `fs.writeFileSync('${dir}/out/b', 'new')`,
        `fs.readFileSync('${dir}/other/secret', 'utf8')`,
        `fs.writeFileSync('${dir}/in/a', 'new')`,
        `fs.readFileSync('${dir}/out/link/secret', 'utf8')`,
        `fs.writeFileSync('${dir}/out/link/made', '')`,
      ],
      { read: [`${dir}/in`, `${dir}/out/link`], write: [`${dir}/out`] },
    )
    expect(results).toEqual([
      'A',
      undefined,
      add(`${dir}/other/secret`, 'read'),
      add(`${dir}/in/a`, 'write'),
      add(`${dir}/other`, 'read'),
      expect.stringContaining('permissions.write'),
    ])
    expect(readFileSync(`${dir}/out/b`, 'utf8')).toBe('new')
    expect(existsSync(`${dir}/other/made`)).toBe(false)
  })

  test('runs only declared programs, which are confined too', async () => {
    const dir = tempDir({ 'in/a': 'A', secret: 'canary' })
    const cat = (path: string) => `String(execFileSync('cat', ['${path}'], { stdio: 'pipe' }))`
    const results = await attempt(
      [cat(`${dir}/in/a`), cat(`${dir}/secret`), `execFileSync('ls')`],
      { read: [`${dir}/in`], run: ['cat'] },
    )
    expect(results).toEqual(['A', expect.stringContaining('No such file'), add('ls', 'run')])
  })

  test('reaches a private address by name only if the address is declared too', async () => {
    const [open, closed] = [await server(), await server()]
    const lookup = vi.spyOn(dns, 'lookup')
    lookup.mockResolvedValue([{ address: '127.0.0.1', family: 4 }] as never)
    const hosts = [`a.site.test:${open.port}`, `a.site.test:${closed.port}`, 'notsite.test:81']
    const results = await attempt(
      hosts.map((host) => `get('http://${host}')`),
      { net: ['*.Site.test', open.host] },
    )
    expect(results).toEqual([hosts[0], add(closed.host, 'net'), add('notsite.test:81', 'net')])
    expect(closed.seen).toEqual([])
    expect(lookup).toHaveBeenCalledTimes(2)
  })

  test('is present after a pass, which is remembered only for that bubblewrap', async () => {
    const cache = tempDir()
    expect(await sandboxPresence(cache)).toEqual({ present: true })
    expect(readdirSync(join(cache, 'sandbox'))).toHaveLength(1)
    withoutBubblewrap()
    const fix = expect.stringContaining('bubblewrap')
    expect(await sandboxPresence(cache)).toMatchObject({ present: false, fix })
  })
})
