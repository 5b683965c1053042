import type { CommandInfo } from '../command.js'
import { type Ctx, createCtx } from '../ctx.js'
import { Event } from '../events/event.js'
import type { Message, ToolCall } from '../model.js'
import { plain } from '../plain.js'
import type { Hooks } from './hooks.js'
import type { Parts } from './parts.js'
import type { Pictures } from './pictures.js'
import { recordReply, transcribe } from './reply.js'
import { isFind } from './search-tools.js'
import type { MadeCall } from './text-tools.js'
import { type ReadCall, readCall, settleCall } from './tool-call.js'
import type { ToolCallOptions, ToolCallOutcome, TurnCall } from './types.js'

/** The calls of one answer, all ended. */
export interface Round {
  /** For the assistant's message. */
  toolCalls: ToolCall[]
  /** One for each call, in the same order. */
  results: Message[]
  /** Those that people may see. */
  calls: TurnCall[]
}

interface Pending {
  made: MadeCall
  call: ReadCall
  hidden: boolean
}

/** Runs the calls of a turn's answers: those of one answer all at once. */
export class Rounds {
  readonly #hooks: Hooks
  readonly #parts: Parts
  readonly #pictures: Pictures
  readonly #options: ToolCallOptions
  readonly #ids = new Set<string>()

  constructor(hooks: Hooks, parts: Parts, pictures: Pictures, options: ToolCallOptions) {
    this.#hooks = hooks
    this.#parts = parts
    this.#pictures = pictures
    this.#options = options
  }

  async run(calls: readonly MadeCall[], offered: readonly CommandInfo[]): Promise<Round> {
    const commands = this.#hooks.kernel.commands.list()
    const pending = calls.map((made): Pending => {
      const { name, fault } = made
      const call = fault ? { name, args: {}, fault } : readCall(made, offered)
      const isOwn = !(call.command && isFind(call.command))
      const hidden =
        isOwn && commands.some(({ info, data }) => data.hidden && info.name === call.name)
      return { made: { ...made, id: this.#uniqueId(made.id) }, call, hidden }
    })
    const shown = pending.filter((item) => !item.hidden)
    for (const { made, call } of shown) {
      this.#parts.push({ type: 'tool-call', id: made.id, name: call.name, args: call.args })
    }
    await this.#parts.caughtUp()
    const outcomes = await Promise.all(pending.map((item) => this.#settle(item, shown.length > 1)))
    return this.#record(pending, outcomes)
  }

  /** Servers send no id, or the same one again, and then results could not be told apart. */
  #uniqueId(given: string): string {
    const id = given && !this.#ids.has(given) ? given : `call_${crypto.randomUUID().slice(-12)}`
    this.#ids.add(id)
    return id
  }

  async #settle({ made, call, hidden }: Pending, multiple: boolean): Promise<ToolCallOutcome> {
    const { id } = made
    const { name } = call
    const { kernel, ctx } = this.#hooks
    let running = true
    const outcome = await settleCall(kernel, call, {
      ...this.#options,
      ctx: ctxOfCall(ctx),
      onProgress: (progress) => {
        if (running && !hidden) this.#parts.push({ type: 'progress', id, name, ...progress })
      },
    })
    running = false
    if (hidden) return outcome
    const html = outcome.reply && (await this.#render(name, outcome.reply.result, multiple))
    this.#parts.push({
      type: 'tool-result',
      ...toTurnCall(id, name, outcome),
      ...(html && { html }),
    })
    return outcome
  }

  async #render(tool: string, result: unknown, multiple: boolean): Promise<string | undefined> {
    if (!this.#hooks.kernel.events.listens(Event.TOOL_OUTPUT_RENDER)) return undefined
    const data = { tool, content: plain(result), html: '', multiple }
    return (await this.#hooks.send(Event.TOOL_OUTPUT_RENDER, data)).html
  }

  #record(pending: Pending[], outcomes: ToolCallOutcome[]): Round {
    const { kernel, ctx } = this.#hooks
    const round: Round = { toolCalls: [], results: [], calls: [] }
    for (const [index, { made, call, hidden }] of pending.entries()) {
      const outcome = outcomes[index] as ToolCallOutcome
      const { text, images, isError, reply, error } = outcome
      const content = this.#pictures.add(text, images)
      const stored = toStoredCall(made, call)
      const { id: callId, name } = stored
      round.toolCalls.push(stored)
      round.results.push({ role: 'tool', callId, name, content, ...(isError && { isError }) })
      if (reply) recordReply(ctx, reply, kernel.app)
      if (hidden) continue
      transcribe(ctx, call.name, reply ?? { error })
      round.calls.push(toTurnCall(made.id, call.name, outcome))
    }
    return round
  }
}

function ctxOfCall(turn: Ctx): Ctx {
  const { id: _id, results: _results, reply: _reply, extraCtx: _extraCtx, ...shared } = turn
  const { tool_output: _transcript, ...extra } = turn.extra
  return createCtx({ ...shared, extra })
}

function toTurnCall(id: string, name: string, { args, reply, error }: ToolCallOutcome): TurnCall {
  return error ? { id, name, args, error } : { id, name, args, result: reply?.result }
}

/** Model APIs refuse a whole conversation over one earlier call with a bad name or bad JSON. */
function toStoredCall({ fault, ...call }: MadeCall, read: ReadCall): ToolCall {
  const name =
    String(call.name)
      .replace(/[^\w-]/g, '_')
      .slice(0, 64) || 'unnamed'
  return {
    ...call,
    name,
    arguments: fault ? call.arguments : JSON.stringify(read.written ?? read.args),
  }
}
