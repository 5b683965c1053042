import type { Undo } from '@addons/core/internal'
import type { Feature, Tenant } from '@addons/host'
import { type BackgroundWork, LEASE, leadershipOf } from './leadership.js'

export type { BackgroundWork }

const RETRY_MS = 500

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
    const leadership = leadershipOf(tenant)
    const closing = new AbortController()
    let timer: NodeJS.Timeout | undefined
    let term: Promise<void> | undefined

    const retry = (): void => {
      if (!closing.signal.aborted)
        timer = setTimeout(() => {
          trying = tryToLead()
        }, RETRY_MS).unref()
    }
    const tryToLead = async (): Promise<void> => {
      const lease = await tenant.store.lease(LEASE).catch(leadership.report)
      if (!lease) return retry()
      term = leadership
        .lead(AbortSignal.any([lease.signal, closing.signal]))
        .finally(() => lease.release())
        .catch(leadership.report)
        .finally(retry)
    }
    let trying = tryToLead()
    await trying

    return async () => {
      clearTimeout(timer)
      closing.abort()
      await trying
      await term
    }
  }
}
