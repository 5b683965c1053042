import { isDeepStrictEqual } from 'node:util'
import { AddonError, type CommandInfo, type Progress } from '@addons/core/internal'
import { type ApprovalRequest, commandReached, searchTools } from '@addons/core/internal/turn'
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

/** A tool, and what a call of it runs. */
interface Listed {
  tool: Tool
  command: CommandInfo
}

const RUN_DESTRUCTIVE = 'run_destructive_command'

/** A host's commands as MCP tools. The host validates arguments, so no schema is compiled here. */
export class Tools {
  /** The commands that a client can run, whether or not they are listed. */
  served: CommandInfo[] = []
  readonly #host: Tenant
  readonly #only: ReadonlySet<string> | undefined
  readonly #search: boolean
  #listed = new Map<string, Listed>()

  constructor(
    host: Tenant,
    { only, search = false }: { only?: readonly string[]; search?: boolean },
  ) {
    this.#host = host
    this.#only = only && new Set(only)
    this.#search = search
    this.refresh()
  }

  /** Reads the commands again, and says whether the list of tools differs. */
  refresh(): boolean {
    const served = this.#host.commands().filter(({ addon }) => this.#only?.has(addon) ?? true)
    // While they are the same objects, the search keeps its index.
    if (!isDeepStrictEqual(served, this.served)) this.served = served
    const before = this.list()
    const listed = this.#search ? this.#searching() : served.map((info) => listing(info))
    this.#listed = new Map(listed.map((item) => [item.tool.name, item]))
    return !isDeepStrictEqual(before, this.list())
  }

  list(): Tool[] {
    return Array.from(this.#listed.values(), ({ tool }) => tool)
  }

  async call(params: CallToolRequestParams, context: ServerContext): Promise<CallToolResult> {
    const listed = this.#listed.get(params.name)
    if (!listed) {
      const message = `There is no tool ${JSON.stringify(params.name)}. List the tools again.`
      throw new ProtocolError(ProtocolErrorCode.InvalidParams, message)
    }
    const { command, tool } = listed
    const request = { name: command.name, arguments: params.arguments ?? {} }
    const offered = [command]
    // The client asks its user before it sends a call, going by the tool's annotations.
    const approved = tool.annotations?.destructiveHint
    const isMisdirected = !approved && commandReached(request, offered)?.effect === 'destructive'
    const outcome = await this.#host.runToolCall(request, {
      caller: 'mcp',
      offered,
      approved,
      ...(isMisdirected && { approve: refuse }),
      signal: context.mcpReq.signal,
      onProgress: progressSender(context),
    })
    return toToolResult(outcome, this.#host)
  }

  /** A hint belongs to a tool and not to a call, so destructive commands have a tool of their own. */
  #searching(): Listed[] {
    const [find, run] = searchTools(this.served)
    const tools = [
      listing(find),
      listing(run, {
        description: `${run.description} If its effect is destructive, use ${RUN_DESTRUCTIVE}.`,
        effect: 'write',
      }),
      listing(run, {
        name: RUN_DESTRUCTIVE,
        description: `Run a command that ${find.name} gave, and whose effect is destructive.`,
        effect: 'destructive',
      }),
    ]
    const stays = ({ name, listed }: CommandInfo): boolean =>
      !!listed && !tools.some(({ tool }) => tool.name === name)
    return [...tools, ...this.served.filter(stays).map((info) => listing(info))]
  }
}

function listing(command: CommandInfo, shown?: Partial<CommandInfo>): Listed {
  const { name, description, parameters, effect } = { ...command, ...shown }
  const inputSchema = parameters as Tool['inputSchema']
  const tool = { name, description, inputSchema, annotations: ANNOTATIONS[effect] }
  return { tool, command }
}

function refuse({ name, addon }: ApprovalRequest): never {
  throw new AddonError('E_NOT_APPROVED', `${name} is destructive, so it did not run`, {
    hint: `Call ${RUN_DESTRUCTIVE} with the same arguments.`,
    addon,
  })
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
