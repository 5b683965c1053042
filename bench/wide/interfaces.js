import { execFile } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { promisify } from 'node:util'
import { createConsole } from '../../packages/console/dist/index.js'
import { allFeatures } from '../../packages/features/dist/all/index.js'
import { createHost } from '../../packages/host/dist/index.js'
import { mcpServers } from '../../packages/mcp/dist/client/index.js'
import { createFetchHandler } from '../../packages/mcp/dist/server/index.js'
import { standard } from '../../packages/standard/dist/index.js'

export const CLI = fileURLToPath(new URL('../../packages/cli/bin/addons.js', import.meta.url))
const REPORT_CPU = fileURLToPath(new URL('report-cpu.cjs', import.meta.url))

/**
 * The ways in to one home, which is inside `folder`. Each use adds a row to `times`, under a name
 * that may have a remark after a comma.
 */
export function interfaces(folder, env, times) {
  const home = join(folder, 'home')

  async function time(name, work, usage = process.cpuUsage) {
    const [start, before] = [performance.now(), process.cpuUsage()]
    const result = await work()
    const { user, system } = usage(before)
    times.set(name, { cpu: (user + system) / 1000, elapsed: performance.now() - start })
    return result
  }

  /** `drive` gets the running command, and by default ends its input. */
  function command(name, args = [], drive = (child) => child.stdin.end()) {
    const file = join(folder, 'cpu.json')
    const words = ['--require', REPORT_CPU, CLI, ...name.split(',')[0].split(' '), ...args]
    const options = {
      cwd: folder,
      env: { PATH: process.env.PATH, HOME: folder, ADDONS_HOME: home, WIDE_CPU_FILE: file, ...env },
      maxBuffer: 2 ** 28,
      timeout: 120_000,
    }
    const run = () => {
      const running = promisify(execFile)(process.execPath, words, options)
      drive(running.child)
      return running
    }
    return time(`addons ${name}`, run, () => JSON.parse(readFileSync(file, 'utf8')))
  }

  /** Runs `use` on a host like the command's, with a console. */
  async function withHost(name, use) {
    const features = [mcpServers(), ...allFeatures()]
    const host = await time(name, () => createHost({ home, builtins: standard, features, env }))
    const admin = createConsole(host)

    function method(name, ...args) {
      const [part, key] = name.split(',')[0].split('.')
      return time(`host.${name}`, () => (key ? host[part][key](...args) : host[part](...args)))
    }

    function send(method, path, body) {
      const isRaw = body instanceof FormData || body instanceof Uint8Array
      const headers = { authorization: `Bearer ${admin.token}` }
      if (!isRaw) headers['content-type'] = 'application/json'
      const init = { method, headers, body: isRaw ? body : JSON.stringify(body) }
      return admin.fetch(new Request(`http://localhost${path}`, init))
    }

    /** `name` is the route as it is declared, and `at` fills its parameters in order. */
    function route(name, { at = [], query = '', body } = {}) {
      const [method, pattern] = name.split(',')[0].split(' ')
      const values = at.values()
      const path = pattern.replace(/:[^/]+|\*/g, () => values.next().value) + query
      return time(name, async () => {
        const response = await send(method, path, body)
        const text = await response.text()
        if (!response.ok || text.includes('event: error')) throw new Error(`${name}: ${text}`)
        return text
      })
    }

    async function mcp(method, params) {
      const handler = createFetchHandler(host, { token: admin.token })
      const headers = {
        authorization: `Bearer ${admin.token}`,
        accept: 'application/json, text/event-stream',
        'content-type': 'application/json',
        host: 'localhost',
      }
      const post = (method, params) => {
        const body = JSON.stringify({ jsonrpc: '2.0', id: 1, method, params })
        return handler.fetch(new Request('http://localhost/mcp', { method: 'POST', headers, body }))
      }
      const clientInfo = { name: 'wide', version: '1.0.0' }
      const opened = await post('initialize', {
        protocolVersion: '2025-06-18',
        capabilities: {},
        clientInfo,
      })
      await opened.text()
      headers['mcp-session-id'] = opened.headers.get('mcp-session-id')
      const text = await time(`MCP ${method}`, async () => (await post(method, params)).text())
      await handler.close()
      if (!text.includes('"result"') || text.includes('"isError":true')) throw new Error(text)
    }

    try {
      await use({ host, method, send, route, mcp })
    } finally {
      await admin.close()
      await host.close()
    }
  }

  return { folder, home, time, command, withHost }
}
