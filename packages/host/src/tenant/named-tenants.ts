import { isDeepStrictEqual } from 'node:util'
import { AddonError, APP, type AppSettings } from '@addons/core/internal'
import { closed, Kernel } from '@addons/core/internal/kernel'
import type { Approve } from '@addons/core/internal/turn'
import { OPERATOR, type Storage } from '../storage/storage.js'
import { type KernelSetup, Supervisor } from '../supervisor/supervisor.js'
import type { Session, SessionOptions } from './session.js'
import { Tenant } from './tenant.js'

/** How to set up a tenant. None of it is stored, so give it each time. What is left out stays as it is. */
export interface TenantOptions {
  /** The variables that its options may read. By default, none. */
  env?: Readonly<Record<string, string | undefined>>
  /** Its defaults for the host's settings, over the app's. */
  defaults?: Partial<AppSettings>
  /** Decides its destructive calls, in place of the host's `approve`. */
  approve?: Approve
}

type TenantSetup = KernelSetup & SessionOptions
type Variables = Record<string, string | undefined>

class NamedTenant extends Tenant {
  declare readonly supervisor: Supervisor
  declare readonly session: Session
  /** Set once it has begun to close. */
  closing: Promise<void> | undefined
  #isNew = true

  /** Takes the options that are given, and resolves when the tenant is ready for use. */
  enter({ env, defaults, approve }: TenantOptions): Promise<void> {
    const { supervisor } = this
    const isNew = this.#isNew
    this.#isNew = false
    const newDefaults = defaults && setDefaults(supervisor, defaults)
    const variables: Variables = supervisor.kernel.options.env ?? {}
    const newEnv = env && !isDeepStrictEqual({ ...variables }, { ...env })
    if (newEnv) {
      for (const name of Object.keys(variables)) delete variables[name]
      Object.assign(variables, env)
    }
    if (approve) supervisor.kernel.tenant.approve = approve
    if (isNew) supervisor.kernel.settings.refreshApp()
    return this.session.use(async () => {
      if (isNew) return
      if (newDefaults) await supervisor.kernel.configuration.apply(APP)
      if (newEnv) await supervisor.followEnv()
    })
  }

  close(): Promise<void> {
    this.closing ??= this.session.close()
    return this.closing
  }
}

/** A host's named tenants. One that is awake is kept by its watcher; one at rest, only by the app. */
export class NamedTenants {
  readonly #operator: Supervisor
  readonly #storage: Storage
  readonly #options: TenantSetup
  readonly #known = new Map<string, WeakRef<NamedTenant>>()
  readonly #opening = new Map<string, Promise<NamedTenant>>()
  readonly #collected = new FinalizationRegistry<string>((name) => {
    if (!this.#known.get(name)?.deref()) this.#known.delete(name)
  })
  #closed = false

  constructor(operator: Supervisor, storage: Storage, options: TenantSetup) {
    this.#operator = operator
    this.#storage = storage
    this.#options = options
    operator.tenants = () => this.supervisors
    operator.tenantStores = async () =>
      (await storage.tenants()).flatMap((name) => (name === OPERATOR ? [] : storage.tenant(name)))
  }

  async get(name: string, options: TenantOptions): Promise<NamedTenant> {
    if (typeof name !== 'string' || name === OPERATOR) {
      throw new AddonError('E_USAGE', "A tenant's name must be text that is not empty", {
        hint: "Pass the user's id, as in host.tenant(String(user.id)).",
      })
    }
    const known = this.#known.get(name)?.deref()
    const tenant = known && !known.closing ? known : await this.#create(name)
    await tenant.enter({
      ...options,
      defaults: options.defaults && { ...this.#options.defaults, ...options.defaults },
    })
    if (this.#closed) throw closed()
    return tenant
  }

  /** The supervisors of those that are open. */
  get supervisors(): Supervisor[] {
    return this.#all().flatMap(({ closing, supervisor }) => (closing ? [] : supervisor))
  }

  /** Resolves when every tenant has followed what the operator did to an add-on. */
  async follow(id: string): Promise<void> {
    await Promise.all(this.#all().map((tenant) => tenant.session.follow(id)))
  }

  async close(): Promise<void> {
    this.#closed = true
    await Promise.allSettled(this.#opening.values())
    await Promise.all(this.#all().map((tenant) => tenant.close()))
  }

  #all(): NamedTenant[] {
    return [...this.#known.values()].flatMap((known) => known.deref() ?? [])
  }

  #create(name: string): Promise<NamedTenant> {
    const opening =
      this.#opening.get(name) ?? this.#read(name).finally(() => this.#opening.delete(name))
    this.#opening.set(name, opening)
    return opening
  }

  async #read(name: string): Promise<NamedTenant> {
    // Its earlier add-ons may still be writing to their folders.
    await Promise.allSettled([this.#known.get(name)?.deref()?.closing])
    if (this.#closed) throw closed()
    const operator = this.#operator
    const store = this.#storage.tenant(name)
    const profile = await operator.profile.sibling(store)
    const { tenantLimits } = await import('./limits.js')
    if (this.#closed) throw closed()
    const { library } = operator
    // It reads none of the operator's variables.
    const own = { name, store, profile, env: Object.create(null) }
    const limits = tenantLimits(operator.kernel, () => supervisor.kernel)
    const supervisor: Supervisor = new Supervisor({
      ...this.#options,
      ...own,
      library,
      operator,
      limits,
    })
    const tenant = new NamedTenant(supervisor, this.#options)
    this.#known.set(name, new WeakRef(tenant))
    this.#collected.register(tenant, name)
    return tenant
  }
}

/** Gives a tenant other defaults for the host's settings. False if they are the same. */
function setDefaults({ kernel, profile }: Supervisor, defaults: Partial<AppSettings>): boolean {
  const scratch = new Kernel({ store: profile, defaults, dataDir: String, translate: String })
  if (isDeepStrictEqual(scratch.settings.app, kernel.settings.app)) return false
  Object.assign(kernel.settings.app, scratch.settings.app)
  return true
}
