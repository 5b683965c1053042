import { type Cleanup, isAddonError, messageOf } from '@addons/core/internal'
import type { Tenant } from '@addons/host'
import { interruption, isInterruption } from './active.js'
import { failureOf } from './outcome.js'
import { runsUnderWay, setUnderWay } from './runs.js'

/** Nothing announces that a host has died, so the leader looks. */
const LOOK_MS = 2000

/** Takes up the runs whose host has died, for as long as this one leads. */
export function recoverRuns(tenant: Tenant): Cleanup {
  const stop = new AbortController()
  const taken = new Map<string, Promise<unknown>>()
  const told = new Set<string>()
  const tell = (error: unknown, id = ''): void => {
    const message = `An interrupted workflow ${id} was not finished: ${messageOf(error)}`
    if (!told.has(message)) tenant.log('warn', message)
    told.add(message)
  }
  const take = async (id: string): Promise<void> => {
    try {
      const { resume } = await import('./run.js')
      const failure = failureOf(await resume(tenant, id, { signal: stop.signal }, true))
      if (failure) tenant.log('warn', failure.message, failure.addon)
    } catch (error) {
      if (isAddonError(error, 'E_RUN_UNKNOWN')) return setUnderWay(tenant.store, id, false)
      const isExpected = isAddonError(error, 'E_BUSY') || isAddonError(error, 'E_WORKFLOW_DISABLED')
      if (!isExpected && !isInterruption(error)) tell(error, id)
    }
  }
  const look = async (): Promise<void> => {
    for (const id of await runsUnderWay(tenant.store)) {
      if (taken.has(id) || stop.signal.aborted) continue
      const taking = take(id).catch(tell)
      taken.set(
        id,
        taking.finally(() => taken.delete(id)),
      )
    }
  }
  let looking = look().catch(tell)
  const timer = setInterval(() => {
    looking = looking.then(look).catch(tell)
  }, LOOK_MS).unref()
  return async () => {
    clearInterval(timer)
    stop.abort(interruption())
    await looking
    await Promise.all(taken.values())
  }
}
