import { AddonError } from '@addons/core'
import { closed } from '@addons/core/kernel'
import { OPERATOR, type Storage } from '../storage/storage.js'
import { Supervisor } from '../supervisor/supervisor.js'
import { Guest, type TenantOptions, type TenantSetup } from './guest.js'

/** A host's named tenants. One that is awake is kept by its watcher; one at rest, only by the app. */
export class Guests {
  readonly #operator: Supervisor
  readonly #storage: Storage
  readonly #options: TenantSetup
  readonly #known = new Map<string, WeakRef<Guest>>()
  readonly #opening = new Map<string, Promise<Guest>>()
  readonly #closing = new Map<string, Promise<void>>()
  readonly #collected = new FinalizationRegistry<string>((name) => {
    if (!this.#known.get(name)?.deref()) this.#known.delete(name)
  })
  #closed = false

  constructor(operator: Supervisor, storage: Storage, options: TenantSetup) {
    this.#operator = operator
    this.#storage = storage
    this.#options = options
  }

  async open(name: string, options: TenantOptions): Promise<Guest> {
    if (typeof name !== 'string' || name === OPERATOR) {
      throw new AddonError('E_USAGE', "A tenant's name must be text that is not empty", {
        hint: "Pass the user's id, as in host.tenant(String(user.id)).",
      })
    }
    const guest = this.#known.get(name)?.deref() ?? (await this.#create(name))
    await guest.enter(options)
    if (this.#closed) throw closed()
    return guest
  }

  /** The supervisors of those that are open. */
  get supervisors(): Supervisor[] {
    return this.#all().map((guest) => guest.supervisor)
  }

  /** Resolves when every tenant has followed what the operator did to an add-on. */
  async follow(id: string): Promise<void> {
    await Promise.all(this.#all().map((guest) => guest.follow(id)))
  }

  async close(): Promise<void> {
    this.#closed = true
    await Promise.allSettled(this.#opening.values())
    await Promise.all([...this.#all().map((guest) => guest.close()), ...this.#closing.values()])
  }

  #all(): Guest[] {
    return [...this.#known.values()].flatMap((known) => known.deref() ?? [])
  }

  #create(name: string): Promise<Guest> {
    const opening =
      this.#opening.get(name) ?? this.#read(name).finally(() => this.#opening.delete(name))
    this.#opening.set(name, opening)
    return opening
  }

  async #read(name: string): Promise<Guest> {
    // Its earlier add-ons may still be writing to their folders.
    await this.#closing.get(name)
    if (this.#closed) throw closed()
    const operator = this.#operator
    const store = this.#storage.tenant(name)
    const profile = await operator.profile.sibling(store)
    if (this.#closed) throw closed()
    const env = Object.create(null)
    const supervisor = new Supervisor({
      ...this.#options,
      name,
      store,
      profile,
      library: operator.library,
      operator,
      env,
    })
    const onClose = this.#forget.bind(this, name)
    const guest = new Guest(supervisor, { options: this.#options, env, onClose })
    this.#known.set(name, new WeakRef(guest))
    this.#collected.register(guest, name)
    return guest
  }

  #forget(name: string, closing: Promise<void>): void {
    this.#known.delete(name)
    this.#closing.set(
      name,
      closing.catch(() => {}).finally(() => this.#closing.delete(name)),
    )
  }
}
