import { AddonError } from '../errors.js'
import { Event } from '../events/event.js'
import { assertOneOf } from '../fields.js'
import { findProvider } from '../kernel/providers.js'
import { timedOut } from '../kernel/running-call.js'
import { TimeLimit } from '../kernel/time-limit.js'
import type { Mounted } from '../kernel/types.js'
import type { Message } from '../model.js'
import { Actions } from './agent-actions.js'
import { serveRun } from './agent-service.js'
import {
  AGENT_POINT,
  type AgentChoice,
  type AgentData,
  type AgentRequest,
  type AgentStart,
} from './agent-types.js'
import { assistantMessage } from './loop.js'
import type { TurnState } from './turn-state.js'
import type { FinishReason } from './types.js'

const ACTIONS = ['turn', 'prepare', 'ask', 'call']

/** Has an agent answer a turn, and serves what it asks for meanwhile. */
export class AgentRun {
  /** The messages that follow the input. */
  readonly added: Message[] = []
  readonly #turn: TurnState
  readonly #agent: Mounted<AgentData>
  readonly #preset: AgentChoice['preset']
  readonly #ending: AbortController
  readonly #actions: Actions
  readonly #pending = new Set<Promise<unknown>>()
  /** Times the agent while it waits for nothing of ours. */
  readonly #idle: TimeLimit

  /** Aborting `ending` aborts the turn's signal. */
  constructor(turn: TurnState, { id, preset }: AgentChoice, ending: AbortController) {
    const { kernel } = turn.hooks
    const slot = kernel.slots.get(id)
    if (slot?.phase === 'failed') throw slot.error
    this.#agent = findProvider(kernel.contributions<AgentData>(AGENT_POINT), id, 'agent')
    this.#turn = turn
    this.#preset = preset
    this.#ending = ending
    const ms = kernel.app.command_timeout * 1000
    this.#idle = new TimeLimit(ms, () => ending.abort(timedOut(`The agent ${id}`, ms)))
    this.#actions = new Actions(turn, this.added, () => {
      ending.abort(new AddonError('E_STEP_LIMIT', 'The agent has used all its steps'))
    })
  }

  async run(history: readonly Message[]): Promise<FinishReason> {
    const { hooks, options } = this.#turn
    const { value: input } = await hooks.send(Event.AGENT_PROMPT, { value: hooks.ctx.input })
    const { system = '', maxSteps } = options
    const model = hooks.ctx.model as string
    const run = crypto.randomUUID()
    try {
      const start = { run, input, history, system, model, maxSteps, preset: this.#preset }
      return this.#conclude(await this.#invoke(start))
    } catch (error) {
      if (this.#actions.spent) return 'max-steps'
      throw error
    }
  }

  async #invoke(start: AgentStart): Promise<string | undefined> {
    const { hooks, signal } = this.#turn
    const { addon } = this.#agent
    const undo = serveRun(hooks.kernel, start.run, { addon, serve: (asked) => this.#serve(asked) })
    this.#idle.start()
    try {
      // Models, commands and people have limits of their own, so only the agent's silence is timed.
      return await this.#agent.invoke(start, { signal, timeoutMs: Number.POSITIVE_INFINITY })
    } catch (error) {
      throw this.#ending.signal.reason ?? error
    } finally {
      undo()
      this.#ending.abort()
      await Promise.allSettled(this.#pending)
      this.#idle.clear()
      hooks.ctx.output = this.added.findLast(({ role }) => role === 'assistant')?.content ?? ''
    }
  }

  async #serve({ action, args }: AgentRequest): Promise<unknown> {
    assertOneOf("An agent's action", action, ACTIONS)
    this.#turn.signal.throwIfAborted()
    const work = this.#actions[action](args as never)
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
    const { hooks, parts } = this.#turn
    const { shown, spent } = this.#actions
    const text = String(answer ?? shown?.text ?? '').toWellFormed()
    const wasShown = text === shown?.text
    if (text && !wasShown) parts.push({ type: 'text', text: shown?.text ? `\n\n${text}` : text })
    if (text !== hooks.ctx.output) this.added.push(assistantMessage(hooks.ctx, text))
    hooks.ctx.output = text
    if (wasShown) return shown.reason
    return spent ? 'max-steps' : 'stop'
  }
}
