import type { AppSettings } from '../app-settings.js'
import type { CommandInfo } from '../command.js'
import { TICK_POINT } from '../declaration.js'
import { AddonError } from '../errors.js'
import type { DispatchOptions, Event, EventName } from '../events/event.js'
import type { EventData } from '../events/payloads.js'
import type { Kernel } from '../kernel/kernel.js'
import type { LogRecord } from '../kernel/reporter.js'
import type { Slot } from '../kernel/slot.js'
import type { InvokeOptions } from '../kernel/types.js'
import { domainOf, type Locales } from '../locale/index.js'
import type { ModelRequest } from '../model.js'
import { findOption } from '../options/spec.js'
import type { BusMessage } from '../topics.js'
import { prepare, runTurn, type TurnOptions, type TurnResult } from '../turn/index.js'
import { assertNoLeaks } from './leaks.js'
import { SCRIPTED_MODEL, type ScriptedModel, type Step } from './scripted-model.js'

/** How a played turn runs. Its model is by default the scripted one. */
export type PlayOptions = TurnOptions

/** How a played turn ended, and what the model saw of it. */
export interface PlayedTurn extends TurnResult {
  /** What the model was sent, a request for each step. */
  requests: ModelRequest[]
}

export interface KitParts {
  id: string
  kernel: Kernel
  model: ScriptedModel
  logs: LogRecord[]
  locales: Locales
  /** Ends the leak watch and removes the data folder. Gives the leaks. */
  finish(): Promise<string[]>
}

/**
 * One add-on in the real kernel. A failure that a host would contain, such as a listener that
 * throws, fails the method that caused it, or else `close`.
 */
export class Kit {
  /** The add-on's id. */
  readonly id: string
  /** For what the kit has no method for. */
  readonly kernel: Kernel
  /** All that was logged, with secrets masked. */
  readonly logs: readonly LogRecord[]
  /** All that went over the bus. */
  readonly messages: BusMessage[] = []
  readonly #parts: KitParts
  #checkedLogs = 0
  #closing: Promise<void> | undefined

  constructor(parts: KitParts) {
    this.id = parts.id
    this.kernel = parts.kernel
    this.logs = parts.logs
    this.#parts = parts
    this.kernel.bus.on('#', (message) => this.messages.push(message))
  }

  /** An option's current value. */
  get(name: string): unknown {
    findOption(this.id, this.#slot.options, name)
    return this.#slot.resolved.values.get(name)
  }

  /** Sets an option as an operator would, which re-creates the add-on. Undefined unsets it. */
  set(name: string, value: unknown): Promise<void> {
    return this.#checked(this.kernel.configuration.set(this.#slot, { [name]: value }))
  }

  /** The text that a user would read for a key, or the key itself if there is none. */
  trans(key: string, addon: string = this.id): string {
    return this.#parts.locales.lookup(domainOf(addon), key, this.kernel.app.lang) ?? key
  }

  /** Changes the host's own settings, such as `lang`. */
  setApp(settings: Partial<AppSettings>): Promise<void> {
    return this.#checked(this.kernel.configuration.set(this.kernel.settings.app, settings))
  }

  /** The commands that are switched on. */
  commands(): CommandInfo[] {
    return this.kernel.commands.list().map(({ info }) => info)
  }

  /** Runs a command, and gives its result. */
  async call(
    name: string,
    args?: Record<string, unknown>,
    options?: InvokeOptions,
  ): Promise<unknown> {
    return this.#checked(this.kernel.commands.call(name, args, options))
  }

  /** Sends an event, and gives it back as the listeners left it. */
  dispatch<N extends EventName>(
    name: N,
    data?: EventData[N],
    options?: DispatchOptions,
  ): Promise<Event<N>> {
    return this.#checked(this.kernel.dispatch(name, data, options))
  }

  /** Sends a message on the bus, and waits until it has been handled. */
  async emit(topic: string, data?: unknown): Promise<void> {
    this.kernel.bus.emit(topic, data)
    await this.#checked(Promise.resolve())
  }

  /** The system prompt and the commands that a model would get. */
  prepare(options?: Parameters<typeof prepare>[1]): ReturnType<typeof prepare> {
    return this.#checked(prepare(this.kernel, options ?? {}))
  }

  /** Sets what the model answers next, as when a command uses `host.complete()`. */
  script(steps: readonly Step[]): void {
    this.#parts.model.script(steps)
  }

  /** Plays a whole turn, in which the model gives the answers in `steps`. */
  async play(input: string, steps: readonly Step[], options?: PlayOptions): Promise<PlayedTurn> {
    const { requests } = this.#parts.model
    const earlier = requests.length
    this.script(steps)
    const turn = runTurn(this.kernel, input, { model: SCRIPTED_MODEL, ...options })
    return { ...(await this.#checked(turn.result())), requests: requests.slice(earlier) }
  }

  /** Runs the periodic hooks once. They never run by themselves in a test. */
  async tick(): Promise<void> {
    for (const hook of this.kernel.contributions(TICK_POINT)) await this.#checked(hook.invoke())
  }

  /** Stops the add-on, and fails if it has left a timer, socket or child process behind. */
  close(): Promise<void> {
    this.#closing ??= this.#close()
    return this.#closing
  }

  /** Closes the kit at the end of an `await using` block. */
  [Symbol.asyncDispose](): Promise<void> {
    return this.close()
  }

  get #slot(): Slot {
    return this.kernel.slots.get(this.id) as Slot
  }

  async #close(): Promise<void> {
    await this.kernel.close()
    const leaks = await this.#parts.finish()
    this.#throwContained()
    assertNoLeaks(this.id, leaks)
  }

  async #checked<T>(work: Promise<T>): Promise<T> {
    const outcome = await work
    await this.kernel.bus.settled()
    this.#throwContained()
    return outcome
  }

  #throwContained(): void {
    const failure = this.logs.slice(this.#checkedLogs).find(({ level }) => level === 'error')
    this.#checkedLogs = this.logs.length
    if (failure) throw failureOf(failure)
  }
}

/** What fails a test, for a failure that a host only logs. */
export function failureOf({ error, message, addon }: LogRecord): unknown {
  return error ?? new AddonError('E_TEST_FAILED', message, { addon })
}
