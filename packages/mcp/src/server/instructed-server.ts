import {
  type Implementation,
  type JSONRPCRequest,
  type Result,
  Server,
  type ServerContext,
} from '@modelcontextprotocol/server'

type Handler = (request: JSONRPCRequest, context: ServerContext) => Promise<Result>

const GREETINGS = new Set(['initialize', 'server/discover'])

/** A server that works out its instructions when a client asks, since that activates add-ons. */
export class InstructedServer extends Server {
  readonly #instructions: () => Promise<string>

  constructor(identity: Implementation, instructions: () => Promise<string>) {
    super(identity, { capabilities: { tools: { listChanged: true } } })
    this.#instructions = instructions
  }

  protected override _wrapHandler(method: string, handler: Handler): Handler {
    const wrapped = super._wrapHandler(method, handler)
    if (!GREETINGS.has(method)) return wrapped
    return async (request, context) => {
      const result = await wrapped(request, context)
      const instructions = await this.#instructions()
      return instructions ? { ...result, instructions } : result
    }
  }
}
