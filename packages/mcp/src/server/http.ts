import { randomBytes } from 'node:crypto'
import { once } from 'node:events'
import type { AddressInfo } from 'node:net'
import { AddonError, messageOf } from '@addons/core/internal'
import type { Tenant } from '@addons/host'
import { createFetchHandler, type FetchOptions } from './fetch.js'
import { refusal } from './guard.js'

const ADDRESS = '127.0.0.1'
const PATH = '/mcp'

/** How to listen. Without a token one is made up, and without a port a free one is taken. */
export interface HttpOptions extends Partial<FetchOptions> {
  /** The port on 127.0.0.1. */
  port?: number
}

/** A server that is listening. Its host is the caller's to close. */
export interface HttpServer {
  /** The endpoint to give to a client. */
  url: string
  /** What the client must send as `Authorization: Bearer <token>`. */
  token: string
  /** Cancels the calls under way, and stops listening. */
  close(): Promise<void>
}

/** Serves a host's commands over streamable HTTP, on loopback. */
export async function serveHttp(host: Tenant, options: HttpOptions = {}): Promise<HttpServer> {
  const { port = 0, token = randomBytes(24).toString('base64url') } = options
  const [{ createServer }, { getRequestListener }] = await Promise.all([
    import('node:http'),
    import('@hono/node-server'),
  ])
  const handler = createFetchHandler(host, { ...options, token })
  const route = (request: Request): Response | Promise<Response> =>
    new URL(request.url).pathname === PATH
      ? handler.fetch(request)
      : refusal(404, `The MCP endpoint is ${PATH}.`)
  // Add-ons share this process, and must keep the real Request and Response.
  const server = createServer(getRequestListener(route, { overrideGlobalObjects: false }))
  try {
    await once(server.listen(port, ADDRESS), 'listening')
  } catch (cause) {
    await handler.close()
    throw new AddonError('E_LISTEN_FAILED', `Port ${port} cannot be used: ${messageOf(cause)}`, {
      hint: 'Choose another port, or 0 for any free one.',
      cause,
    })
  }
  return {
    url: `http://${ADDRESS}:${(server.address() as AddressInfo).port}${PATH}`,
    token,
    async close() {
      const stopped = new Promise((resolve) => server.close(resolve))
      await handler.close()
      server.closeAllConnections()
      await stopped
    },
  }
}
