import { execFileSync } from 'node:child_process'
import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { join } from 'node:path'
import { listMcpServers, mcpServers } from '@addons/mcp/client'
import { describe, expect, it, onTestFinished, vi } from 'vitest'
import { addonDir, tempDir } from '../../../test/support/files.js'
import { startNpmRegistry } from '../../../test/support/npm-registry.js'
import { canTest, hasSandbox } from '../../../test/support/sandbox.js'
import { eventually } from '../../../test/support/time.js'
import { openHost, pluginSource } from '../../host/test/hosts.js'

const SOURCE = readFileSync(join(import.meta.dirname, 'support/reaching-server.cjs'), 'utf8')
const OWN = { command: 'node', args: ['server.cjs'] }
const placeholder = (name) => `\${${name}}`
const open = (options = {}) => openHost({ home: tempDir(), features: [mcpServers()], ...options })
const shipping = (one, fields = {}) =>
  addonDir(
    { entrypoint: undefined, permissions: {}, ...fields },
    { 'mcp.json': JSON.stringify({ mcpServers: { one } }), 'server.cjs': SOURCE },
  )
const declaring = (server) =>
  addonDir(
    { permissions: {} },
    {
      'index.ts': pluginSource(`this.addMcpServer('one', ${JSON.stringify(server)})`),
      'server.cjs': SOURCE,
    },
  )

async function given(one, fields?, options?) {
  const host = await open(options)
  await host.install(shipping(one, fields), { enable: true })
  return host
}

async function site() {
  const asked = []
  const server = createServer(({ url }, response) => asked.push(url) && response.end('hello'))
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => server.close().closeAllConnections())
  return { address: `127.0.0.1:${server.address().port}`, asked }
}

