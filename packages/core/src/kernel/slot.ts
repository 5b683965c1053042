import { COMMAND_POINT, type CommandData } from '../command.js'
import { detached, openContext, type TenantRules } from '../context.js'
import type { Json } from '../data.js'
import {
  type Backend,
  type Contribution,
  type Declaration,
  type Link,
  START,
  type StopReason,
} from '../declaration.js'
import type { AddonError, ErrorCode } from '../errors.js'
import { mergeOptions, type OptionSpec } from '../options/spec.js'
import { nameOf, type Point } from '../point.js'
import { Activation, type Target } from './activation.js'
import type { Names } from './names.js'
import type { Reporter } from './reporter.js'
import { cancelled, RunningCall } from './running-call.js'
import type { Configurable, Resolved, Settings } from './settings.js'
import type { InvokeOptions, Registration, SettingChange, Timeouts } from './types.js'

/** What the slots of one kernel share. */
export interface SlotContext {
  readonly tenant: TenantRules
  readonly reporter: Reporter
  readonly settings: Settings
  readonly names: Names
  readonly timeouts: Timeouts
  isClosed(): boolean
  nextId(): number
  link(slot: Slot): Link
  /** The run that has this one's place now, or this one if none has. */
  latest(slot: Slot): Slot
  /** A slot's options, with those of the others that share its id. */
  optionsOf(slot: Slot): readonly OptionSpec[]
  /** Hears that a slot's phase, contributions or values are no longer what they were. */
  changed(slot: Slot): void
}

export type Phase = 'dormant' | 'starting' | 'active' | 'failed' | 'stopped'

const NOTHING: Declaration = { eager: true, options: [], contributions: [] }

/** The kernel's place for one run of an add-on, which goes through its phases once. */
export class Slot implements Configurable {
  /** The add-on's id. */
  readonly id: string
  /** What the kernel was handed. */
  readonly registration: Registration
  /** How far this run has got. */
  phase: Phase = 'dormant'
  /** Why it failed or, while it is active, its latest uncaught fault. */
  error: AddonError | undefined
  /** What its constructors declared, if that is known. */
  declaration: Declaration | undefined
  /** What it contributes now. */
  contributions: readonly Contribution[] = []
  /** The options of its manifest and its declaration. */
  ownOptions: readonly OptionSpec[] = []
  /** Its running code, once that is loaded. */
  activation: Activation | undefined
  /** The end of the run before this one, which this one's start waits for. */
  predecessor: Promise<void> | undefined
  /** Whether even its cleanups are over, so that whatever it still does is a leftover. */
  ended = false
  readonly #context: SlotContext
  #options: readonly OptionSpec[] | undefined
  #resolved: Resolved | undefined
  #naming: Promise<void> | undefined
  #loading: Promise<Activation> | undefined
  #starting: Promise<Activation> | undefined
  #opening: RunningCall | undefined
  #errands: Set<AbortController> | undefined

  constructor(registration: Registration, context: SlotContext, declaration?: Declaration) {
    this.id = registration.id
    this.registration = registration
    this.#context = context
    this.#adopt(declaration)
  }

  /** Whether it starts with the host, and not at its first use. */
  get eager(): boolean {
    return this.registration.startup === true || (this.declaration ?? NOTHING).eager
  }

  /** Whether its `start()` is under way, or about to be. */
  get isStarting(): boolean {
    return this.phase === 'starting'
  }

  /** Its own options, and those that features have attached. */
  get options(): readonly OptionSpec[] {
    this.#options ??= this.#context.optionsOf(this)
    return this.#options
  }

  /** The values of its options, and what they lack. */
  get resolved(): Resolved {
    this.#resolved ??= this.#context.settings.resolve(this)
    return this.#resolved
  }

  /** Whether its hooks and commands can be used. */
  get usable(): boolean {
    return this.phase !== 'failed' && this.phase !== 'stopped' && !this.resolved.blocker
  }

  /** Forgets its options and their values, which are read again when they are next needed. */
  invalidate(): void {
    this.#options = undefined
    this.#resolved = undefined
  }

  /** Takes these values for the defaults of its options, as if they were stored already. */
  assume(values: readonly SettingChange[]): void {
    this.ownOptions = this.ownOptions.map((option) => {
      const assumed = values.find(({ name }) => name === option.name)
      return assumed ? { ...option, value: assumed.value } : option
    })
    this.invalidate()
  }

  /** Reads its settings again. */
  refresh(): void {
    this.invalidate()
    this.#context.changed(this)
  }

  /** What it contributes at one point. */
  at<Data>(point: Point<Data> | string): Contribution<Data>[] {
    const name = nameOf(point)
    return this.contributions.filter((item) => item.point === name) as Contribution<Data>[]
  }

  /** Takes contributions that were made or undone after the constructor. */
  contribute(contributions: readonly Contribution<Json>[]): void {
    if (this.phase === 'failed' || this.phase === 'stopped') return
    this.contributions = contributions
    this.#context.changed(this)
    void this.name()
  }

