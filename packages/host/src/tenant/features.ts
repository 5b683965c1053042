import { AsyncLocalStorage } from 'node:async_hooks'
import { Lifetime, messageOf } from '@addons/core'
import type { Kernel } from '@addons/core/kernel'
import type { Feature } from '../options.js'
import type { Tenant } from './tenant.js'

// Tracking slows every promise in the process, so it is on only while some feature starts or stops.
const current = new AsyncLocalStorage<Features>()
let tracked = 0

/** The features of one tenant. */
export class Features {
  readonly #features: readonly Feature[]
  readonly #kernel: Kernel
  #lifetime: Lifetime | undefined

  constructor(features: readonly Feature[] = [], kernel: Kernel) {
    this.#features = features
    this.#kernel = kernel
  }

  /** Whether the caller is one of them, starting or stopping. It must not be made to wait for itself. */
  get calling(): boolean {
    return current.getStore() === this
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
    if (this.#features.length === 0) return
    tracked++
    try {
      await current.run(this, task)
    } finally {
      if (--tracked === 0) current.disable()
    }
  }
}
