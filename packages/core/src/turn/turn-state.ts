import { setMaxListeners } from 'node:events'
import { type CallContext, createContext, openContext } from '../context.js'
import { createCtx, Mode } from '../ctx.js'
import { approverOf, oneAtATime } from '../kernel/approval.js'
import type { Kernel } from '../kernel/kernel.js'
import type { Message, Usage } from '../model.js'
import { Hooks } from './hooks.js'
import { Parts } from './parts.js'
import { Pictures } from './pictures.js'
import type { TurnCall, TurnOptions } from './types.js'

/** What all the requests and calls of one turn share, however many inner turns an agent takes. */
export class TurnState {
  readonly kernel: Kernel
  readonly hooks: Hooks
  /** With the app's settings filled in. */
  readonly options: TurnOptions & Required<Pick<TurnOptions, 'tools' | 'nativeTools' | 'maxSteps'>>
  /** What it hands down to its listeners and calls, and to the turns that begin inside those. */
  readonly context: CallContext
  /** Stops its requests and calls: when it is cancelled, and when its agent has ended. */
  readonly controller = new AbortController()
  readonly signal: AbortSignal = this.controller.signal
  readonly parts = new Parts()
  readonly pictures: Pictures
  /** The messages that follow the input. */
  readonly added: Message[] = []
  readonly calls: TurnCall[] = []
  readonly callIds = new Set<string>()
  readonly usage: Usage = { inputTokens: 0, outputTokens: 0 }
  isCancelled = false
  readonly #notices = new Set<string>()
  #steps = 0

  constructor(kernel: Kernel, options: TurnOptions) {
    const { app } = kernel
    const { conversation, agent, mode = agent ? Mode.AGENT : app.mode, tools = app.tools } = options
    const { nativeTools = app.native_tools, maxSteps = app.max_steps, internal = false } = options
    const model = options.model || app.model
    this.kernel = kernel
    this.hooks = new Hooks(kernel, createCtx({ conversation, mode, model, internal }))
    this.options = { ...options, tools, nativeTools, maxSteps }
    this.context = contextOf(this)
    this.pictures = new Pictures(this)
    // Each parallel call listens to it.
    setMaxListeners(0, this.signal)
  }

  get stepsLeft(): number {
    return Math.max(0, this.options.maxSteps - this.#steps)
  }

  /** Counts a request before it is made, so that parallel turns cannot both take the last. */
  takeStep(): boolean {
    // The first request is made whatever the limit.
    if (this.#steps > 0 && !(this.stepsLeft > 0)) return false
    this.#steps++
    return true
  }

  /** Tells the user something, once in a turn. */
  notify(text: string): void {
    if (!this.#notices.has(text)) this.parts.push({ type: 'notice', text })
    this.#notices.add(text)
  }

  readonly cancel = (): void => {
    this.isCancelled = true
    this.controller.abort()
    this.parts.unpace()
  }
}

function contextOf({
  kernel: { tenant },
  hooks: { ctx },
  options,
  signal,
}: TurnState): CallContext {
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
