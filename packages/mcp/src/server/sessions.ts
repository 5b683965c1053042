import { randomUUID } from 'node:crypto'
import { WebStandardStreamableHTTPServerTransport as Transport } from '@modelcontextprotocol/server'
import { refusal } from './guard.js'
import type { Service } from './service.js'

/** Clients seldom end their sessions, so past this many the longest unused one is ended. */
const MOST_SESSIONS = 1000

/** The HTTP sessions of clients that open with `initialize`. Without one, they could not cancel or hear of changes. */
export class Sessions {
  readonly #service: Service
  readonly #maxRequestBodySize: number
  /** In order of last use. */
  readonly #open = new Map<string, Transport>()

  constructor(service: Service, maxRequestBodySize: number) {
    this.#service = service
    this.#maxRequestBodySize = maxRequestBodySize
  }

  async fetch(request: Request): Promise<Response> {
    const id = request.headers.get('mcp-session-id')
    if (id === null) return this.#begin(request)
    const transport = this.#open.get(id)
    if (!transport) return refusal(404, 'The session has ended. Send initialize again.')
    this.#open.delete(id)
    this.#open.set(id, transport)
    return transport.handleRequest(request)
  }

  async close(): Promise<void> {
    await Promise.all(Array.from(this.#open.values(), (transport) => transport.close()))
  }

  async #begin(request: Request): Promise<Response> {
    const transport: Transport = new Transport({
      maxRequestBodySize: this.#maxRequestBodySize,
      sessionIdGenerator: randomUUID,
      onsessioninitialized: async (id) => {
        this.#open.set(id, transport)
        if (this.#open.size > MOST_SESSIONS) await this.#open.values().next().value?.close()
      },
    })
    transport.onclose = () => this.#open.delete(transport.sessionId ?? '')
    const server = await this.#service.connection()
    await server.connect(transport)
    try {
      return await transport.handleRequest(request)
    } finally {
      if (transport.sessionId === undefined) await transport.close()
    }
  }
}
