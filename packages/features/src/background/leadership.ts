import { type Cleanup, Lifetime, messageOf, type Undo } from '@addons/core/internal'
import type { Tenant } from '@addons/host'

/** Starts work that must run in one host only. `signal` aborts when this host stops leading. */
export type BackgroundWork = (signal: AbortSignal) => Cleanup | undefined

/** The lease that the leading host holds. */
export const LEASE = 'background'

/** One tenant's background work, and whether this host is the one that runs it. */
class Leadership {
  readonly #tenant: Tenant
  readonly #works = new Map<BackgroundWork, Undo | undefined>()
  #term: { signal: AbortSignal; lifetime: Lifetime } | undefined

  constructor(tenant: Tenant) {
    this.#tenant = tenant
  }

  readonly report = (error: unknown): void =>
    this.#tenant.log('error', `Background work failed: ${messageOf(error)}`)

  add(work: BackgroundWork): Undo {
    this.#works.set(work, this.#start(work))
    return () => {
      this.#works.get(work)?.()
      this.#works.delete(work)
    }
  }

  /** Runs all work until `signal` aborts, and resolves when it has stopped. */
  async lead(signal: AbortSignal): Promise<void> {
    const lifetime = new Lifetime(this.report)
    this.#term = { signal, lifetime }
    for (const work of this.#works.keys()) this.#works.set(work, this.#start(work))
    if (!signal.aborted) await new Promise((resolve) => signal.addEventListener('abort', resolve))
    this.#term = undefined
    await lifetime.end()
  }

  #start(work: BackgroundWork): Undo | undefined {
    if (!this.#term) return undefined
    const { signal, lifetime } = this.#term
    try {
      const cleanup = work(signal)
      return cleanup && lifetime.add(cleanup)
    } catch (error) {
      // The term goes on, or the other work would be left running without the lease.
      this.report(error)
      return undefined
    }
  }
}

const leaderships = new WeakMap<Tenant, Leadership>()

export function leadershipOf(tenant: Tenant): Leadership {
  const leadership = leaderships.get(tenant) ?? new Leadership(tenant)
  leaderships.set(tenant, leadership)
  return leadership
}
