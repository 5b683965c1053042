import { once } from 'node:events'
import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { join } from 'node:path'
import { listMcpServers, mcpServers } from '@addons/mcp/client'
import { createMcpHandler } from '@modelcontextprotocol/server'
import { describe, expect, it, onTestFinished, vi } from 'vitest'
import { addonDir, tempDir } from '../../../test/support/files.js'
import { eventually } from '../../../test/support/time.js'
import { allText, namesIn, openHost, pluginDir } from '../../host/test/hosts.js'
import { build } from './support/modern-server.mjs'

const AWKWARD = join(import.meta.dirname, 'support/awkward-server.mjs')
const MODERN = join(import.meta.dirname, 'support/modern-server.mjs')
const $schema = 'https://agent-plugins.org/schemas/1.0.0/mcp.schema.json'
const placeholder = (name) => `\${${name}}`
const open = (home = tempDir(), options = {}) =>
  openHost({ home, features: [mcpServers()], ...options })
const said = (host) => host.logs.map(({ message }) => message).join('\n')
const shipping = (file, fields = {}, files = {}) =>
  addonDir(
    { entrypoint: undefined, ...fields },
    { 'mcp.json': `\uFEFF${JSON.stringify(file)}`, ...files },
  )

function isAlive(pid) {
  try {
    process.kill(pid, 0)
    return process.platform !== 'linux' || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'))
  } catch {
    return false
  }
}

function awkward() {
  const file = join(tempDir(), 'marks')
  const marks = () => (existsSync(file) ? readFileSync(file, 'utf8').trim().split('\n') : [])
  const pids = () => marks().map(Number).filter(Boolean)
  return { server: { command: process.execPath, args: [AWKWARD, file] }, file, marks, pids }
}

async function given(fields = {}, extra = {}) {
  const stand = awkward()
  const home = tempDir()
  const host = await open(home)
  await host.install(shipping({ mcpServers: { one: { ...stand.server, ...extra } } }, fields), {
    enable: true,
  })
  return { ...stand, home, host }
}

