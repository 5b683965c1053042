import type { Tenant } from '@addons/host'
import { createMcpHandler, isLegacyRequest } from '@modelcontextprotocol/server'
import { type GuardOptions, guard } from './guard.js'
import { type ServeOptions, Service } from './service.js'
import { Sessions } from './sessions.js'

const MAX_BODY_BYTES = 10 * 2 ** 20

/** How to serve over streamable HTTP. */
export interface FetchOptions extends ServeOptions, GuardOptions {
  /** The largest request. By default, 10 MiB. */
  maxBodyBytes?: number
}

/** An MCP endpoint, which answers at whatever path it is mounted on. */
export interface FetchHandler {
  /** Checks a request's host, origin and token, then answers it. */
  fetch(request: Request): Promise<Response>
  /** Cancels the calls under way, and ends all streams. The host stays open. */
  close(): Promise<void>
}

/** Serves a host's commands from any web framework that speaks `Request` and `Response`. */
export function createFetchHandler(host: Tenant, options: FetchOptions): FetchHandler {
  const refuse = guard(options)
  const maxRequestBodySize = options.maxBodyBytes ?? MAX_BODY_BYTES
  const modern = createMcpHandler(
    ({ requestInfo }) =>
      service.server(requestInfo?.headers.get('mcp-method') === 'server/discover'),
    { legacy: 'reject', maxRequestBodySize },
  )
  const service: Service = new Service(host, options, (list) => modern.notify[`${list}Changed`]())
  const sessions = new Sessions(service, maxRequestBodySize)
  return {
    async fetch(request) {
      const refused = refuse(request)
      if (refused) return refused
      const isLegacy = await isLegacyRequest(request, undefined, { maxRequestBodySize })
      return (isLegacy ? sessions : modern).fetch(request)
    },
    async close() {
      service.close()
      await Promise.all([modern.close(), sessions.close()])
    },
  }
}
