import { setMaxListeners } from 'node:events'
import { createCtx, Mode } from '../ctx.js'
import { Event } from '../events/event.js'
import type { Kernel } from '../kernel/kernel.js'
import type { Message } from '../model.js'
import { AgentRun } from './agent-run.js'
import { Course } from './course.js'
import { Hooks } from './hooks.js'
import { inputOf, Loop, withoutEmpty } from './loop.js'
import { acceptInput, openCtx } from './opening.js'
import type { Parts } from './parts.js'
import type { FinishReason, TurnOptions, TurnResult } from './types.js'

/** One turn from end to end: the input, then the model's loop or an agent, then the ending. */
export class Exchange {
  readonly #course: Course
  readonly #signal: AbortSignal
  readonly #agent: AgentRun | undefined
  /** What answers the input, once it has begun to. */
  #speaker: { added: Message[] } | undefined
  #messages: Message[] = []

  constructor(kernel: Kernel, options: TurnOptions, parts: Parts, signal: AbortSignal) {
    const { app } = kernel
    const { conversation, agent, mode = agent ? Mode.AGENT : app.mode, tools = app.tools } = options
    const { nativeTools = app.native_tools, maxSteps = app.max_steps } = options
    const model = options.model || app.model
    const hooks = new Hooks(kernel, createCtx({ conversation, mode, model }))
    const settled = { ...options, tools, nativeTools, maxSteps }
    // An agent may end with calls in flight, which must end with it.
    const ending = new AbortController()
    this.#course = new Course(hooks, settled, parts, agent ? either(signal, ending.signal) : signal)
    this.#agent = agent && new AgentRun(this.#course, agent, ending)
    this.#signal = signal
  }

  async run(input: string): Promise<TurnResult> {
    const { hooks, options } = this.#course
    if (this.#signal.aborted) return this.#finish('cancelled')
    if (!(await acceptInput(hooks, input))) return this.#finish('refused')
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

  async #converse(): Promise<FinishReason> {
    const { hooks, options } = this.#course
    await openCtx(hooks)
    const { history: given = [], system, only } = options
    const history = typeof given === 'function' ? await given() : given
    if (this.#agent) {
      this.#speaker = this.#agent
      return this.#agent.run(history)
    }
    const loop = new Loop(this.#course, hooks, { system, only, history })
    this.#speaker = loop
    return loop.run()
  }

  async #close(): Promise<void> {
    const { hooks } = this.#course
    const added = this.#speaker?.added ?? []
    const said = added.findLast(({ role }) => role === 'assistant')
    const input = inputOf(hooks.ctx)
    this.#messages = [input, ...withoutEmpty(added)]
    if (this.#signal.aborted) await hooks.send(Event.FORCE_STOP, {})
    if (said) await hooks.send(Event.CTX_AFTER, {})
    await hooks.send(Event.CTX_END, {})
    if (said) said.content = hooks.ctx.output
    this.#messages = [input, ...withoutEmpty(added)]
  }

  #finish(reason: FinishReason): TurnResult {
    const { hooks, parts, usage, calls } = this.#course
    const outcome = { reason, text: hooks.ctx.output, usage }
    parts.push({ type: 'finish', ...outcome })
    return { ...outcome, calls, messages: this.#messages, ctx: hooks.ctx }
  }
}

function either(...signals: AbortSignal[]): AbortSignal {
  const signal = AbortSignal.any(signals)
  // Each parallel call listens to it.
  setMaxListeners(0, signal)
  return signal
}
