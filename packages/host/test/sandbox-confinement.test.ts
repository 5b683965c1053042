import dns from 'node:dns/promises'
import { once } from 'node:events'
import { existsSync, readdirSync, readFileSync, symlinkSync } from 'node:fs'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { buildSync } from 'esbuild'
import { afterEach, describe, expect, onTestFinished, test, vi } from 'vitest'
import { root, tempDir } from '../../../test/support/files.js'
import { hasSandbox } from '../../../test/support/sandbox.js'
import type { Confinement } from '../src/sandbox/launch.js'
import { launch } from '../src/sandbox/launch.js'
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
    ...confinement,
  })
  onTestFinished(kill)
  const [results, errors] = await Promise.all([text(printed), text(child.stderr)])
  if (!results) throw new Error(`It ended: ${errors}`)
  return JSON.parse(results).map(({ value }) => value)
}

async function server() {
  const seen: unknown[] = []
  const http = createServer((request, response) => response.end(request.headers.host))
  http.on('connection', (socket) => seen.push(socket))
  await once(http.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => void http.close())
  const { port } = http.address() as AddressInfo
  return { port, host: `127.0.0.1:${port}`, seen }
}

const add = (what: string, key: string) =>
  expect.stringContaining(`Add "${what}" to permissions.${key}`)

describe.skipIf(!hasSandbox || process.platform !== 'linux')('a sandboxed process', () => {
  test('reads and writes only what it declared, and links lead nowhere else', async () => {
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

  test('has no variables, programs or network unless it declares them', async () => {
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

  test('runs only declared programs, which are confined too', async () => {
    const dir = tempDir({ 'in/a': 'A', secret: 'canary' })
    const cat = (path: string) => `String(execFileSync('cat', ['${path}'], { stdio: 'pipe' }))`
    const results = await attempt(
      [cat(`${dir}/in/a`), cat(`${dir}/secret`), `execFileSync('ls')`],
      { read: [`${dir}/in`], run: ['cat'] },
    )
    expect(results).toEqual(['A', expect.stringContaining('No such file'), add('ls', 'run')])
  })

  test('connects only to declared hosts and ports', async () => {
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
    vi.stubEnv('PATH', tempDir())
    const fix = expect.stringContaining('bubblewrap')
    expect(await sandboxPresence(cache)).toMatchObject({ present: false, fix })
  })
})
