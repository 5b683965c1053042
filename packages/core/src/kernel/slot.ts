import { COMMAND_POINT, type CommandData } from '../command.js'
import { detached, openContext } from '../context.js'
import type { Json } from '../data.js'
import {
  type Backend,
  type Contribution,
  type Declaration,
  START,
  type StopReason,
} from '../declaration.js'
import type { AddonError } from '../errors.js'
import { mergeOptions, type OptionSpec } from '../options/spec.js'
import { nameOf, type Point } from '../point.js'
import { Activation } from './activation.js'
import type { Kernel } from './kernel.js'
import { createLink } from './link.js'
import { cancelled, RunningCall, type Target } from './running-call.js'
import type { Configurable, Resolved } from './settings.js'
import { startTicks } from './ticks.js'
import type { InvokeOptions, Registration, SettingChange } from './types.js'

type Step = 'Loading' | 'Starting'

/** The kernel's place for one run of an add-on, which goes through its phases once. */
export class Slot implements Configurable {
  /** The add-on's id. */
  readonly id: string
  /** What the kernel was handed. */
  readonly registration: Registration
  /** How far this run has got. */
  phase: 'dormant' | 'starting' | 'active' | 'failed' | 'stopped' = 'dormant'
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
  readonly #kernel: Kernel
  #resolved: Resolved | undefined
  #naming: Promise<void> | undefined
  #loading: Promise<Activation> | undefined
  #starting: Promise<Activation> | undefined
  #opening: RunningCall | undefined
  #ticks: NodeJS.Timeout[] = []
  readonly #requests = new Set<AbortController>()

  constructor(registration: Registration, kernel: Kernel, declaration = registration.declaration) {
    this.id = registration.id
    this.registration = registration
    this.#kernel = kernel
    this.#adopt(declaration)
  }

  /** Whether it starts with the host, and not at its first use. */
  get eager(): boolean {
    return this.registration.startup === true || (this.declaration?.eager ?? true)
  }

  /** Whether its `start()` is under way, or about to be. */
  get isStarting(): boolean {
    return this.phase === 'starting'
  }

  /** Its own options, and those that features have attached. */
  get options(): readonly OptionSpec[] {
    return this.#kernel.slots.optionsOf(this)
  }

  /** The values of its options, and what they lack. */
  get resolved(): Resolved {
    this.#resolved ??= this.#kernel.settings.resolve(this)
    return this.#resolved
  }

  /** Whether its hooks and commands can be used. */
  get usable(): boolean {
    return this.phase !== 'failed' && this.phase !== 'stopped' && !this.resolved.blocker
  }

  /** Forgets the values of its options, which are read again when they are next needed. */
  invalidate(): void {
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
    this.#kernel.slots.changed(this.id)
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
    this.#kernel.slots.changed(this.id)
    void this.name()
  }

  /** Makes sure that each of its commands has a name. Undefined if there is nothing to wait for. */
  name(): Promise<void> | undefined {
    const { names, slots } = this.#kernel
    const commands = this.at<CommandData>(COMMAND_POINT).map(({ data }) => data.name)
    if (names.covers(this.id, commands)) return undefined
    this.#naming = names
      .reserve(this.id, commands, !this.registration.transient)
      .then(() => slots.changed(this.id))
    return this.#naming
  }

  /** Runs the constructors, but not `start()`. */
  load(): Promise<Activation> {
    this.#loading ??= detached(() => this.#open()).catch((thrown) => this.#fail(thrown, 'Loading'))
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
    const parent = openContext(this.#kernel.tenant)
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
    this.#ticks.forEach(clearInterval)
    this.#kernel.slots.changed(this.id)
    this.#opening?.abort(cancelled(`Loading ${this.id}`))
    await this.predecessor
    await this.activation?.stop(reason)
    this.#end()
  }

  /** Does work for the add-on, which is cancelled by `given` or by the end of this run. */
  async untilEnded<T>(work: (signal: AbortSignal) => Promise<T>, given?: AbortSignal): Promise<T> {
    const request = new AbortController()
    this.#requests.add(request)
    if (this.ended) this.#end()
    try {
      return await work(given ? AbortSignal.any([given, request.signal]) : request.signal)
    } finally {
      this.#requests.delete(request)
    }
  }

  #end(): void {
    this.ended = true
    for (const request of this.#requests) request.abort(cancelled(`A request of ${this.id}`))
  }

  #adopt(declaration: Declaration | undefined): void {
    const { options = [], contributions = [] } = declaration ?? {}
    this.declaration = declaration
    this.contributions = contributions
    this.ownOptions = mergeOptions(this.registration.options ?? [], options)
    this.#kernel.settings.learnSecrets(this.id, this.ownOptions)
    this.invalidate()
  }

  async #open(): Promise<Activation> {
    if (this.registration.exclusive) await this.predecessor
    this.#assertWanted()
    const opening = this.registration.open(createLink(this.#kernel, this))
    this.#opening = new RunningCall(this.#kernel, this.#step('Loading'), {})
    let backend: Backend
    try {
      backend = await this.#opening.wait(opening)
    } catch (error) {
      opening.then((late) => late.stop('disable')).catch(() => {})
      throw error
    }
    const activation = new Activation(backend, this.#kernel)
    this.activation = activation
    this.#adopt(backend.declaration)
    this.#kernel.slots.changed(this.id)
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
      await activation.invoke(this.#step('Starting'), {}, {})
      await this.#naming
      this.#assertWanted()
    } catch (thrown) {
      return this.#fail(thrown, 'Starting')
    }
    this.phase = 'active'
    this.#ticks = startTicks(this.#kernel, this)
    this.#kernel.slots.changed(this.id)
    this.registration.onActivate?.(undefined)
    return activation
  }

  #assertWanted(): void {
    if (this.phase === 'stopped') throw cancelled(this.id, 'was stopped before it had started')
  }

  #step(step: Step): Target {
    const code = step === 'Loading' ? 'E_LOAD_FAILED' : 'E_START_FAILED'
    const ms = this.#kernel.timeouts.start
    return { addon: this.id, code, what: `${step} ${this.id}`, handler: START, ms }
  }

  async #fail(thrown: unknown, step: Step): Promise<never> {
    const error = this.#kernel.reporter.blame(thrown, this.#step(step))
    if (this.phase !== 'stopped') {
      this.phase = 'failed'
      this.error = error
      this.contributions = []
      this.#kernel.slots.changed(this.id)
      this.registration.onActivate?.(error)
    }
    await this.activation?.stop('disable')
    this.#end()
    throw error
  }
}
