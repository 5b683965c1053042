import { isDeepStrictEqual } from 'node:util'
import { APP, type AppSettings, type CommandInfo } from '@addons/core'
import { Kernel } from '@addons/core/kernel'
import type { Approve } from '@addons/core/turn'
import { Follower } from '../supervisor/follower.js'
import type { KernelSetup, Supervisor } from '../supervisor/supervisor.js'
import { type Feature, Features } from './features.js'
import { Presence } from './presence.js'
import { Tenant } from './tenant.js'
import { during } from './usage.js'

const IDLE_MS = 5 * 60_000

/** How to set up a tenant. None of it is stored, so give it each time. What is left out stays as it is. */
export interface TenantOptions {
  /** The variables that its options may read. By default, none. */
  env?: Readonly<Record<string, string | undefined>>
  /** Its defaults for the host's settings, over the app's. */
  defaults?: Partial<AppSettings>
  /** Decides its destructive calls, in place of the host's `approve`. */
  approve?: Approve
}

/** What named tenants use of the host's options. */
export interface TenantSetup extends KernelSetup {
  features?: readonly Feature[]
  timeouts?: KernelSetup['timeouts'] & { idle?: number }
  start?: boolean
}

/** What a tenant needs of its host. */
export interface GuestContext {
  options: TenantSetup
  /** The object that its kernel reads variables from. */
  env: Record<string, string | undefined>
  onClose(closing: Promise<void>): void
}

/**
 * A named tenant. At rest it has no running add-on, feature, timer or watcher, so only a handle
 * keeps it in memory.
 */
export class Guest extends Tenant {
  declare readonly supervisor: Supervisor
  readonly #context: GuestContext
  readonly #features: Features
  readonly #presence: Presence
  #follower: Follower | undefined
  #restored: Promise<void> | undefined
  /** The commands that it had when it came to rest, those that features attach included. */
  #lastCommands: CommandInfo[] = []
  #closing: Promise<void> | undefined

  constructor(supervisor: Supervisor, context: GuestContext) {
    const { options } = context
    super(supervisor, { begin: () => this.#presence.begin() })
    this.#context = context
    this.#features = new Features(options.features, supervisor.kernel)
    this.#presence = new Presence(
      {
        wake: () => this.#wake(),
        rest: () => this.#rest(),
        isBusy: () => supervisor.busy,
        isInside: () => this.#features.calling,
      },
      options.timeouts?.idle ?? IDLE_MS,
    )
    // A contribution or the bus can start an add-on without passing through the handle.
    supervisor.kernel.onChange(() => this.#wakeIfStarted())
  }

  /** Takes the options that are given, and resolves when the tenant is ready for use. */
  async enter({ env, defaults, approve }: TenantOptions): Promise<void> {
    const { supervisor } = this
    const known = this.#context.env
    const isNew = !this.#restored
    const newDefaults =
      defaults && setDefaults(supervisor, { ...this.#context.options.defaults, ...defaults })
    const newEnv = env && !isDeepStrictEqual({ ...known }, { ...env })
    if (newEnv) {
      for (const name of Object.keys(known)) delete known[name]
      Object.assign(known, env)
    }
    if (approve) supervisor.kernel.tenant.approve = approve
    if (isNew) supervisor.kernel.settings.refreshApp()
    this.#restored ??= this.supervisor.restore()
    await during(this.#presence, async () => {
      if (isNew) return
      if (newDefaults) await supervisor.kernel.configuration.apply(APP)
      if (newEnv) await supervisor.followEnv()
    })
  }

  /** Follows what the operator did to an add-on. It does not wake the tenant, or keep it awake. */
  async follow(id: string): Promise<void> {
    this.#lastCommands = this.#lastCommands.filter(({ addon }) => addon !== id)
    await this.#restored?.catch(() => {})
    await this.supervisor.follow(id)
  }

  override commands(): CommandInfo[] {
    const commands = super.commands()
    if (this.#lastCommands.length === 0) return commands
    const listed = new Set(commands.map(({ name }) => name))
    return [
      ...commands,
      ...structuredClone(this.#lastCommands.filter(({ name }) => !listed.has(name))),
    ]
  }

  close(): Promise<void> {
    if (!this.#closing) {
      this.#closing = this.#close()
      this.#context.onClose(this.#closing)
    }
    return this.#closing
  }

  async #wake(): Promise<void> {
    const { supervisor } = this
    await this.#restored
    this.#follower = new Follower(supervisor)
    // What it had stays in force while a file cannot be read.
    await this.#follower.catchUp(true).catch(() => this.#follower?.soon())
    this.supervisor.resting = false
    await this.#features.start(this)
    if (this.#context.options.start !== false && !supervisor.kernel.closed)
      await supervisor.kernel.start()
    this.#lastCommands = []
  }

  async #rest(): Promise<void> {
    if (!this.supervisor.resting && this.#context.options.features?.length)
      this.#lastCommands = this.commands()
    await this.#follower?.close()
    await this.#features.stop()
    await this.supervisor.rest()
    this.#wakeIfStarted()
  }

  #wakeIfStarted(): void {
    if (!this.supervisor.resting || !this.supervisor.active) return
    during(this.#presence, async () => {}).catch((error) => this.supervisor.report(error, APP))
  }

  async #close(): Promise<void> {
    await this.#presence.close()
    const following = this.#follower?.close()
    await this.#features.stop()
    await this.supervisor.close()
    await following
    this.#lastCommands = []
  }
}

/** Gives a tenant other defaults for the host's settings. False if they are the same. */
function setDefaults({ kernel, profile }: Supervisor, defaults: Partial<AppSettings>): boolean {
  const scratch = new Kernel({ store: profile, defaults, dataDir: String, translate: String })
  if (isDeepStrictEqual(scratch.settings.app, kernel.settings.app)) return false
  Object.assign(kernel.settings.app, scratch.settings.app)
  return true
}
