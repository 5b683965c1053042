import { type Call, isRecord, messageOf } from '@addons/core/internal'
import type { AddonFolder } from '@addons/host'
import {
  type CallToolResult,
  Client,
  type ClientOptions,
  ProtocolError,
  SdkHttpError,
  type StandardSchemaV1,
  StreamableHTTPClientTransport,
  type Tool,
} from '@modelcontextprotocol/client'
import packageJson from '../../package.json' with { type: 'json' }
import type { ServerDefinition } from './definition.js'
import { ProcessTransport } from './process-transport.js'

/** What a connection needs of its owner. */
export interface ConnectionHooks {
  /** The server's add-on, if that is sandboxed. */
  sandbox: AddonFolder | undefined
  redact(text: string): string
  onToolsChanged(): void
  /** Hears that it can no longer be used, though nobody closed it. */
  onLost(): void
}

const MODERN = '2026-07-28'
// A first start may have to download the server.
const START_MS = 60_000
const GOODBYE_MS = 1000
const MOST_PAGES = 1000
// The kernel has the time limit of a call.
const NEVER_MS = 2 ** 31 - 1

// The SDK's own schema refuses a whole list over one bad tool.
const PAGE: StandardSchemaV1<unknown, { tools: unknown[]; nextCursor?: string }> = {
  '~standard': {
    version: 1,
    vendor: 'addons',
    validate: (page) =>
      isRecord(page) && Array.isArray(page.tools)
        ? { value: page as { tools: unknown[] } }
        : { issues: [{ message: 'there is no list of tools' }] },
  },
}

/** One run of a server, or one session with it. Only this file and its transport import the SDK. */
export class Connection {
  readonly #hooks: ConnectionHooks
  #client: Client | undefined
  #transport: ProcessTransport | StreamableHTTPClientTransport | undefined
  #closing: Promise<void> | undefined

  constructor(hooks: ConnectionHooks) {
    this.#hooks = hooks
  }

  async open(server: ServerDefinition): Promise<void> {
    if (server.type !== 'stdio') return this.#connect(server, 'auto')
    // Probing would start every server twice, and some never answer it.
    await this.#connect(server, 'legacy').catch(async (error) => {
      if (!(error instanceof ProtocolError)) throw error
      await this.#transport?.close()
      await this.#connect(server, { pin: MODERN }).catch(() => Promise.reject(error))
    })
  }

  /** The tools of every page, unchecked. */
  async listTools(): Promise<unknown[]> {
    const client = this.#client as Client
    if (!client.getServerCapabilities()?.tools) return []
    const pages: unknown[][] = []
    let cursor: string | undefined
    do {
      if (pages.length === MOST_PAGES)
        throw new Error(`its list of tools has over ${MOST_PAGES} pages`)
      const page = await client.request({ method: 'tools/list', params: { cursor } }, PAGE)
      pages.push(page.tools)
      cursor = page.nextCursor
    } while (cursor)
    return pages.flat()
  }

  async call(
    tool: Pick<Tool, 'name' | 'inputSchema'>,
    args: Record<string, unknown>,
    call: Call,
  ): Promise<CallToolResult> {
    try {
      return await (this.#client as Client).callTool(
        { name: tool.name, arguments: args },
        {
          toolDefinition: tool,
          signal: call.signal,
          timeout: NEVER_MS,
          onprogress: ({ progress, total, message }) => call.progress(progress, total, message),
        },
      )
    } catch (error) {
      // Over HTTP nothing else tells that the server is gone.
      if (error instanceof SdkHttpError || error instanceof TypeError) this.#hooks.onLost()
      throw error
    }
  }

  /** Whether a call failed only because the server has forgotten the session, and so did not run. */
  isExpiry(error: unknown): boolean {
    const hasSession =
      this.#transport instanceof StreamableHTTPClientTransport && this.#transport.sessionId
    return Boolean(hasSession) && error instanceof SdkHttpError && error.status === 404
  }

  /** The cause of a failure, in words. */
  explain(error: unknown): string {
    const ending =
      this.#transport instanceof ProcessTransport && this.#transport.ending(this.#hooks.redact)
    const { cause } = Object(error) as Error
    return ending || (cause ? `${messageOf(error)} (${messageOf(cause)})` : messageOf(error))
  }

  close(): Promise<void> {
    this.#closing ??= this.#close()
    return this.#closing
  }

  async #close(): Promise<void> {
    const transport = this.#transport
    if (transport instanceof StreamableHTTPClientTransport) {
      const impatience = setTimeout(() => void transport.close(), GOODBYE_MS)
      await transport.terminateSession().catch(() => {})
      clearTimeout(impatience)
    }
    await Promise.allSettled([transport?.close(), this.#client?.close()])
  }

  async #connect(
    server: ServerDefinition,
    mode: NonNullable<ClientOptions['versionNegotiation']>['mode'],
  ): Promise<void> {
    if (this.#closing) throw new Error('it was stopped')
    const { onToolsChanged, onLost, sandbox } = this.#hooks
    const client = new Client(
      { name: 'addons', version: packageJson.version },
      {
        versionNegotiation: { mode },
        listChanged: { tools: { autoRefresh: false, debounceMs: 0, onChanged: onToolsChanged } },
      },
    )
    this.#client = client
    this.#transport =
      server.type === 'stdio'
        ? new ProcessTransport(server, sandbox)
        : new StreamableHTTPClientTransport(new URL(server.url), {
            requestInit: { headers: server.headers },
          })
    await client.connect(this.#transport, { timeout: START_MS })
    client.onclose = () => {
      if (!this.#closing) onLost()
    }
  }
}