  /** Makes sure that each of its commands has a name. Undefined if there is nothing to wait for. */
  name(): Promise<void> | undefined {
    const { names, changed } = this.#context
    const commands = this.at<CommandData>(COMMAND_POINT).map(({ data }) => data.name)
    if (names.covers(this.id, commands)) return undefined
    this.#naming = names
      .reserve(this.id, commands, !this.registration.transient)
      .then(() => changed(this))
    return this.#naming
  }

  /** Runs the constructors, but not `start()`. */
  load(): Promise<Activation> {
    this.#loading ??= detached(() => this.#open()).catch((thrown) =>
      this.#fail(thrown, 'E_LOAD_FAILED', 'Loading'),
    )
    return this.#loading
  }

  /** Loads and starts the add-on, once, however many ask. */
  activate(): Promise<Activation> {
    const { blocker } = this.resolved
    if (blocker && !this.#starting) return Promise.reject(blocker)
    this.#starting ??= detached(() => this.#start())
    return this.#starting
  }

  /** Uses a handler, starting the add-on first if need be. */
  invoke(target: Target, args: unknown, options: InvokeOptions): Promise<unknown> {
    const parent = openContext(this.#context.tenant)
    if (this.phase === 'active' && this.activation)
      return this.activation.invoke(target, args, options, parent)
    return this.activate().then((activation) => activation.invoke(target, args, options, parent))
  }

  /** Resolves when calls in flight have finished, a start that is under way included. */
  async drain(): Promise<void> {
    if (this.phase === 'starting') await this.#starting?.catch(() => {})
    await this.activation?.idle()
  }

  /** Ends the run, and cancels its calls. */
  async stop(reason: StopReason): Promise<void> {
    this.phase = 'stopped'
    this.#context.changed(this)
    this.#opening?.abort(cancelled(`Loading ${this.id}`))
    await this.predecessor
    await this.activation?.stop(reason)
    this.#end()
  }

  /** Does work for the add-on, which is cancelled by `given` or by the end of this run. */
  async untilEnded<T>(work: (signal: AbortSignal) => Promise<T>, given?: AbortSignal): Promise<T> {
    const errand = new AbortController()
    this.#errands ??= new Set()
    this.#errands.add(errand)
    if (this.ended) this.#end()
    try {
      return await work(given ? AbortSignal.any([given, errand.signal]) : errand.signal)
    } finally {
      this.#errands.delete(errand)
    }
  }

  #end(): void {
    this.ended = true
    for (const errand of this.#errands ?? []) errand.abort(cancelled(`A request of ${this.id}`))
  }

  #adopt(declaration: Declaration | undefined): void {
    const { options, contributions } = declaration ?? NOTHING
    this.declaration = declaration
    this.contributions = contributions
    this.ownOptions = mergeOptions(this.registration.options ?? [], options)
    this.invalidate()
  }

  async #open(): Promise<Activation> {
    const { timeouts, link } = this.#context
    if (this.registration.exclusive) await this.predecessor
    this.#assertWanted()
    const opening = this.registration.open(link(this))
    this.#opening = new RunningCall(this.#context, {
      what: `Loading ${this.id}`,
      ms: timeouts.start,
    })
    let backend: Backend
    try {
      backend = await this.#opening.wait(opening)
    } catch (error) {
      opening.then((late) => late.stop('disable')).catch(() => {})
      throw error
    }
    const activation = new Activation(backend, this.#context)
    this.activation = activation
    this.#adopt(backend.declaration)
    this.#context.changed(this)
    await this.registration.onDeclare?.(backend.declaration)
    this.#assertWanted()
    return activation
  }

  async #start(): Promise<Activation> {
    if (this.phase === 'dormant') this.phase = 'starting'
    const activation = await this.load()
    // A fresh declaration may require an option that the recorded one did not have.
    const { blocker } = this.resolved
    if (blocker) {
      if (this.phase === 'starting') this.phase = 'dormant'
      this.#starting = undefined
      throw blocker
    }
    try {
      await this.name()
      await this.predecessor
      this.#assertWanted()
      const what = `Starting ${this.id}`
      const ms = this.#context.timeouts.start
      await activation.invoke(
        { addon: this.id, code: 'E_START_FAILED', what, handler: START, ms },
        {},
        {},
      )
      await this.#naming
      this.#assertWanted()
    } catch (thrown) {
      return this.#fail(thrown, 'E_START_FAILED', 'Starting')
    }
    this.phase = 'active'
    this.#context.changed(this)
    this.registration.onActivate?.(undefined)
    return activation
  }

  #assertWanted(): void {
    if (this.phase === 'stopped') throw cancelled(this.id, 'was stopped before it had started')
  }

  async #fail(thrown: unknown, code: ErrorCode, doing: string): Promise<never> {
    const error = this.#context.reporter.blame(thrown, {
      addon: this.id,
      code,
      what: `${doing} ${this.id}`,
    })
    if (this.phase !== 'stopped') {
      this.phase = 'failed'
      this.error = error
      this.contributions = []
      this.#context.changed(this)
      this.registration.onActivate?.(error)
    }
    await this.activation?.stop('disable')
    this.#end()
    throw error
  }
}
