import type { Ctx } from '../ctx.js'
import type { Message } from '../model.js'
import type { InnerTurnOptions } from './agent-types.js'
import type { Answer } from './answer.js'
import type { Hooks } from './hooks.js'
import { buildPrompt } from './prompt.js'
import type { TurnState } from './turn-state.js'
import type { FinishReason, TurnCall } from './types.js'

/** A message of the model's. */
export type Said = Extract<Message, { role: 'assistant' }>

/** The one tool loop: requests and calls by turns, until the model answers. */
export class Loop {
  /** The messages that follow the input. */
  readonly added: Message[] = []
  readonly calls: TurnCall[] = []
  readonly #turn: TurnState
  readonly #hooks: Hooks
  readonly #options: InnerTurnOptions

  constructor(turn: TurnState, hooks: Hooks, options: InnerTurnOptions) {
    this.#turn = turn
    this.#hooks = hooks
    this.#options = options
  }

  async run(): Promise<FinishReason> {
    const turn = this.#turn
    const { maxSteps = Number.POSITIVE_INFINITY } = this.#options
    for (let step = 1; turn.takeStep(); step++) {
      if (step > 1) await turn.parts.caughtUp()
      const answer = await this.#step(step > 1)
      if (answer.calls.length === 0) return answer.reason
      turn.signal.throwIfAborted()
      if (!(step < maxSteps)) break
    }
    return 'max-steps'
  }

  /** One request, and the calls that it is answered with. */
  async #step(reply: boolean): Promise<Answer> {
    const turn = this.#turn
    const { ctx } = this.#hooks
    const { system, only, history = [], quiet } = this.#options
    turn.signal.throwIfAborted()
    const offer = await buildPrompt(this.#hooks, { ...turn.options, system, only, reply })
    const tools = offer.commands
    const messages = [...history, inputOf(ctx), ...this.added]
    const said = assistantMessage(ctx, '')
    let begun: Answer | undefined
    const { request, answer } = await turn
      .ask(this.#hooks, { system: offer.system, tools, messages, quiet }, (answer) => {
        begun = answer
      })
      .finally(() => {
        if (!begun) return
        ctx.output = said.content = begun.text
        if (begun.extra !== undefined) said.extra = begun.extra
        this.added.push(said)
      })
    if (answer.calls.length === 0) return answer

    const sent = new Set(request.tools.map(({ name }) => name))
    const { nativeTools } = turn.options
    const offered = tools.filter(({ name }) => !nativeTools || sent.has(name))
    const { toolCalls, results, calls } = await turn.rounds.run(answer.calls, offered)
    said.toolCalls = toolCalls
    this.added.push(...results)
    this.calls.push(...calls)
    turn.calls.push(...calls)
    return answer
  }
}

/** A turn's first message. It follows the ctx, which any listener may change. */
export function inputOf({ input, inputName }: Ctx): Message {
  return { role: 'user', content: input, ...named(inputName) }
}

export function assistantMessage({ outputName }: Ctx, content: string): Said {
  return { role: 'assistant', content, ...named(outputName) }
}

/** Some model APIs refuse a conversation that holds an empty message. */
export function withoutEmpty(messages: readonly Message[]): Message[] {
  return messages.filter((item) => item.role !== 'assistant' || item.content || item.toolCalls)
}

function named(name: string): { name?: string } {
  return name ? { name } : {}
}
