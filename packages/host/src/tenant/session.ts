import {
  APP,
  type Cleanup,
  type CommandInfo,
  Lifetime,
  type MaybePromise,
  messageOf,
  plain,
  type Undo,
} from '@addons/core/internal'
import { createContext, inContext, waitingStarters } from '@addons/core/internal/kernel'
import type { Turn, TurnPart } from '@addons/core/internal/turn'
import { Follower } from '../supervisor/follower.js'
import type { Supervisor } from '../supervisor/supervisor.js'
import type { Tenant } from './tenant.js'

const IDLE_MS = 5 * 60_000
const LONGEST_TIMER_MS = 2 ** 31 - 1

/**
 * Makes a contribution point work. It runs for the host, whose `name` is empty, and for each tenant.
 * What it returns is called when that one closes or is released.
 */
export type Feature =
  ((tenant: Tenant) => MaybePromise<Cleanup>) | ((tenant: Tenant) => MaybePromise<void>)

/** What a session uses of the host's options. */
export interface SessionOptions {
  features?: readonly Feature[]
  timeouts?: { idle?: number }
  start?: boolean
}

/**
 * Keeps a tenant at work: its features, its add-ons, and its following of other processes. The
 * operator's lasts as long as the host. A named tenant's wakes for each use, and rests when it has had
 * none for a while. It then has no timer or watcher, so only a handle keeps it in memory.
 */
export class Session {
  /** Whether its features are starting, or stopping. */
  isStarting = false
  readonly #tenant: Tenant
  readonly #supervisor: Supervisor
  readonly #options: SessionOptions
  #state: 'resting' | 'waking' | 'awake' | 'closed' = 'resting'
  #transition: Promise<void> = Promise.resolve()
  #restored: Promise<boolean> | undefined
  #features: Lifetime | undefined
  #follower: Follower | undefined
  #uses = 0
  #timer: NodeJS.Timeout | undefined
  /** The commands that it had when it came to rest, those that features attach included. */
  #lastCommands: CommandInfo[] = []

  constructor(tenant: Tenant, supervisor: Supervisor, options: SessionOptions) {
    this.#tenant = tenant
    this.#supervisor = supervisor
    this.#options = options
    // A contribution or the bus can start an add-on without passing through the handle.
    if (supervisor.operator) supervisor.kernel.onChange(() => this.#wakeIfStarted())
  }

  /** Resolves when the tenant is ready for use. */
  wake(): Promise<void> {
    if (this.#state !== 'resting') return this.#transition
    this.#state = 'waking'
    this.#restored ??= this.#supervisor.restore().then(() => true)
    const previous = this.#transition.catch(() => {})
    this.#transition = previous.then(async () => {
      if (this.#state === 'closed') return
      try {
        await this.#start()
        if (this.#state === 'waking') this.#state = 'awake'
      } catch (error) {
        await this.#rest()
        if (this.#state === 'waking') this.#state = 'resting'
        throw error
      }
    })
    return this.#transition
  }

  /** Runs `task` as one use. If the tenant is awake, it begins at once. */
  use<T>(task: () => Promise<T>): Promise<T> {
    if (!this.#supervisor.operator) return task()
    const { ready, end } = this.#begin()
    return (ready ? ready.then(task) : new Promise<T>((resolve) => resolve(task()))).finally(end)
  }

  /** A turn that is a use from when it is first read until it ends. */
  turn(turn: Turn): Turn {
    if (!this.#supervisor.operator) return turn
    const begin = this.#begin.bind(this)
    return {
      result: () => this.use(() => turn.result()),
      async *[Symbol.asyncIterator](): AsyncGenerator<TurnPart> {
        const { ready, end } = begin()
        try {
          await ready
          yield* turn
        } finally {
          end()
        }
      },
    }
  }

  /** The commands that are switched on, or will be when it wakes. */
  commands(): CommandInfo[] {
    const commands = this.#supervisor.kernel.commands.list().map(({ info }) => info)
    const listed = new Set(commands.map(({ name }) => name))
    return plain([...commands, ...this.#lastCommands.filter(({ name }) => !listed.has(name))])
  }

  /** Follows what the operator did to an add-on. It does not wake the tenant, or keep it awake. */
  async follow(id: string): Promise<void> {
    this.#lastCommands = this.#lastCommands.filter(({ addon }) => addon !== id)
    // The operator's settings limit the tenant's.
    const { slots, settings } = this.#supervisor.kernel
    if (id === APP) settings.refreshApp()
    for (const slot of id === APP ? slots.contributors : slots.under(id)) slot.refresh()
    if (await this.#restored?.catch(() => false)) await this.#supervisor.follow(id)
  }

  async close(): Promise<void> {
    this.#state = 'closed'
    clearTimeout(this.#timer)
    await this.#transition.catch(() => {})
    const following = this.#follower?.close()
    await this.#amongFeatures(async () => this.#features?.end())
    await this.#supervisor.close()
    await following
    this.#lastCommands = []
  }

  #begin(): { ready: Promise<void> | undefined; end: Undo } {
    this.#uses++
    // A feature that is starting or stopping must not be made to wait for itself.
    const isReady =
      this.#state === 'awake' || this.#state === 'closed' || waitingStarters().includes(this)
    const end = (): void => {
      if (--this.#uses === 0) this.#countDown()
    }
    return { ready: isReady ? undefined : this.wake(), end }
  }

  async #start(): Promise<void> {
    const supervisor = this.#supervisor
    const { kernel } = supervisor
    const { features = [], start = true } = this.#options
    await this.#restored
    if (start || supervisor.operator) {
      const follower = new Follower(supervisor)
      this.#follower = follower
      // What it had stays in force while a file cannot be read.
      await follower.catchUp(true).catch(() => follower.soon())
    }
    supervisor.resting = false
    const lifetime = new Lifetime((error) => {
      kernel.reporter.log('error', `A feature failed to stop: ${messageOf(error)}`)
    })
    this.#features = lifetime
    await this.#amongFeatures(async () => {
      for (const feature of features) {
        const undo = await feature(this.#tenant)
        if (typeof undo === 'function') lifetime.add(undo)
      }
    })
    if (start && !kernel.closed) await kernel.start()
    this.#lastCommands = []
  }

  async #rest(): Promise<void> {
    if (!this.#supervisor.resting && this.#options.features?.length)
      this.#lastCommands = this.commands()
    await this.#follower?.close()
    await this.#amongFeatures(async () => this.#features?.end())
    await this.#supervisor.rest()
    this.#wakeIfStarted()
  }

  async #amongFeatures(task: () => Promise<void>): Promise<void> {
    const { tenant } = this.#supervisor.kernel
    this.isStarting = true
    try {
      await inContext(createContext(tenant, undefined, { starter: this }), task)
    } finally {
      this.isStarting = false
    }
  }

  #wakeIfStarted(): void {
    const supervisor = this.#supervisor
    if (!supervisor.resting || !supervisor.active) return
    this.use(async () => {}).catch((error) => supervisor.report(error, APP))
  }

  #countDown(): void {
    const idleMs = this.#options.timeouts?.idle ?? IDLE_MS
    if (this.#state !== 'awake' || idleMs === Number.POSITIVE_INFINITY) return
    this.#timer?.refresh()
    this.#timer ??= setTimeout(
      () => {
        this.#timer = undefined
        if (this.#uses > 0) return
        if (this.#supervisor.busy) return this.#countDown()
        this.#state = 'resting'
        this.#transition = this.#rest()
      },
      Math.min(idleMs, LONGEST_TIMER_MS),
    ).unref()
  }
}
