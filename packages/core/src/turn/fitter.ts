import { AddonError, isAddonError, messageOf } from '../errors.js'
import type { Message, ModelRequest, Usage } from '../model.js'
import type { Question } from './ask.js'
import { cutLatest, cutOld } from './cutting.js'
import { applyCuts, type Cuts, digestOf, findFit, isUsers, keepFit, UNCUT } from './fit.js'
import { readOverflow } from './overflow.js'
import { addUsage, askForText, parseModel } from './provider.js'
import { summarise } from './summary.js'
import { tokensIn, tokensOf } from './tokens.js'
import type { TurnState } from './turn-state.js'
import { ContextWindow, SHORT } from './window.js'

const UNLIMITED = Number.POSITIVE_INFINITY
/** A failure that waiting cures: a rate limit, a fault of the server, or a broken stream. */
const PASSING = /refused the request: (408|429|5\d\d)\b|was cut short/

/** Fits one question to its model's window, over as many attempts as that takes. */
export class Fitter {
  readonly #turn: TurnState
  readonly #question: Question
  /** The estimated tokens of the system prompt and the commands. */
  readonly #fixed: number
  #cuts: Cuts | undefined
  /** The cuts to keep if the model answers. A failure must not cost the conversation its start. */
  readonly #made: Cuts[] = []
  /** The estimated tokens of the messages of the latest attempt. */
  #sent = 0
  /** Whether a summary failed for now. The cuts then serve this question alone, and the next tries again. */
  #isMakeshift = false
  #refusal: { error: unknown; window: ContextWindow; sent: number } | undefined

  constructor(turn: TurnState, question: Question) {
    this.#turn = turn
    this.#question = question
    const tools = turn.options.nativeTools ? question.tools : []
    const listed = tools.map(({ name, description, parameters }) => [name, description, parameters])
    this.#fixed = tokensOf(question.system + JSON.stringify(listed))
  }

