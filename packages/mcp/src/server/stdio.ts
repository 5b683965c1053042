import type { Writable } from 'node:stream'
import type { Tenant } from '@addons/host'
import {
  StdioServerTransport,
  serveStdio as serveBothEras,
} from '@modelcontextprotocol/server/stdio'
import { type ServeOptions, Service } from './service.js'
import { claimStdout } from './stdout.js'

/** How to serve over standard input and output. */
export interface StdioOptions extends ServeOptions {
  /** Where messages are written. By default the process's own, which is then claimed. */
  stdout?: Writable
}

/** A server on standard input and output. Its host is the caller's to close. */
export interface StdioServer {
  /** Resolves when the client has gone, or after `close`. */
  closed: Promise<void>
  /** Stops serving. */
  close(): Promise<void>
}

/** Serves a host's commands to the MCP client that started this process. */
export async function serveStdio(host: Tenant, options: StdioOptions = {}): Promise<StdioServer> {
  const transport = new StdioServerTransport(process.stdin, options.stdout ?? claimStdout())
  const service = new Service(host, options)
  const handle = serveBothEras(() => service.connection(), {
    transport,
    onerror: ({ message }) => console.error(host.redact(`[mcp] ${message}`)),
  })
  const closed = new Promise<void>((resolve) => {
    const { onclose } = transport
    transport.onclose = () => {
      onclose?.()
      service.close()
      resolve()
    }
  })
  return { closed, close: () => handle.close() }
}
