import type { CommandInfo } from '../command.js'
import { type Ctx, createCtx } from '../ctx.js'
import { Event } from '../events/event.js'
import type { Message, ToolCall } from '../model.js'
import { plain } from '../plain.js'
import { recordReply, transcribe } from './reply.js'
import { isFind } from './search-tools.js'
import type { MadeCall } from './text-tools.js'
import { type ReadCall, readCall, settleCall } from './tool-call.js'
import type { TurnState } from './turn-state.js'
import type { ToolCallOutcome, TurnCall } from './types.js'

/** The calls of one answer, all ended. */
interface Round {
  /** For the assistant's message. */
  toolCalls: ToolCall[]
  /** One for each call, in the same order. */
  results: Message[]
  /** Those that people may see. */
  calls: TurnCall[]
}

type Pending = { made: MadeCall; call: ReadCall; hidden: boolean }

/** Runs the calls of one answer, all at once. */
export async function runRound(
  turn: TurnState,
  calls: readonly MadeCall[],
  offered: readonly CommandInfo[],
): Promise<Round> {
  const { kernel, hooks, parts, callIds } = turn
  const commands = kernel.commands.list()
  const pending = calls.map((made): Pending => {
    const { name, fault } = made
    const call = fault ? { name, args: {}, fault } : readCall(made, offered)
    const isOwn = !(call.command && isFind(call.command))
    const hidden =
      isOwn && commands.some(({ info, data }) => data.hidden && info.name === call.name)
    // Servers send no id, or the same one again, and then results could not be told apart.
    const id = made.id && !callIds.has(made.id) ? made.id : `call_${crypto.randomUUID().slice(-12)}`
    callIds.add(id)
    if (!hidden) parts.push({ type: 'tool-call', id, name: call.name, args: call.args })
    return { made: { ...made, id }, call, hidden }
  })
  await parts.caughtUp()
  const multiple = pending.filter(({ hidden }) => !hidden).length > 1
  const outcomes = await Promise.all(pending.map((item) => settle(turn, item, multiple)))

  const round: Round = { toolCalls: [], results: [], calls: [] }
  for (const [index, { made, call, hidden }] of pending.entries()) {
    const outcome = outcomes[index] as ToolCallOutcome
    const { text, images, isError, reply, error } = outcome
    const content = turn.pictures.add(text, images)
    const stored = toStoredCall(made, call)
    const { id: callId, name } = stored
    round.toolCalls.push(stored)
    round.results.push({ role: 'tool', callId, name, content, ...(isError && { isError }) })
    if (reply) recordReply(hooks.ctx, reply, kernel.app)
    if (hidden) continue
    transcribe(hooks.ctx, call.name, reply ?? { error })
    round.calls.push(toTurnCall(made.id, call.name, outcome))
  }
  turn.calls.push(...round.calls)
  return round
}

/** Runs one call, and shows its progress and its end unless it is hidden. */
async function settle(
  { kernel, hooks, parts, context, signal, options }: TurnState,
  { made: { id }, call, hidden }: Pending,
  multiple: boolean,
): Promise<ToolCallOutcome> {
  const { name } = call
  let running = true
  const outcome = await settleCall(kernel, call, {
    approve: context.approve,
    signal,
    inline: !options.tools,
    ctx: ctxOfCall(hooks.ctx),
    onProgress: (progress) => {
      if (running && !hidden) parts.push({ type: 'progress', id, name, ...progress })
    },
  })
  running = false
  if (hidden) return outcome
  let html = ''
  if (outcome.reply && kernel.events.listens(Event.TOOL_OUTPUT_RENDER)) {
    const data = { tool: name, content: plain(outcome.reply.result), html, multiple }
    html = (await hooks.send(Event.TOOL_OUTPUT_RENDER, data)).html ?? html
  }
  parts.push({ type: 'tool-result', ...toTurnCall(id, name, outcome), ...(html && { html }) })
  return outcome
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