  /** The question as it can be sent. The conversation itself is never changed. */
  async fit(model: string | undefined): Promise<Question> {
    const { kernel } = this.#turn
    const { messages } = this.#question
    // A listener may have sent the request to another model.
    const window = this.#refusal?.window ?? ContextWindow.of(kernel, parseModel(model))
    const earlier = findFit(kernel, messages)
    let cuts = this.#cuts ?? earlier ?? UNCUT
    // Messages count double, so that even a window of 2,048 is known before they fill it.
    const isLong = (this.#fixed + 2 * this.#sizeOf(cuts)) * window.scale > SHORT
    await window.look(isLong, earlier, this.#turn.signal)
    const isRoomier = earlier && window.stated > earlier.window && window.stated < UNLIMITED
    if (isRoomier && tokensIn(messages) <= this.#room(window)) cuts = UNCUT
    if (this.#sizeOf(cuts) > this.#room(window)) cuts = await this.#cut(cuts, window)
    this.#cuts = cuts
    this.#sent = this.#sizeOf(cuts)
    const isNoSmaller = this.#sent >= (this.#refusal?.sent ?? UNLIMITED)
    if (isNoSmaller || window.rulesOut(this.#fixed + this.#sent)) throw this.#tooLong(window)
    return { ...this.#question, messages: applyCuts(messages, cuts) }
  }

  /** Whether a request was refused for its length. The next attempt is then smaller. */
  recover(error: unknown, request: ModelRequest): boolean {
    const overflow = readOverflow(error)
    if (!overflow) return false
    const window = ContextWindow.of(this.#turn.kernel, request.model)
    window.learn(overflow, this.#estimateOf(request), this.#fixed)
    this.#refusal = { error, window, sent: this.#sent }
    return true
  }

  /** Learns from a request that was answered. */
  settle(request: ModelRequest, usage: Usage | undefined): void {
    const window = ContextWindow.of(this.#turn.kernel, request.model)
    const estimate = this.#estimateOf(request)
    const counted = usage?.inputTokens ?? 0
    if (estimate !== undefined) this.#check(window, request, estimate, counted)
    if (this.#isMakeshift) return
    const { name: model, tokens, scale } = window
    for (const cuts of [...this.#made, this.#cuts ?? UNCUT]) {
      if (cuts.end === 0 || tokens === UNLIMITED) continue
      const digest = digestOf(this.#question.messages.slice(0, cuts.end))
      keepFit(this.#turn.kernel, { ...cuts, digest, model, window: tokens, scale })
    }
  }

  /** Some servers drop what does not fit, and only their count of tokens shows it. */
  #check(window: ContextWindow, request: ModelRequest, estimate: number, counted: number): void {
    const characters = request.messages.reduce((sum, { content }) => sum + content.length, 0)
    // No tokenizer is that frugal.
    const isTooFew = counted > 1000 && counted < Math.min(estimate / 2, characters / 8)
    if (!isTooFew) window.measure(estimate, counted)
    if (isTooFew && window.stated === UNLIMITED) {
      this.#turn.notify(
        `${window.name} read only ${counted} tokens, so its server may have dropped the start of this conversation. If so, state its window in the app's setting "context_window".`,
      )
    } else if (counted <= window.stated && counted > window.stated * 0.95) {
      this.#turn.notify(`The window of ${window.name} was full, so it may have missed something.`)
    }
  }

  async #cut(before: Cuts, window: ContextWindow): Promise<Cuts> {
    const { messages } = this.#question
    const input = messages.filter(isUsers).slice(-1)
    if (window.rulesOut(this.#fixed + tokensIn(input))) throw this.#tooLong(window)
    const { cuts: shortened, start, tokens } = cutOld(messages, this.#room(window), before)
    const old =
      start > before.start ? await this.#summarise(shortened, start, window, tokens) : shortened
    // Summarising may have shown that the window is smaller.
    const cuts = cutLatest(messages, this.#room(window), old)
    if (cuts !== old || (old !== before && start === before.start)) {
      this.#turn.notify(`Some results were shortened, to fit what ${window.name} can read.`)
    }
    // Kept apart, because an agent's latest steps may never join the conversation.
    this.#made.push(old)
    return cuts
  }

  async #summarise(
    cuts: Cuts,
    start: number,
    window: ContextWindow,
    tokens: number,
  ): Promise<Cuts> {
    const turn = this.#turn
    const { kernel, signal, usage } = turn
    turn.notify(
      `This conversation is longer than ${window.name} can read, so it gets a summary of the earlier messages.`,
    )
    const ask = async (messages: Message[]): Promise<string> => {
      const request = { model: window.model, messages, tools: [] }
      const spent = { inputTokens: 0, outputTokens: 0 }
      const text = await askForText(kernel, request, signal, spent)
      addUsage(usage, spent)
      this.#check(window, request, tokensIn(messages), spent.inputTokens)
      return text
    }
    const old = this.#question.messages.slice(cuts.start, start)
    let { summary } = cuts
    try {
      for await (const longer of summarise(summary, old, window, tokens, ask)) summary = longer
    } catch (error) {
      signal.throwIfAborted()
      kernel.reporter.log('warn', `A conversation was not summarised: ${messageOf(error)}`)
      this.#isMakeshift ||=
        isAddonError(error, 'E_MODEL_UNREACHABLE') || PASSING.test(messageOf(error))
      turn.notify('The summary failed, so the model no longer sees some of the earlier messages.')
    }
    const [brief, end] = [Math.max(cuts.brief, start), Math.max(cuts.end, start)]
    return { ...cuts, start, summary, brief, end }
  }

  #room(window: ContextWindow): number {
    return Math.min(window.roomBeside(this.#fixed), (this.#refusal?.sent ?? UNLIMITED) * 0.75)
  }

  #sizeOf(cuts: Cuts): number {
    return tokensIn(applyCuts(this.#question.messages, cuts))
  }

  /** Undefined for a request with images, whose tokens differ too much between models to learn from. */
  #estimateOf({ messages }: ModelRequest): number | undefined {
    const hasImages = messages.some((message) => message.role === 'user' && message.images?.length)
    return hasImages ? undefined : this.#fixed + this.#sent
  }

  #tooLong(window: ContextWindow): AddonError {
    const size = window.stated < UNLIMITED ? ` (${window.stated} tokens)` : ''
    const said = this.#refusal ? `: ${messageOf(this.#refusal.error)}` : ''
    const isInput = tokensIn(this.#question.messages.filter(isUsers).slice(-1)) > this.#fixed
    const [what, fix] = isInput
      ? ['The message is', 'Send less at once']
      : ['The system prompt and the commands are', 'Shorten the prompt, enable fewer add-ons']
    window.forget()
    const message = `${what} too long for the context window of ${window.name}${size}${said}`
    return new AddonError('E_CONTEXT_FULL', message, {
      hint: `${fix}, or use a model with a larger window. The conversation can go on.`,
    })
  }
}
