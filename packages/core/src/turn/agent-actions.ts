import type { CommandInfo } from '../command.js'
import { createCtx } from '../ctx.js'
import type { Message } from '../model.js'
import type { AgentActions } from './agent-types.js'
import { Hooks } from './hooks.js'
import { inputOf, Loop, withoutEmpty } from './loop.js'
import { allowedBy } from './offer.js'
import { buildPrompt } from './prompt.js'
import { describeTextTools } from './text-tools.js'
import type { TurnState } from './turn-state.js'
import type { FinishReason } from './types.js'

type Args<Name extends keyof AgentActions> = Parameters<AgentActions[Name]>[0]
type Result<Name extends keyof AgentActions> = ReturnType<AgentActions[Name]>

/** What an agent can do within its turn. None of it can go beyond what that turn allows. */
export class Actions implements AgentActions {
  /** What the user last saw the model say. */
  shown: { text: string; reason: FinishReason } | undefined
  /** Whether the agent has needed a step that the turn did not have. */
  spent = false
  readonly #turn: TurnState
  readonly #added: Message[]
  readonly #stop: () => void
  #offered: CommandInfo[] = []

  /** `added` gets the messages to store. `stop` ends the run, by aborting the turn's signal. */
  constructor(turn: TurnState, added: Message[], stop: () => void) {
    this.#turn = turn
    this.#added = added
    this.#stop = stop
  }

  async turn({ input, model, only, ...options }: Args<'turn'>): Result<'turn'> {
    const turn = this.#turn
    if (turn.stepsLeft === 0) this.#halt()
    const hooks = this.#hooksFor(model, input)
    const loop = new Loop(turn, hooks, { ...options, only: this.#narrow(only) })
    const reason = await loop.run().finally(() => {
      if (!options.quiet) this.#added.push(...loop.added)
    })
    const { output: text } = hooks.ctx
    const { stepsLeft } = turn
    if (reason === 'max-steps' && stepsLeft === 0) this.spent = true
    if (!options.quiet) this.shown = { text, reason }
    // Keeps it apart from the next turn's.
    else if (text) turn.parts.push({ type: 'reasoning', text: '\n\n' })
    const messages = [inputOf(hooks.ctx), ...withoutEmpty(loop.added)]
    return { text, reason, calls: loop.calls, messages, stepsLeft }
  }

  async prepare({ system }: Args<'prepare'>): Result<'prepare'> {
    const options = { ...this.#turn.options, system, nativeTools: true, reply: false }
    const offer = await buildPrompt(this.#hooksFor(), options)
    this.#offered = offer.commands
    return offer
  }

  async ask({ model, messages, tools }: Args<'ask'>): Result<'ask'> {
    const turn = this.#turn
    if (!turn.takeStep()) this.#halt()
    const first = messages[0]?.role === 'system' ? messages[0] : undefined
    const textTools = !turn.options.nativeTools && tools.length > 0
    const system = [first?.content, textTools && describeTextTools(tools)].filter(Boolean)
    const question = { system: system.join('\n\n'), tools, messages: messages.slice(first ? 1 : 0) }
    const { answer } = await turn.ask(this.#hooksFor(model), question)
    const { text, reason, usage } = answer
    this.shown = { text, reason }
    return { text, reason, usage, calls: answer.calls.map(({ fault: _fault, ...call }) => call) }
  }

  async call(made: Args<'call'>): Result<'call'> {
    const call = { id: '', name: made.name, arguments: made.arguments }
    const { results, calls } = await this.#turn.rounds.run([call], this.#offered)
    this.#turn.calls.push(...calls)
    const result = results[0] as Extract<Message, { role: 'tool' }>
    return { text: result.content, isError: result.isError ?? false }
  }

  #halt(): void {
    this.spent = true
    this.#stop()
    this.#turn.signal.throwIfAborted()
  }

  /** An inner turn has a ctx of its own, so that several can run at once. */
  #hooksFor(model?: string, input?: string): Hooks {
    const { kernel, ctx } = this.#turn.hooks
    const { conversation, mode, inputName, outputName, extra } = ctx
    const shared = { conversation, mode, inputName, outputName, extra: { ...extra } }
    const own = { model: model || ctx.model, input: input ?? ctx.input, internal: true }
    return new Hooks(kernel, createCtx({ ...shared, ...own }))
  }

  #narrow(only: readonly string[] | undefined): readonly string[] | undefined {
    const { hooks, options } = this.#turn
    if (!only || !options.only) return only ?? options.only
    const commands = hooks.kernel.commands.list().filter(allowedBy(options.only))
    return commands.filter(allowedBy(only)).map(({ info }) => info.name)
  }
}