describe('an imported server', () => {
  it('F16, F18, F37: offers the tools of every page, under names and schemas that models accept', async () => {
    const { host } = await given()
    const commands = Object.fromEntries(host.commands().map((info) => [info.name, info]))
    expect(Object.keys(commands)).toEqual(
      'notes_find_all tags wipe env fail crash grow hang picture'.split(' '),
    )
    expect(commands.env).toMatchObject({ effect: 'read', parameters: { properties: {} } })
    expect(commands.wipe.effect).toBe('destructive')
    expect(commands.notes_find_all.effect).toBe('destructive')
    expect(commands.tags.effect).toBe('write')
    expect(commands.tags.parameters.properties.tags.items).toEqual({})
    expect(said(host)).toContain('"scalar" is left out')
    expect(await host.call('notes_find_all')).toBe('notes.find/@all')
    expect(await host.call('picture')).toEqual([
      { type: 'image', mimeType: 'image/png', data: new Uint8Array([1, 2, 3]) },
    ])
  })

  it('is listed from its record, starts once on first use, and has switches', async () => {
    const { host, home, pids } = await given()
    await host.settings.set('sample', 'cmd.wipe', false)
    await host.close()
    const later = await open(home)
    expect(namesIn(later)).toContain('env')
    expect(namesIn(later)).not.toContain('wipe')
    expect(pids()).toHaveLength(1)
    await Promise.all([later.call('env'), later.call('tags')])
    expect(pids().map(isAlive)).toEqual([false, true])
  })

  it('doubts the effects that the first release recorded, until it has listed the tools again', async () => {
    const { host, home } = await given()
    await host.close()
    const file = join(home, 'records/addons/sample/mcp-tools.json')
    const stored = JSON.parse(readFileSync(file, 'utf8'))
    const [[, record]] = stored.servers
    delete record.hinted
    for (const tool of record.tools) tool.effect = 'write'
    writeFileSync(file, JSON.stringify(stored))
    const effects = async (options) => {
      const later = await open(home, options)
      return later.commands().map(({ effect }) => effect)
    }
    expect(new Set(await effects({ start: false }))).toEqual(new Set(['destructive']))
    expect((await effects({})).slice(0, 4)).toEqual(['destructive', 'write', 'destructive', 'read'])
  })

  it('is not started from files that have changed', async () => {
    const { host, pids } = await given()
    writeFileSync(join(host.folders()[0].dir, 'extra.js'), '')
    await expect(host.call('env')).rejects.toMatchObject({ code: 'E_PIN_MISMATCH' })
    expect(pids()).toHaveLength(1)
  })

  it('gets a minimal environment and its options, and is replaced when they change', async () => {
    vi.stubEnv('PRIVATE_TO_THE_APP', 'x')
    onTestFinished(() => void vi.unstubAllEnvs())
    const { server, pids } = awkward()
    const home = tempDir()
    const host = await open(home)
    const body = `const token = this.addOption('token', 'text', { secret: true, required: true })
      this.addCmd('tags', { run: () => 'own' })
      this.addMcpServer('one', { ...${JSON.stringify(server)}, env: { TOKEN: ['t-', token], DATA: '${placeholder('PLUGIN_DATA')}/x' } })`
    await host.install(pluginDir({}, body), { enable: true })
    expect(pids()).toEqual([])
    const first = `first-${placeholder('PLUGIN_ROOT')}`
    await host.settings.set('sample', 'token', first)
    const { env, cwd } = await host.call('env')
    expect(env).toMatchObject({
      TOKEN: `t-${first}`,
      PLUGIN_ROOT: cwd,
      DATA: `${env.PLUGIN_DATA}/x`,
    })
    expect(env.PRIVATE_TO_THE_APP).toBeUndefined()
    await host.settings.set('sample', 'token', 'second-secret')
    expect((await host.call('env')).env.TOKEN).toBe('t-second-secret')
    await expect(host.call('fail')).rejects.toThrow('bad token t-********')
    await eventually(() => expect(pids().filter(isAlive)).toHaveLength(1))
    expect([await host.call('tags'), await host.call('one_tags')]).toEqual(['own', 'tags'])
    expect(allText(home)).not.toContain('second-secret')
  })

  it('restarts after a crash, and backs off if it keeps crashing', async () => {
    const { host, pids } = await given()
    await expect(host.call('crash')).rejects.toThrow(/status 3.*\nout of cheese/)
    expect(await host.call('tags')).toBe('tags')
    // A clock that runs backwards makes any pause look long.
    await host.call('crash').catch(() => {})
    await host.call('crash').catch(() => {})
    const clock = vi.spyOn(Date, 'now').mockReturnValue(Date.now() - 10_000)
    onTestFinished(() => clock.mockRestore())
    const before = pids().length
    await expect(host.call('tags')).rejects.toMatchObject({ code: 'E_START_FAILED' })
    expect(pids()).toHaveLength(before)
    clock.mockRestore()
    expect(await host.call('tags')).toBe('tags')
  })

  it('follows a change of its list, and passes on progress and cancellation', async () => {
    const { host, marks } = await given()
    expect(await host.call('grow')).toBe('grew')
    await eventually(() => expect(namesIn(host)).toContain('grown'))
    const controller = new AbortController()
    const onProgress = vi.fn(() => controller.abort())
    await expect(
      host.call('hang', {}, { signal: controller.signal, onProgress }),
    ).rejects.toMatchObject({ code: 'E_CANCELLED' })
    expect(onProgress).toHaveBeenCalledWith({ done: 1, total: 2 })
    await eventually(() => expect(marks()).toContain('cancelled'))
  })

  async function leavesNothingAfter(end) {
    const { server, file, marks, pids } = awkward()
    const wrapper = `require('fs').appendFileSync(process.argv[3], process.pid + '\\n')
      require('child_process').spawn(process.execPath, process.argv.slice(2), { stdio: 'inherit' })`
    const one = { ...server, args: ['wrapper.cjs', AWKWARD, file] }
    const host = await open()
    await host.install(shipping({ mcpServers: { one } }, {}, { 'wrapper.cjs': wrapper }), {
      enable: true,
    })
    await host.call('tags', { tags: ['stubborn'] })
    expect(marks()).toContain('stubborn')
    expect(pids().filter(isAlive)).toHaveLength(2)
    await host[end]('sample')
    await eventually(() => expect(pids().filter(isAlive)).toEqual([]))
    expect(host.commands()).toEqual([])
  }

  it('F30: leaves neither wrapper nor server after disable, or close', async () => {
    await Promise.all(['disable', 'close'].map(leavesNothingAfter))
  })

  it('is skipped with a message if its entry is bad, and the rest load', async () => {
    const good = { type: 'stdio', command: 'node', args: awkward().server.args }
    const bad = {
      untyped: { command: 'node' },
      extra: { ...good, timeout: 1 },
      absolute: { ...good, command: process.execPath },
      reserved: { ...good, env: { PLUGIN_ROOT: 'x' } },
      password: { type: 'streamable-http', url: 'http://a:b@127.0.0.1/' },
      absent: { ...good, command: 'no-such-program-here' },
    }
    const host = await open()
    await host.install(
      shipping({ $schema, mcpServers: { ...bad, good, outside: { ...good, cwd: './..' } } }),
      { enable: true },
    )
    for (const name of Object.keys(bad)) expect(said(host)).toContain(`"${name}"`)
    expect(said(host)).toContain('leads out of')
    expect((await listMcpServers(host)).map(({ state }) => state)).toEqual([
      'failed',
      'ready',
      'failed',
    ])
    expect(await host.call('tags')).toBe('tags')
  })

  it('may speak only the newer era', async () => {
    const host = await open()
    await host.install(
      shipping({ mcpServers: { one: { command: process.execPath, args: [MODERN, 'stdio'] } } }),
      { enable: true },
    )
    expect(said(host)).toBe('')
    expect(await host.call('grow')).toBe('hello')
    await eventually(() => expect(namesIn(host)).toContain('grown'))
  })

  it.each(['2026-07-28', '2025-11-25'])(
    'is reached over HTTP in %s, with a secret header',
    async (era) => {
      const handler = createMcpHandler(build)
      const seen = []
      const server = createServer(async (request, response) => {
        const { method, headers } = request
        const body = Buffer.concat(await request.toArray()).toString()
        if (era < '2026' && body.includes('server/discover')) return response.writeHead(400).end()
        if (body.includes('tools/call'))
          seen.push([headers.authorization, headers['mcp-protocol-version']])
        const answer = await handler.fetch(
          new Request(url, { method, headers, body: body || undefined }),
        )
        response.writeHead(answer.status, Object.fromEntries(answer.headers))
        for await (const chunk of answer.body ?? []) response.write(chunk)
        response.end()
      }).listen(0, '127.0.0.1')
      await once(server, 'listening')
      onTestFinished(() => handler.close().then(() => server.close().closeAllConnections()))
      const url = `http://127.0.0.1:${server.address().port}/mcp`
      const host = await open(undefined, { env: { TOKEN: 'sesame' } })
      const headers = { Authorization: `Bearer ${placeholder('option:token')}` }
      const settings = [{ name: 'token', type: 'secret', env: 'TOKEN' }]
      await host.install(shipping({ mcpServers: { one: { url, headers } } }, { settings }), {
        enable: true,
      })
      expect(await host.call('hello')).toBe('hello')
      expect(seen).toEqual([['Bearer sesame', era]])
    },
  )
})
