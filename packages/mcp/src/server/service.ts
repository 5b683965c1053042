import type { Undo } from '@addons/core/internal'
import type { Tenant } from '@addons/host'
import { Server } from '@modelcontextprotocol/server'
import packageJson from '../../package.json' with { type: 'json' }
import { Prompts } from './prompts.js'
import { Tools } from './tools.js'

/** Adds capabilities and handlers, such as resources, to a server before it connects. */
export type Extension = (server: Server, host: Tenant) => void

/** What is served, over any transport. */
export interface ServeOptions {
  /** The ids of the add-ons whose commands, skills and prompt hooks are served. By default, all that are enabled. */
  only?: readonly string[]
  /** Lists tools that search and run the commands, in place of the commands themselves. */
  search?: boolean
  /** The name that clients are told. By default, `addons`. */
  name?: string
  /** The version that clients are told. By default, this package's. */
  version?: string
  /** Each gets every server before it connects. */
  extensions?: readonly Extension[]
}

/** One host as an MCP service: it makes the SDK's servers, and tells them of changes. */
export class Service {
  readonly #host: Tenant
  readonly #options: ServeOptions
  readonly #tools: Tools
  readonly #prompts: Prompts
  readonly #connected = new Set<Server>()
  /** Stops following the host. */
  readonly close: Undo

  constructor(
    host: Tenant,
    options: ServeOptions,
    onChanged?: (list: 'tools' | 'prompts') => void,
  ) {
    this.#host = host
    this.#options = options
    this.#tools = new Tools(host, options)
    this.#prompts = new Prompts(host, options.only)
    this.close = host.onChange(() => {
      // A client that cannot be told has gone.
      if (this.#tools.refresh()) {
        onChanged?.('tools')
        for (const server of this.#connected) server.sendToolListChanged().catch(() => {})
      }
      if (this.#prompts.refresh()) {
        onChanged?.('prompts')
        for (const server of this.#connected) server.sendPromptListChanged().catch(() => {})
      }
    })
  }

  /** A server for one request. Only one that greets a client gets instructions, as making them activates add-ons. */
  async server(greets: boolean): Promise<Server> {
    const { name = 'addons', version = packageJson.version, extensions = [] } = this.#options
    const server = new Server(
      { name, version },
      {
        capabilities: { tools: { listChanged: true }, prompts: { listChanged: true } },
        instructions: greets ? await this.#instructions() : undefined,
      },
    )
    server.setRequestHandler('tools/list', () => ({ tools: this.#tools.list() }))
    server.setRequestHandler('tools/call', async ({ params }, context) =>
      server.projectCallToolResult(await this.#tools.call(params, context), undefined),
    )
    server.setRequestHandler('prompts/list', () => ({ prompts: this.#prompts.list() }))
    server.setRequestHandler('prompts/get', ({ params }) => this.#prompts.get(params))
    for (const extend of extensions) extend(server, this.#host)
    return server
  }

  /** A server for a lasting connection, which hears of changes until it closes. */
  async connection(): Promise<Server> {
    const server = await this.server(true)
    this.#connected.add(server)
    server.onclose = () => this.#connected.delete(server)
    return server
  }

  async #instructions(): Promise<string> {
    const hooksOf = this.#options.only
    const only = hooksOf && this.#tools.served.map(({ name }) => name)
    const { system } = await this.#host.prepare({ tools: true, only, hooksOf })
    return system.trim()
  }
}
