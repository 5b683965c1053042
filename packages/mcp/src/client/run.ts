import {
  AddonError,
  type Call,
  type CommandData,
  isAddonError,
  messageOf,
  type Reply,
} from '@addons/core/internal'
import type { AddonFolder } from '@addons/host'
import type { Connection } from './connection.js'
import type { ServerDefinition } from './definition.js'
import { toCommands, toReply } from './tools.js'

/** What one run of a server needs. */
export interface RunOptions {
  name: string
  /** Its add-on, if that is sandboxed. */
  sandbox: AddonFolder | undefined
  /** Verifies the add-on's files, and gives the server with its placeholders filled. */
  prepare(): Promise<ServerDefinition>
  redact(text: string): string
  onTools(commands: CommandData[], problems: string[]): Promise<void>
  onLost(): void
  warn(message: string): void
}

/** What a call gives if its session had expired, so that it can safely be made again. */
export const EXPIRED = Symbol('expired')

const MAY_BE_DENIAL = /access|denied|permission|ENOENT|EROFS|fetch failed|cannot find/i

/** A server from its start to its end, with the calls that it has in flight. */
export class Run {
  /** Resolves when its tools are known. */
  readonly ready: Promise<void>
  readonly #options: RunOptions
  readonly #calls = new Set<Promise<unknown>>()
  #connection: Connection | undefined
  #listing: Promise<void> = Promise.resolve()
  #listingWaits = false
  #closed = false

  constructor(options: RunOptions) {
    this.#options = options
    this.ready = this.#start()
  }

  /** Keeps the server until `work` is over, even if it is retired meanwhile. */
  hold<T>(work: () => Promise<T>): Promise<T> {
    const pending = this.ready.then(work).finally(() => this.#calls.delete(pending))
    this.#calls.add(pending)
    return pending
  }

  async call(
    tool: CommandData,
    args: Record<string, unknown>,
    call: Call,
  ): Promise<Reply | typeof EXPIRED> {
    const connection = this.#connection as Connection
    const definition = { name: tool.name, inputSchema: tool.parameters as { type: 'object' } }
    try {
      const result = await connection.call(definition, args, call)
      // A tool that changes the list is followed by a call of what it added.
      await this.#listing.catch(() => {})
      return toReply(tool.name, result, (why) => this.#denialHint(why))
    } catch (error) {
      if (isAddonError(error)) throw error
      if (connection.isExpiry(error)) return EXPIRED
      const message = `The MCP server "${this.#options.name}" failed in ${tool.name}: ${connection.explain(error)}`
      throw new AddonError('E_COMMAND_FAILED', message, {
        hint:
          this.#denialHint(message) ??
          'A server that has stopped is started again by the next call.',
      })
    }
  }

  /** Closes it once its calls are over. */
  async retire(): Promise<void> {
    await Promise.allSettled(this.#calls)
    await this.close()
  }

  async close(): Promise<void> {
    this.#closed = true
    await this.#connection?.close()
  }

  async #start(): Promise<void> {
    const { name, prepare, redact, onLost, sandbox } = this.#options
    try {
      const [server, { Connection }] = await Promise.all([prepare(), import('./connection.js')])
      if (this.#closed) throw new AddonError('E_CANCELLED', `The MCP server "${name}" was stopped`)
      this.#connection = new Connection({
        redact,
        onLost,
        sandbox,
        onToolsChanged: () => this.#follow(),
      })
      await this.#connection.open(server)
      await this.#list()
    } catch (error) {
      await this.close()
      if (isAddonError(error)) throw error
      const why = this.#connection?.explain(error) ?? messageOf(error)
      throw new AddonError('E_START_FAILED', `The MCP server "${name}" did not start: ${why}`, {
        hint: this.#denialHint(why) ?? 'Check its command or URL, and its settings.',
      })
    }
  }

  /** A server words a denial in its own way, so the grant that it lacks cannot be named. */
  #denialHint(why: string): string | undefined {
    const { sandbox } = this.#options
    if (!sandbox || !MAY_BE_DENIAL.test(why)) return undefined
    return `It runs in a sandbox. If it lacks a file, a host or a variable, the operator can grant that to ${sandbox.id}.`
  }

  #follow(): void {
    if (this.#listingWaits) return
    const { name, warn } = this.#options
    this.#list().catch((error) => {
      if (!this.#closed)
        warn(`The tools of the MCP server "${name}" were not read: ${messageOf(error)}`)
    })
  }

  /** One at a time, so that an older list never replaces a newer. */
  #list(): Promise<void> {
    const read = async (): Promise<void> => {
      this.#listingWaits = false
      const tools = await (this.#connection as Connection).listTools()
      const { commands, problems } = toCommands(tools, this.#options.redact)
      if (!this.#closed) await this.#options.onTools(commands, problems)
    }
    this.#listingWaits = true
    this.#listing = this.#listing.then(read, read)
    return this.#listing
  }
}
