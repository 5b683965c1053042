import { type Cleanup, Lifetime, messageOf, type Undo } from '@addons/core'
import type { Feature, Tenant } from '@addons/host'

/** Starts work that must run in one host only. `signal` aborts when this host stops leading. */
export type BackgroundWork = (signal: AbortSignal) => Cleanup | undefined

/** The lease that the leading host holds. */
export const LEASE = 'background'
const RETRY_MS = 500

/** One tenant's background work, and whether this host is the one that runs it. */
class Leadership {
  readonly #works = new Map<BackgroundWork, Undo | undefined>()
  #term: { signal: AbortSignal; lifetime: Lifetime } | undefined

  add(work: BackgroundWork): Undo {
    this.#works.set(work, this.#start(work))
    return () => {
      this.#works.get(work)?.()
      this.#works.delete(work)
    }
  }

  /** Runs all work until `signal` aborts, and resolves when it has stopped. */
  async lead(signal: AbortSignal, report: (error: unknown) => void): Promise<void> {
    const lifetime = new Lifetime(report)
    this.#term = { signal, lifetime }
    for (const work of this.#works.keys()) this.#works.set(work, this.#start(work))
    if (!signal.aborted) await new Promise((resolve) => signal.addEventListener('abort', resolve))
    this.#term = undefined
    await lifetime.end()
  }

  #start(work: BackgroundWork): Undo | undefined {
    const cleanup = this.#term && work(this.#term.signal)
    return cleanup && this.#term?.lifetime.add(cleanup)
  }
}

const leaderships = new WeakMap<Tenant, Leadership>()

function leadershipOf(tenant: Tenant): Leadership {
  const leadership = leaderships.get(tenant) ?? new Leadership()
  leaderships.set(tenant, leadership)
  return leadership
}

/** Has `work` run whenever this host holds the lease. Without `background()` it never does. */
export function whileLeading(tenant: Tenant, work: BackgroundWork): Undo {
  return leadershipOf(tenant).add(work)
}

/**
 * Runs channels, engines, watches and schedules. Of the hosts that share a storage, one does at a
 * time, and another takes over when it stops.
 */
export function background(): Feature {
  return async (tenant: Tenant) => {
    const closing = new AbortController()
    const report = (error: unknown): void =>
      tenant.log('error', `Background work failed: ${messageOf(error)}`)
    let term: Promise<void> | undefined
    const tryToLead = async (): Promise<void> => {
      const lease = await tenant.store.lease(LEASE)
      if (!lease) return
      term = leadershipOf(tenant)
        .lead(AbortSignal.any([lease.signal, closing.signal]), report)
        .finally(() => lease.release())
        .catch(report)
        .finally(() => {
          term = undefined
        })
    }
    let trying: Promise<void> | undefined
    const tick = (): void => {
      if (term) return
      trying ??= tryToLead()
        .catch(report)
        .finally(() => {
          trying = undefined
        })
    }
    tick()
    await trying
    const timer = setInterval(tick, RETRY_MS).unref()
    return async () => {
      clearInterval(timer)
      closing.abort()
      await trying
      await term
    }
  }
}
