import { setMaxListeners } from 'node:events'
import { type CallContext, createContext, inContext, openContext } from '../context.js'
import { createCtx, Mode } from '../ctx.js'
import { Event } from '../events/event.js'
import { approverOf, oneAtATime } from '../kernel/approval.js'
import type { Kernel } from '../kernel/kernel.js'
import type { Message } from '../model.js'
import { AgentRun } from './agent-run.js'
import { type Attached, readAttachments } from './attachments.js'
import { Hooks } from './hooks.js'
import {
  acceptInput,
  beginCtx,
  beginInput,
  findShortcut,
  isNewCommand,
  type Shortcut,
} from './input.js'
import { inputOf, Loop, withoutEmpty } from './loop.js'
import { quoteMaterial } from './material.js'
import type { Parts } from './parts.js'
import { TurnState } from './turn-state.js'
import type { FinishReason, TurnOptions, TurnResult } from './types.js'

/** One turn from end to end: the input, then the model's loop or an agent, then the ending. */
export class TurnRun {
  readonly #turn: TurnState
  readonly #context: CallContext
  readonly #signal: AbortSignal
  readonly #internal: boolean
  readonly #agent: AgentRun | undefined
  /** What answers the input, once it has begun to. */
  #responder: { added: Message[] } | undefined
  #attached: Attached[] = []
  #messages: Message[] = []

  constructor(kernel: Kernel, options: TurnOptions, parts: Parts, signal: AbortSignal) {
    const { app } = kernel
    const { conversation, agent, mode = agent ? Mode.AGENT : app.mode, tools = app.tools } = options
    const { nativeTools = app.native_tools, maxSteps = app.max_steps } = options
    const model = options.model || app.model
    const internal = options.internal ?? false
    const hooks = new Hooks(kernel, createCtx({ conversation, mode, model, internal }))
    // An agent may end with calls in flight, which must end with it.
    const ending = new AbortController()
    const callsSignal = agent ? either(signal, ending.signal) : signal
    this.#context = contextOfTurn(hooks, options, callsSignal)
    const settled = { ...options, approve: this.#context.approve, tools, nativeTools, maxSteps }
    this.#turn = new TurnState(hooks, settled, parts, callsSignal)
    this.#agent = agent && new AgentRun(this.#turn, agent, ending)
    this.#signal = signal
    this.#internal = internal
  }

  run(input: string): Promise<TurnResult> {
    return inContext(this.#context, () => this.#run(input))
  }

  async #run(input: string): Promise<TurnResult> {
    const { hooks, options } = this.#turn
    if (this.#signal.aborted) return this.#finish('cancelled')
    hooks.ctx.input = input
    const early = await this.#receive()
    if (early) return this.#finish(early)
    let reason: FinishReason = 'cancelled'
    try {
      reason = await this.#converse()
    } catch (error) {
      if (!this.#signal.aborted) throw error
    } finally {
      await this.#close().finally(() => options.onMessages?.([...this.#messages]))
    }
    return this.#finish(reason)
  }

  /** Takes the input. Gives a reason if the turn ends here, where nothing is stored. */
  async #receive(): Promise<FinishReason | undefined> {
    const { hooks, options, parts } = this.#turn
    // What a listener makes of it must not choose a chat command that the sender could not.
    const written = hooks.ctx.input
    if (!this.#internal && !(await beginInput(hooks))) return 'refused'
    try {
      const shortcut = this.#internal ? undefined : await this.#shortcut(written)
      if (shortcut && 'reply' in shortcut) {
        hooks.ctx.output = shortcut.reply
        if (shortcut.reply) parts.push({ type: 'text', text: shortcut.reply })
        return 'stop'
      }
      if (shortcut) hooks.ctx.input = shortcut.prompt
      const { attachments = [], readDocument } = options
      this.#attached = await readAttachments(attachments, readDocument, this.#signal)
    } catch (error) {
      if (this.#signal.aborted) return 'cancelled'
      throw error
    }
    return this.#internal || (await acceptInput(hooks, this.#attached)) ? undefined : 'refused'
  }

  async #shortcut(input: string): Promise<Shortcut | undefined> {
    const { hooks, options } = this.#turn
    if (!options.onNew || !isNewCommand(input)) return findShortcut(hooks, input, this.#signal)
    await options.onNew()
    return { reply: 'This is a new conversation.' }
  }

  /** Attachments join the input last, so that a listener which rewords it cannot lose them. */
  async #addAttachments(): Promise<void> {
    const { hooks, pictures } = this.#turn
    const documents = this.#attached.flatMap(({ name, text }) =>
      text === undefined ? [] : [{ source: name, text }],
    )
    if (documents.length > 0) hooks.ctx.input = quoteMaterial(hooks.ctx.input, documents)
    const images = this.#attached.filter(({ text }) => text === undefined)
    if (images.length > 0) hooks.ctx.input = await pictures.keep(hooks.ctx.input, images)
  }

  async #converse(): Promise<FinishReason> {
    const { hooks, options } = this.#turn
    if (!this.#internal) await beginCtx(hooks, this.#signal)
    await this.#addAttachments()
    const { history: given = [], system, only } = options
    const history = typeof given === 'function' ? await given() : given
    if (this.#agent) {
      this.#responder = this.#agent
      return this.#agent.run(history)
    }
    const loop = new Loop(this.#turn, hooks, { system, only, history })
    this.#responder = loop
    return loop.run()
  }

  async #close(): Promise<void> {
    const { hooks } = this.#turn
    const added = this.#responder?.added ?? []
    const said = added.findLast(({ role }) => role === 'assistant')
    const input = inputOf(hooks.ctx)
    this.#messages = [input, ...withoutEmpty(added)]
    if (this.#internal) return
    if (this.#signal.aborted) await hooks.send(Event.FORCE_STOP, {})
    if (said) await hooks.send(Event.CTX_AFTER, {})
    await hooks.send(Event.CTX_END, {})
    if (said) said.content = hooks.ctx.output
    this.#messages = [input, ...withoutEmpty(added)]
  }

  #finish(reason: FinishReason): TurnResult {
    const { hooks, parts, usage, calls } = this.#turn
    const outcome = { reason, text: hooks.ctx.output, usage }
    parts.push({ type: 'finish', ...outcome })
    return { ...outcome, calls, messages: this.#messages, ctx: hooks.ctx }
  }
}

/** What a turn hands down to its listeners and calls, and to the turns that begin inside those. */
function contextOfTurn(
  { kernel: { tenant }, ctx }: Hooks,
  options: TurnOptions,
  signal: AbortSignal,
): CallContext {
  const open = openContext(tenant)
  // A user's turn is nobody's part, even if the app starts it from the callback of another.
  const parent = ctx.internal || open?.needsApproval ? open : undefined
  const ask = approverOf(options, parent ?? tenant)
  // The turns inside share its queue of questions, and may outlive it.
  const approve = oneAtATime((request) => !context.ended && ask(request), signal)
  const turn = {
    signal,
    depth: (parent?.turn?.ended === false ? parent.turn.depth : 0) + Number(ctx.internal),
    get model() {
      return ctx.model
    },
    get ended() {
      return context.ended
    },
  }
  const context: CallContext = createContext(tenant, parent, { signal, approve, turn })
  return context
}

function either(...signals: AbortSignal[]): AbortSignal {
  const signal = AbortSignal.any(signals)
  // Each parallel call listens to it.
  setMaxListeners(0, signal)
  return signal
}
