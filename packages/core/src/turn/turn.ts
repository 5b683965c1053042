import { currentContext, type EnclosingTurn, inContext } from '../context.js'
import { Event } from '../events/event.js'
import type { Kernel } from '../kernel/kernel.js'
import type { Message } from '../model.js'
import { AgentRun } from './agent-run.js'
import { addAttachments, beginCtx, receive } from './input.js'
import { inputOf, runLoop, withoutEmpty } from './loop.js'
import { TurnState } from './turn-state.js'
import type { FinishReason, Turn, TurnOptions, TurnResult } from './types.js'

/** The turn that led to the running code, if it is this tenant's and is still under way. */
export function enclosingTurn(tenant: { name: string }): EnclosingTurn | undefined {
  const context = currentContext()
  return context?.tenant.name === tenant.name && !context.turn?.ended ? context.turn : undefined
}

/** Takes one input through the add-ons and the model, running commands until the model answers. */
export function runTurn(kernel: Kernel, input: string, options: TurnOptions = {}): Turn {
  let turn: TurnState
  let outcome: Promise<TurnResult>
  const start = (): void => {
    if (turn) return
    turn = new TurnState(kernel, options)
    outcome = inContext(turn.context, () => run(turn, input)).finally(() => {
      options.signal?.removeEventListener('abort', turn.cancel)
      turn.parts.close()
    })
    // A failure is thrown where the turn is read, which may be long after it happens.
    outcome.catch(() => {})
  }
  return {
    async result() {
      start()
      turn.parts.unpace()
      return outcome
    },
    async *[Symbol.asyncIterator]() {
      start()
      try {
        yield* turn.parts.read()
      } finally {
        if (!turn.context.ended) turn.cancel()
        await outcome
      }
    },
  }
}

/** One turn from end to end: the input, then the model's loop or an agent, then the ending. */
async function run(turn: TurnState, input: string): Promise<TurnResult> {
  const { hooks, options, usage, calls } = turn
  const finish = (reason: FinishReason, messages: Message[] = []): TurnResult => {
    const ending = { reason, text: hooks.ctx.output, usage }
    turn.parts.push({ type: 'finish', ...ending })
    return { ...ending, calls, messages, ctx: hooks.ctx }
  }
  const agent = options.agent && new AgentRun(turn, options.agent)
  if (options.signal?.aborted) return finish('cancelled')
  options.signal?.addEventListener('abort', turn.cancel)
  const received = await receive(turn, input)
  if (typeof received === 'string') return finish(received)

  let reason: FinishReason = 'cancelled'
  let messages: Message[]
  try {
    if (!options.internal) await beginCtx(turn)
    await addAttachments(turn, received)
    const { history: given = [], system, only } = options
    const history = typeof given === 'function' ? await given() : given
    if (agent) reason = await agent.run(history)
    else ({ reason } = await runLoop(turn, hooks, { system, only, history }, turn.added))
  } catch (error) {
    if (!turn.isCancelled) throw error
  } finally {
    const asked = inputOf(hooks.ctx)
    try {
      if (!options.internal) await endCtx(turn)
    } finally {
      messages = [asked, ...withoutEmpty(turn.added)]
      await options.onMessages?.([...messages])
    }
  }
  return finish(reason, messages)
}

/** Sends the last events, whose listeners may reword the answer. */
async function endCtx({ hooks, added, isCancelled }: TurnState): Promise<void> {
  const said = added.findLast(({ role }) => role === 'assistant')
  if (isCancelled) await hooks.send(Event.FORCE_STOP, {})
  if (said) await hooks.send(Event.CTX_AFTER, {})
  await hooks.send(Event.CTX_END, {})
  if (said) said.content = hooks.ctx.output
}
