import type { CommandInfo } from '../command.js'
import { createCtx } from '../ctx.js'
import { AddonError } from '../errors.js'
import { Event } from '../events/event.js'
import { assertOneOf } from '../fields.js'
import type { Kernel } from '../kernel/kernel.js'
import { findProvider } from '../kernel/mount.js'
import { timedOut } from '../kernel/running-call.js'
import { TimeLimit } from '../kernel/time-limit.js'
import type { Mounted } from '../kernel/types.js'
import type { Message } from '../model.js'
import { once } from '../once.js'
import {
  AGENT_POINT,
  AGENT_SERVICE,
  type AgentActions,
  type AgentChoice,
  type AgentData,
  type AgentRequest,
} from './agent-types.js'
import { ask } from './ask.js'
import { Hooks } from './hooks.js'
import { assistantMessage, inputOf, runLoop, withoutEmpty } from './loop.js'
import { allowedBy, buildPrompt } from './prompt.js'
import { runRound } from './round.js'
import { describeTextTools } from './text-tools.js'
import type { TurnState } from './turn-state.js'
import type { FinishReason } from './types.js'

type Args<Name extends keyof AgentActions> = Parameters<AgentActions[Name]>[0]
type Result<Name extends keyof AgentActions> = ReturnType<AgentActions[Name]>

const ACTIONS = ['turn', 'prepare', 'ask', 'call']
const runsByKernel = new WeakMap<Kernel, Map<string, AgentRun>>()

/** Has an agent answer a turn, and serves what it asks for, none of which goes beyond what the turn allows. */
export class AgentRun implements AgentActions {
  readonly #turn: TurnState
  readonly #agent: Mounted<AgentData>
  readonly #pending = new Set<Promise<unknown>>()
  /** Times the agent while it waits for nothing of ours. */
  readonly #idle: TimeLimit
  /** What the user last saw the model say. */
  #shown: { text: string; reason: FinishReason } | undefined
  /** Whether the agent has needed a step that the turn did not have. */
  #spent = false
  #offered: CommandInfo[] = []

  constructor(turn: TurnState, { id }: AgentChoice) {
    const { kernel, controller } = turn
    const slot = kernel.slots.get(id)
    if (slot?.phase === 'failed') throw slot.error
    this.#agent = findProvider(kernel.contributions(AGENT_POINT), id, 'agent')
    this.#turn = turn
    const ms = kernel.app.command_timeout * 1000
    this.#idle = new TimeLimit(ms, () => controller.abort(timedOut(`The agent ${id}`, ms)))
  }

  async run(history: readonly Message[]): Promise<FinishReason> {
    const { kernel, hooks, options, signal, controller, added } = this.#turn
    const { value: input } = await hooks.send(Event.AGENT_PROMPT, { value: hooks.ctx.input })
    const { system = '', maxSteps, agent } = options
    const { model } = hooks.ctx
    const run = crypto.randomUUID()
    const start = { run, input, history, system, model, maxSteps, preset: agent?.preset }
    const runs = once(runsByKernel, kernel, () => AgentRun.#provide(kernel)).set(run, this)
    let answer: string | undefined
    this.#idle.start()
    try {
      // Models, commands and people have limits of their own, so only the agent's silence is timed.
      answer = await this.#agent.invoke(start, { signal, timeoutMs: Number.POSITIVE_INFINITY })
    } catch (error) {
      if (this.#spent) return 'max-steps'
      throw signal.reason ?? error
    } finally {
      runs.delete(run)
      // An agent may end with calls in flight, which must end with it.
      controller.abort()
      await Promise.allSettled(this.#pending)
      this.#idle.clear()
      hooks.ctx.output = added.findLast(({ role }) => role === 'assistant')?.content ?? ''
    }
    return this.#conclude(answer)
  }

  async turn({ input, model, only, ...options }: Args<'turn'>): Result<'turn'> {
    const turn = this.#turn
    if (turn.stepsLeft === 0) this.#halt()
    const hooks = this.#hooksFor(model, input)
    const added: Message[] = []
    const loop = runLoop(turn, hooks, { ...options, only: this.#narrow(only) }, added)
    const { reason, calls } = await loop.finally(() => options.quiet || turn.added.push(...added))
    const { output: text } = hooks.ctx
    const { stepsLeft } = turn
    if (reason === 'max-steps' && stepsLeft === 0) this.#spent = true
    if (!options.quiet) this.#shown = { text, reason }
    // Keeps it apart from the next turn's.
    else if (text) turn.parts.push({ type: 'reasoning', text: '\n\n' })
    const messages = [inputOf(hooks.ctx), ...withoutEmpty(added)]
    return { text, reason, calls, messages, stepsLeft }
  }

  async prepare({ system }: Args<'prepare'>): Result<'prepare'> {
    const options = { ...this.#turn.options, system, nativeTools: true }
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
    const { text, reason, usage, calls } = await ask(turn, this.#hooksFor(model), question)
    this.#shown = { text, reason }
    return { text, reason, usage, calls: calls.map(({ fault: _fault, ...call }) => call) }
  }

  async call(made: Args<'call'>): Result<'call'> {
    const call = { id: '', name: made.name, arguments: made.arguments }
    const { results } = await runRound(this.#turn, [call], this.#offered)
    const result = results[0] as Extract<Message, { role: 'tool' }>
    return { text: result.content, isError: result.isError ?? false }
  }

  /** Lets each add-on reach its own runs, and no other's, by their ids in the map that it gives. */
  static #provide(kernel: Kernel): Map<string, AgentRun> {
    const runs = new Map<string, AgentRun>()
    kernel.services.provide(AGENT_SERVICE, (request, addon) => {
      const run = runs.get(request.run)
      if (run && run.#agent.addon === addon) return run.#serve(request)
      throw new AddonError('E_CANCELLED', `${addon} has no such run under way`, {
        hint: 'An agent can use only its own run, and only until it answers. Await each turn.',
        addon,
      })
    })
    return runs
  }

  async #serve({ action, args }: AgentRequest): Promise<unknown> {
    assertOneOf("An agent's action", action, ACTIONS)
    this.#turn.signal.throwIfAborted()
    const work = this[action](args as never)
    this.#pending.add(work)
    this.#idle.clear()
    try {
      return await work
    } finally {
      this.#pending.delete(work)
      if (this.#pending.size === 0 && !this.#turn.signal.aborted) this.#idle.start()
    }
  }

  /** Shows and keeps the agent's answer, unless a turn of its own already has. */
  #conclude(answer: string | undefined): FinishReason {
    const { hooks, parts, added } = this.#turn
    const shown = this.#shown
    const text = String(answer ?? shown?.text ?? '').toWellFormed()
    const wasShown = text === shown?.text
    if (text && !wasShown) parts.push({ type: 'text', text: shown?.text ? `\n\n${text}` : text })
    if (text !== hooks.ctx.output) added.push(assistantMessage(hooks.ctx, text))
    hooks.ctx.output = text
    if (wasShown) return shown.reason
    return this.#spent ? 'max-steps' : 'stop'
  }

  #halt(): never {
    this.#spent = true
    this.#turn.controller.abort(new AddonError('E_STEP_LIMIT', 'The agent has used all its steps'))
    throw this.#turn.signal.reason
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
    const { kernel, options } = this.#turn
    if (!only || !options.only) return only ?? options.only
    const commands = kernel.commands.list().filter(allowedBy(options.only))
    return commands.filter(allowedBy(only)).map(({ info }) => info.name)
  }
}
