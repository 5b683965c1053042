import { isAddonError } from '../errors.js'
import type { Message, ModelRequest, ToolDefinition, Usage } from '../model.js'
import { Answer } from './answer.js'
import { Fitter } from './fitter.js'
import type { Hooks } from './hooks.js'
import type { Parts } from './parts.js'
import { Pictures } from './pictures.js'
import { addUsage, askModel } from './provider.js'
import { buildRequest } from './request.js'
import { Rounds } from './round.js'
import type { TurnCall, TurnOptions } from './types.js'

/** A turn's options, with the app's settings filled in. */
export type ResolvedOptions = TurnOptions &
  Required<Pick<TurnOptions, 'tools' | 'nativeTools' | 'maxSteps'>>

/** What one model request is made from. */
export interface Question {
  system: string
  tools: ToolDefinition[]
  messages: Message[]
  /** Shows the model's text as reasoning. */
  quiet?: boolean
}

const NO_SUCH_MODEL = ['E_MODEL_MISSING', 'E_MODEL_UNKNOWN', 'E_PROVIDER_UNKNOWN'] as const

/** What all the requests and calls of one turn share, however many inner turns an agent takes. */
export class TurnState {
  readonly hooks: Hooks
  readonly options: ResolvedOptions
  readonly parts: Parts
  readonly signal: AbortSignal
  readonly rounds: Rounds
  readonly calls: TurnCall[] = []
  readonly usage: Usage = { inputTokens: 0, outputTokens: 0 }
  readonly pictures: Pictures
  readonly #notices = new Set<string>()
  #steps = 0

  constructor(hooks: Hooks, options: ResolvedOptions, parts: Parts, signal: AbortSignal) {
    this.hooks = hooks
    this.options = options
    this.parts = parts
    this.signal = signal
    this.pictures = new Pictures(hooks.kernel, this, options.images)
    this.rounds = new Rounds(hooks, parts, this.pictures, {
      approve: options.approve,
      signal,
      inline: !options.tools,
    })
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

  /** Makes one request. `onAnswer` gets the answer before it is read, so that a part can be kept. */
  async ask(
    hooks: Hooks,
    question: Question,
    onAnswer?: (answer: Answer) => void,
  ): Promise<{ request: ModelRequest; answer: Answer }> {
    const { nativeTools } = this.options
    const textTools = !nativeTools && question.tools.length > 0
    const fitter = new Fitter(this, question)
    for (;;) {
      const answer = new Answer(question.quiet)
      let request: ModelRequest | undefined
      try {
        await this.pictures.describe(question.messages, hooks.ctx.model)
        const fitted = await fitter.fit(hooks.ctx.model)
        request = await this.pictures.attach(await buildRequest(hooks, fitted, nativeTools))
        onAnswer?.(answer)
        await answer.read(askModel(hooks.kernel, request, this.signal), this.parts, textTools)
        addUsage(this.usage, answer.usage)
        fitter.settle(request, answer.usage)
        return { request, answer }
      } catch (error) {
        // Asking again would repeat what the user has already been shown.
        if (answer.begun || this.signal.aborted) throw error
        if (request && (await this.pictures.recover(error, request))) continue
        if (request && fitter.recover(error, request)) continue
        if (!this.#useTurnModel(error, hooks)) throw error
      }
    }
  }

  /** An agent may name a model that is not there. */
  #useTurnModel(error: unknown, hooks: Hooks): boolean {
    const { model } = this.hooks.ctx
    const isGone = NO_SUCH_MODEL.some((code) => isAddonError(error, code))
    if (!isGone || hooks.ctx.model === model) return false
    const message = `There is no model ${hooks.ctx.model}, so the agent uses ${model}`
    hooks.kernel.reporter.log('warn', message)
    hooks.ctx.model = model
    return true
  }
}
