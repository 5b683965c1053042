import { type Cleanup, Lifetime, type MaybePromise, messageOf } from '@addons/core'
import { createContext, inContext, type Kernel, waitingStarters } from '@addons/core/kernel'
import type { Tenant } from './tenant.js'

/**
 * Makes a contribution point work. It runs for the host, whose `name` is empty, and for each tenant.
 * What it returns is called when that one closes or is released.
 */
export type Feature =
  ((tenant: Tenant) => MaybePromise<Cleanup>) | ((tenant: Tenant) => MaybePromise<void>)

/** The features of one tenant. */
export class Features {
  /** Whether they are starting, or stopping. */
  isStarting = false
  readonly #features: readonly Feature[]
  readonly #kernel: Kernel
  #lifetime: Lifetime | undefined

  constructor(features: readonly Feature[] = [], kernel: Kernel) {
    this.#features = features
    this.#kernel = kernel
  }

  /** Whether the caller is one of them, starting or stopping. It must not be made to wait for itself. */
  get calling(): boolean {
    return waitingStarters().includes(this)
  }

  start(tenant: Tenant): Promise<void> {
    const lifetime = new Lifetime((error) => {
      this.#kernel.reporter.log('error', `A feature failed to stop: ${messageOf(error)}`)
    })
    this.#lifetime = lifetime
    return this.#track(async () => {
      for (const feature of this.#features) {
        const undo = await feature(tenant)
        if (typeof undo === 'function') lifetime.add(undo)
      }
    })
  }

  stop(): Promise<void> {
    return this.#track(async () => this.#lifetime?.end())
  }

  async #track(task: () => Promise<void>): Promise<void> {
    this.isStarting = true
    try {
      await inContext(createContext(this.#kernel.tenant, undefined, { starter: this }), task)
    } finally {
      this.isStarting = false
    }
  }
}
