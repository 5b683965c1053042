// The built command as an MCP server, with the official client.
import { once } from 'node:events'
import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client'
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio'
import { onTestFinished } from 'vitest'
import { bin } from '../../../cli/test/support/cli.js'

export const PIXEL =
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8DwHwAFBQIAX8jx0gAAAABJRU5ErkJggg=='

export async function listen(addons, env = {}) {
  const server = addons.start(['mcp', '--http', '0'], { env })
  const [printed] = await once(server.child.stdout, 'data')
  const [url, header] = printed.split('\n')
  return { ...server, url, printed, authorization: header.replace('Authorization: ', '') }
}

export const overStdio = ({ home }, ...args) =>
  new StdioClientTransport({
    command: process.execPath,
    args: [bin, 'mcp', '--home', home, ...args],
    stderr: 'ignore',
  })

export async function overHttp(addons) {
  const { url, authorization } = await listen(addons)
  return new StreamableHTTPClientTransport(new URL(url), {
    requestInit: { headers: { authorization } },
  })
}

export const overFetch = (handler, token) =>
  new StreamableHTTPClientTransport(new URL('http://localhost/mcp'), {
    requestInit: { headers: { host: 'localhost', authorization: `Bearer ${token}` } },
    fetch: (address, init) => handler.fetch(new Request(address, init)),
  })

export async function connect(transport, era = 'legacy', options = {}) {
  const mode = era === 'modern' ? { pin: '2026-07-28' } : 'legacy'
  const client = new Client(
    { name: 'test', version: '1.0.0' },
    { versionNegotiation: { mode }, ...options },
  )
  onTestFinished(() => client.close())
  await client.connect(transport)
  return client
}
