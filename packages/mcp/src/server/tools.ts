import { isDeepStrictEqual } from 'node:util'
import type { CommandInfo, Progress } from '@addons/core'
import type { Tenant } from '@addons/host'
import {
  type CallToolRequestParams,
  type CallToolResult,
  ProtocolError,
  ProtocolErrorCode,
  type ServerContext,
  type Tool,
} from '@modelcontextprotocol/server'
import { toToolResult } from './result.js'

const ANNOTATIONS = {
  read: { readOnlyHint: true, destructiveHint: false },
  write: { readOnlyHint: false, destructiveHint: false },
  destructive: { readOnlyHint: false, destructiveHint: true },
} as const

/** The client asks its user before it sends a call, going by the tool's annotations. */
const approve = (): boolean => true

/** A host's commands as MCP tools. The host validates arguments, so no schema is compiled here. */
export class Tools {
  readonly #host: Tenant
  readonly #only: ReadonlySet<string> | undefined
  #commands: Map<string, CommandInfo>

  constructor(host: Tenant, only: readonly string[] | undefined) {
    this.#host = host
    this.#only = only && new Set(only)
    this.#commands = this.#read()
  }

  /** Reads the commands again, and says whether they differ. */
  refresh(): boolean {
    const before = this.#commands
    this.#commands = this.#read()
    return !isDeepStrictEqual(before, this.#commands)
  }

  list(): Tool[] {
    return Array.from(this.#commands.values(), ({ name, description, parameters, effect }) => ({
      name,
      description,
      inputSchema: parameters as Tool['inputSchema'],
      annotations: ANNOTATIONS[effect],
    }))
  }

  async call(params: CallToolRequestParams, context: ServerContext): Promise<CallToolResult> {
    const { name } = params
    const command = this.#commands.get(name)
    if (!command) {
      const message = `There is no tool ${JSON.stringify(name)}. List the tools again.`
      throw new ProtocolError(ProtocolErrorCode.InvalidParams, message)
    }
    const { signal } = context.mcpReq
    const outcome = await this.#host.runToolCall(
      { name, arguments: params.arguments ?? {} },
      { offered: [command], approve, signal, onProgress: progressSender(context) },
    )
    return toToolResult(outcome, this.#host)
  }

  #read(): Map<string, CommandInfo> {
    const served = this.#host.commands().filter(({ addon }) => this.#only?.has(addon) ?? true)
    return new Map(served.map((command) => [command.name, command]))
  }
}

function progressSender({ mcpReq }: ServerContext): ((progress: Progress) => void) | undefined {
  const progressToken = mcpReq._meta?.progressToken
  if (progressToken === undefined) return undefined
  let last: number | undefined
  return ({ done, total, message }) => {
    // The protocol wants a number that always rises, even for a report that is only words.
    const least = last === undefined ? 0 : last + 0.001
    last = done !== undefined && Number.isFinite(done) ? Math.max(done, least) : least
    const params = { progressToken, progress: last, total, message }
    mcpReq.notify({ method: 'notifications/progress', params }).catch(() => {})
  }
}