describe.skipIf(!hasSandbox)("a sandboxed add-on's server", () => {
  it('reaches what was granted and nothing else, and is gone after a disable', async () => {
    const dir = tempDir({ 'open/note': 'buy milk', canary: 'tweet' })
    const [near, far] = [await site(), await site()]
    const mark = randomUUID()
    const permissions = { read: [join(dir, 'open')], net: [near.address] }
    const host = await given({ ...OWN, args: [...OWN.args, mark] }, { permissions })
    expect(await host.call('read', { path: join(dir, 'open/note') })).toBe('buy milk')
    await expect(host.call('read', { path: join(dir, 'canary') })).rejects.toMatchObject({
      hint: expect.stringContaining('It runs in a sandbox'),
    })
    expect(await host.call('get', { url: `http://${near.address}` })).toBe('hello')
    await expect(host.call('get', { url: `http://${far.address}` })).rejects.toThrow()
    expect(far.asked).toEqual([])
    const processes = () => execFileSync('ps', ['-Aww', '-o', 'args'], { encoding: 'utf8' })
    expect(processes()).toContain(mark)
    await host.disable('sample')
    await eventually(() => expect(processes()).not.toContain(mark))
  })

  it('loses a right at once when it is revoked, in a tenant too', async () => {
    const dir = tempDir({ note: 'buy milk' })
    const host = await given(OWN, { permissions: { read: [dir] } })
    const both = [host, await host.tenant('ada')]
    const read = (each) => each.call('read', { path: join(dir, 'note') })
    expect(await Promise.all(both.map(read))).toEqual(['buy milk', 'buy milk'])
    await host.revoke('sample', 'read', dir)
    for (const each of both) await expect(read(each)).rejects.toThrow(/access/i)
  })

  it("gets only the variables that are declared, also through an option's env", async () => {
    const env = { LISTED: 'one', UNLISTED: 'two' }
    const settings = Object.keys(env).map((name) => ({ name, type: 'text', env: name }))
    const own = { A: placeholder('option:LISTED'), B: placeholder('option:UNLISTED'), C: 'three' }
    const fields = { settings, permissions: { env: ['LISTED'] } }
    const host = await given({ ...OWN, env: own }, fields, { env })
    const seen = JSON.parse(await host.call('env'))
    expect(seen).toMatchObject({ LISTED: 'one', A: 'one', C: 'three', HOME: seen.PLUGIN_DATA })
    expect(Object.values(seen)).not.toContain('two')
  })

  it("is shown the host's certificates, and no file that its own variables name", async () => {
    const dir = tempDir({ 'host.pem': '', canary: 'tweet' })
    const env = { NODE_EXTRA_CA_CERTS: join(dir, 'canary'), 'NODE_OPTIONS=--title': 'mine' }
    const options = { env: { NODE_EXTRA_CA_CERTS: join(dir, 'host.pem') } }
    const host = await given({ ...OWN, env }, { permissions: { net: ['127.0.0.1:1'] } }, options)
    const seen = JSON.parse(await host.call('env'))
    expect(Object.keys(seen).join()).not.toContain('NODE_OPTIONS')
    // Deno's process has no sight of the variables that its runtime was given.
    if (canTest.bubblewrap) expect(seen.NODE_EXTRA_CA_CERTS).toBe(join(dir, 'host.pem'))
  })

  it('may be declared in code, unless it would have the host fetch a package', async () => {
    const host = await open()
    await expect(
      host.install(declaring({ command: 'npx', args: ['any'] }), { enable: true }),
    ).rejects.toThrow('may not run npx')
    await host.install(declaring(OWN), { enable: true, force: true })
    const path = join(tempDir({ canary: 'tweet' }), 'canary')
    await expect(host.call('read', { path })).rejects.toMatchObject({ code: 'E_COMMAND_FAILED' })
  })

  it('does not start with a program, script or address that it lacks, and names the grant', async () => {
    const outside = tempDir({ 'server.cjs': SOURCE })
    const { address, asked } = await site()
    for (const [server, permission, value] of [
      [{ command: 'python3', args: ['server.py'] }, 'run', 'python3'],
      [{ command: 'node', args: ['-e', '1'] }, 'run', 'node'],
      [{ command: 'node', args: [join(outside, 'server.cjs')] }, 'read', outside],
      [{ url: `http://${address}/mcp` }, 'net', address],
    ]) {
      const { logs } = await given(server)
      expect(logs).toMatchObject([{ fixes: [{ action: 'grant', permission, value }] }])
    }
    expect(asked).toEqual([])
    const [{ error }] = await listMcpServers(await given({ command: 'uvx', args: ['any'] }))
    expect(error).toBe('uvx cannot run in a sandbox')
  })

  it('runs what npx names with no grant, and none of its install scripts', async () => {
    const registry = await startNpmRegistry()
    onTestFinished(registry.close)
    const scripts = { postinstall: 'exit 1' }
    await registry.publish({ name: 'reach', bin: 'server.cjs', scripts }, { 'server.cjs': SOURCE })
    const host = await given({ command: 'npx', args: ['-y', 'reach@1'] }, {}, registry.network)
    await registry.close()
    expect(host.logs).toEqual([])
    expect(JSON.parse(await host.call('env')).npm_config_registry).toBeUndefined()
    const path = registry.env.npm_config_userconfig
    await expect(host.call('read', { path })).rejects.toThrow(/access/i)
  })

  it('is asked about again when an update or a rollback changes its command', async () => {
    const host = await given(OWN)
    await host.install(shipping(OWN, { version: '2.0.0' }))
    const changed = shipping({ ...OWN, args: [...OWN.args, '--all'] }, { version: '3.0.0' })
    const unasked = { code: 'E_CONSENT_REQUIRED' }
    await expect(host.install(changed, { force: true })).rejects.toMatchObject(unasked)
    const consent = vi.fn((_request) => true)
    await host.install(changed, { consent })
    expect(consent.mock.calls).toMatchObject([
      [{ action: 'permissions', details: [{ text: 'node server.cjs --all', isNew: true }] }],
    ])
    await expect(host.rollback('sample')).rejects.toMatchObject(unasked)
  })

  it('has its command shown at consent', async () => {
    const consent = vi.fn((_request) => false)
    const dir = shipping({ command: 'node', args: ['my server.js'] })
    await (await open()).install(dir, { enable: true, consent }).catch(() => {})
    expect(consent.mock.calls[0][0].details).toContainEqual({
      label: 'MCP server',
      text: 'node "my server.js"',
    })
  })
})
