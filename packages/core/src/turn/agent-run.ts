import { AddonError } from '../errors.js'
import { Event } from '../events/event.js'
import { assertOneOf } from '../fields.js'
import { findProvider } from '../kernel/providers.js'
import { timedOut } from '../kernel/running-call.js'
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
import type { Course } from './course.js'
import { saying } from './loop.js'
import type { FinishReason } from './types.js'

const ACTIONS = ['turn', 'prepare', 'ask', 'call']

/** Has an agent answer a turn, and serves what it asks for meanwhile. */
export class AgentRun {
  /** The messages that follow the input. */
  readonly added: Message[] = []
  readonly #course: Course
  readonly #agent: Mounted<AgentData>
  readonly #preset: AgentChoice['preset']
  readonly #ending: AbortController
  readonly #actions: Actions
  readonly #pending = new Set<Promise<unknown>>()
  #idle: NodeJS.Timeout | undefined

  /** Aborting `ending` aborts the course's signal. */
  constructor(course: Course, { id, preset }: AgentChoice, ending: AbortController) {
    const { kernel } = course.hooks
    const slot = kernel.slots.get(id)
    if (slot?.phase === 'failed') throw slot.error
    this.#agent = findProvider(kernel.contributions<AgentData>(AGENT_POINT), id, 'agent')
    this.#course = course
    this.#preset = preset
    this.#ending = ending
    this.#actions = new Actions(course, this.added, () => {
      ending.abort(new AddonError('E_STEP_LIMIT', 'The agent has used all its steps'))
    })
  }

  async run(history: readonly Message[]): Promise<FinishReason> {
    const { hooks, options } = this.#course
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
    const { hooks, signal } = this.#course
    const { addon } = this.#agent
    const undo = serveRun(hooks.kernel, start.run, { addon, serve: (asked) => this.#serve(asked) })
    this.#watch()
    try {
      // Models, commands and people have limits of their own, so only the agent's silence is timed.
      return await this.#agent.invoke(start, { signal, timeoutMs: Number.POSITIVE_INFINITY })
    } catch (error) {
      throw this.#ending.signal.reason ?? error
    } finally {
      undo()
      this.#ending.abort()
      await Promise.allSettled(this.#pending)
      clearTimeout(this.#idle)
      hooks.ctx.output = this.added.findLast(({ role }) => role === 'assistant')?.content ?? ''
    }
  }

  async #serve({ action, args }: AgentRequest): Promise<unknown> {
    assertOneOf("An agent's action", action, ACTIONS)
    this.#course.signal.throwIfAborted()
    const work = this.#actions[action](args as never)
    this.#pending.add(work)
    this.#watch()
    try {
      return await work
    } finally {
      this.#pending.delete(work)
      this.#watch()
    }
  }

  /** Times the agent while it waits for nothing of ours. */
  #watch(): void {
    clearTimeout(this.#idle)
    if (this.#pending.size > 0 || this.#course.signal.aborted) return
    const ms = Math.min(this.#course.hooks.kernel.app.command_timeout * 1000, 2 ** 31 - 1)
    const what = `The agent ${this.#agent.data.name}`
    this.#idle = setTimeout(() => this.#ending.abort(timedOut(what, ms)), ms)
  }

  /** Shows and keeps the agent's answer, unless a turn of its own already has. */
  #conclude(answer: string | undefined): FinishReason {
    const { hooks, parts } = this.#course
    const { shown, spent } = this.#actions
    const text = String(answer ?? shown?.text ?? '').toWellFormed()
    const wasShown = text === shown?.text
    if (text && !wasShown) parts.push({ type: 'text', text: shown?.text ? `\n\n${text}` : text })
    if (text !== hooks.ctx.output) this.added.push(saying(hooks.ctx, text))
    hooks.ctx.output = text
    if (wasShown) return shown.reason
    return spent ? 'max-steps' : 'stop'
  }
}
