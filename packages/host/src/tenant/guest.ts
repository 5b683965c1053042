import { isDeepStrictEqual } from 'node:util'
import { APP, type CommandInfo } from '@addons/core'
import type { HostOptions, TenantOptions } from '../options.js'
import { applyChanges, Follower, reporting } from '../supervisor/follower.js'
import { Features } from './features.js'
import { GuestLifecycle } from './guest-lifecycle.js'
import { setDefaults } from './guest-parts.js'
import type { TenantParts } from './parts.js'
import { Presence } from './presence.js'
import { Tenant } from './tenant.js'
import { during } from './usage.js'

const IDLE_MS = 5 * 60_000

/** What a tenant needs of its host. */
export interface GuestContext {
  operator: TenantParts
  options: HostOptions
  /** The object that its kernel reads variables from. */
  env: Record<string, string | undefined>
  onClose(closing: Promise<void>): void
}

/**
 * A named tenant. At rest it has no running add-on, feature, timer or watcher, so only a handle
 * keeps it in memory.
 */
export class Guest extends Tenant {
  declare readonly parts: TenantParts
  readonly #lifecycle: GuestLifecycle
  readonly #context: GuestContext
  readonly #features: Features
  readonly #presence: Presence
  #follower: Follower | undefined
  #restored: Promise<void> | undefined
  /** The commands that it had when it came to rest, those that features attach included. */
  #lastCommands: CommandInfo[] = []
  #closing: Promise<void> | undefined

  constructor(parts: TenantParts, context: GuestContext) {
    const { operator, options } = context
    const lifecycle = new GuestLifecycle(parts, operator)
    super(parts, lifecycle, { begin: () => this.#presence.begin() })
    this.#lifecycle = lifecycle
    this.#context = context
    this.#features = new Features(options.features, parts.kernel)
    this.#presence = new Presence(
      {
        wake: () => this.#wake(),
        rest: () => this.#rest(),
        isBusy: () => this.#isBusy(),
        isInside: () => this.#features.calling,
      },
      options.timeouts?.idle ?? IDLE_MS,
    )
    // A contribution or the bus can start an add-on without passing through the handle.
    parts.kernel.onChange(() => this.#wakeIfStarted())
  }

  /** Takes the options that are given, and resolves when the tenant is ready for use. */
  async enter({ env, defaults, approve }: TenantOptions): Promise<void> {
    const { parts } = this
    const known = this.#context.env
    const isNew = !this.#restored
    const newDefaults =
      defaults && setDefaults(parts, { ...this.#context.options.defaults, ...defaults })
    const newEnv = env && !isDeepStrictEqual({ ...known }, { ...env })
    if (newEnv) {
      for (const name of Object.keys(known)) delete known[name]
      Object.assign(known, env)
    }
    if (approve) parts.kernel.tenant.approve = approve
    if (isNew) parts.kernel.settings.refreshApp()
    this.#restored ??= this.#lifecycle.restore()
    await during(this.#presence, async () => {
      if (isNew) return
      if (newDefaults) await parts.kernel.configuration.apply(APP)
      if (newEnv) await this.#renewReaders()
    })
  }

  /** Follows what the operator did to an add-on. It does not wake the tenant, or keep it awake. */
  follow(id: string): Promise<void> {
    this.#lastCommands = this.#lastCommands.filter(({ addon }) => addon !== id)
    return reporting(this.parts, id, async () => {
      await this.#restored
      await this.#lifecycle.inTurn(id, () => this.#lifecycle.align(id))
    })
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
    const { parts } = this
    const catchUp = async (doubt: boolean): Promise<void> => {
      await parts.profile.refresh({ doubt })
      await applyChanges(parts, this.#lifecycle)
    }
    await this.#restored
    this.#follower = new Follower(parts, catchUp)
    // What it had stays in force while a file cannot be read.
    await catchUp(true).catch(() => this.#follower?.soon())
    this.#lifecycle.resting = false
    await this.#features.start(this)
    if (this.#context.options.start !== false && !parts.kernel.closed) await parts.kernel.start()
    this.#lastCommands = []
  }

  async #rest(): Promise<void> {
    if (!this.#lifecycle.resting && this.#context.options.features?.length)
      this.#lastCommands = this.commands()
    await this.#follower?.close()
    await this.#features.stop()
    await this.#lifecycle.rest()
    this.#wakeIfStarted()
  }

  #isBusy(): boolean {
    const { contributors } = this.parts.kernel.slots
    return contributors.some(({ phase, activation }) => phase === 'starting' || activation?.busy)
  }

  #wakeIfStarted(): void {
    const { kernel } = this.parts
    if (!this.#lifecycle.resting) return
    if (!kernel.slots.all.some(({ phase }) => phase === 'starting' || phase === 'active')) return
    void reporting(this.parts, APP, () => during(this.#presence, async () => {}))
  }

  async #renewReaders(): Promise<void> {
    const { kernel } = this.parts
    const readers = kernel.slots.contributors.filter(({ options }) =>
      options.some(({ env }) => env),
    )
    for (const id of new Set(readers.map((slot) => slot.id))) {
      await this.#lifecycle.inTurn(id, () => kernel.configuration.apply(id))
    }
  }

  async #close(): Promise<void> {
    await this.#presence.close()
    const following = this.#follower?.close()
    await this.#features.stop()
    await this.parts.kernel.close()
    await following
    await this.#lifecycle.close()
    this.#lastCommands = []
  }
}
