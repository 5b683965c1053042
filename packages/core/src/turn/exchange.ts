import { createCtx } from '../ctx.js'
import { Event } from '../events/event.js'
import type { Kernel } from '../kernel/kernel.js'
import type { Message, Usage } from '../model.js'
import { Answer } from './answer.js'
import { oneAtATime } from './approval.js'
import { Hooks } from './hooks.js'
import { acceptInput, openCtx } from './opening.js'
import type { Parts } from './parts.js'
import { buildPrompt } from './prompt.js'
import { askModel } from './provider.js'
import { buildRequest } from './request.js'
import { Rounds } from './round.js'
import type { FinishReason, TurnCall, TurnOptions, TurnResult } from './types.js'

type Said = Extract<Message, { role: 'assistant' }>
type Settled = TurnOptions & Required<Pick<TurnOptions, 'tools' | 'nativeTools' | 'maxSteps'>>

/** The course of one turn: input, then requests and calls by turns, then the ending. */
export class Exchange {
  readonly #hooks: Hooks
  readonly #options: Settled
  readonly #parts: Parts
  readonly #signal: AbortSignal
  readonly #rounds: Rounds
  readonly #added: Message[] = []
  readonly #calls: TurnCall[] = []
  readonly #usage: Usage = { inputTokens: 0, outputTokens: 0 }
  /** The model's latest message. */
  #said: Said | undefined

  constructor(kernel: Kernel, options: TurnOptions, parts: Parts, signal: AbortSignal) {
    const { app } = kernel
    const { conversation, approve, mode = app.mode, tools = app.tools } = options
    const { nativeTools = app.native_tools, maxSteps = app.max_steps } = options
    const model = options.model || app.model
    this.#hooks = new Hooks(kernel, createCtx({ conversation, mode, model }))
    this.#options = { ...options, tools, nativeTools, maxSteps }
    this.#parts = parts
    this.#signal = signal
    this.#rounds = new Rounds(this.#hooks, parts, {
      approve: approve && oneAtATime(approve, signal),
      signal,
      inline: !tools,
    })
  }

  async run(input: string): Promise<TurnResult> {
    if (this.#signal.aborted) return this.#finish('cancelled')
    if (!(await acceptInput(this.#hooks, input))) return this.#finish('refused')
    let reason: FinishReason = 'cancelled'
    try {
      reason = await this.#converse()
    } catch (error) {
      if (!this.#signal.aborted) throw error
    } finally {
      await this.#close().finally(() => this.#options.onMessages?.([...this.#added]))
    }
    return this.#finish(reason)
  }

  async #converse(): Promise<FinishReason> {
    try {
      await openCtx(this.#hooks)
    } finally {
      this.#noteInput()
    }
    const { history = [], maxSteps } = this.#options
    const earlier = typeof history === 'function' ? await history() : history
    for (let step = 1; ; step++) {
      const answer = await this.#step(earlier, step > 1)
      if (answer.calls.length === 0) return answer.reason
      this.#signal.throwIfAborted()
      if (!(step < maxSteps)) return 'max-steps'
      await this.#parts.caughtUp()
    }
  }

  /** One request, and the calls that it is answered with. */
  async #step(earlier: readonly Message[], reply: boolean): Promise<Answer> {
    const { kernel, ctx } = this.#hooks
    const { nativeTools } = this.#options
    this.#signal.throwIfAborted()
    const offer = await buildPrompt(this.#hooks, { ...this.#options, reply })
    this.#noteInput()
    const messages = [...earlier, ...this.#added]
    const request = await buildRequest(this.#hooks, offer, messages, nativeTools)
    const answer = new Answer()
    try {
      const textTools = !nativeTools && offer.commands.length > 0
      await answer.read(askModel(kernel, request, this.#signal), this.#parts, textTools)
    } finally {
      ctx.output = answer.text
      this.#said = { role: 'assistant', content: answer.text, ...named(ctx.outputName) }
      this.#added.push(this.#said)
    }
    this.#usage.inputTokens += answer.usage?.inputTokens ?? 0
    this.#usage.outputTokens += answer.usage?.outputTokens ?? 0
    if (answer.calls.length === 0) return answer

    const sent = new Set(request.tools.map(({ name }) => name))
    const offered = offer.commands.filter(({ info }) => !nativeTools || sent.has(info.name))
    const { toolCalls, results, calls } = await this.#rounds.run(answer.calls, offered)
    this.#said.toolCalls = toolCalls
    this.#added.push(...results)
    this.#calls.push(...calls)
    return answer
  }

  /** The turn's first message follows the ctx, which any listener may change. */
  #noteInput(): void {
    const { input, inputName } = this.#hooks.ctx
    this.#added[0] = { role: 'user', content: input, ...named(inputName) }
  }

  async #close(): Promise<void> {
    const said = this.#said
    if (this.#signal.aborted) await this.#hooks.send(Event.FORCE_STOP, {})
    if (said) await this.#hooks.send(Event.CTX_AFTER, {})
    await this.#hooks.send(Event.CTX_END, {})
    if (!said) return
    said.content = this.#hooks.ctx.output
    // Some model APIs refuse a conversation that holds an empty message.
    if (!said.content && !said.toolCalls) this.#added.pop()
  }

  #finish(reason: FinishReason): TurnResult {
    const { ctx } = this.#hooks
    const outcome = { reason, text: ctx.output, usage: this.#usage }
    this.#parts.push({ type: 'finish', ...outcome })
    return { ...outcome, calls: this.#calls, messages: this.#added, ctx }
  }
}

function named(name: string): { name?: string } {
  return name ? { name } : {}
}
