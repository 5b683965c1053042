import { AddonError } from '@addons/core'
import type { Tenant } from '@addons/host'

/** A run that this host is working on. */
export interface ActiveRun {
  addon: string
  stop: AbortController
  /** Resolves when it is stored and its lease is free. */
  ended: Promise<unknown>
}

const active = new WeakMap<Tenant, Set<ActiveRun>>()
const interruptions = new WeakSet<object>()

export function activeRuns(tenant: Tenant): Set<ActiveRun> {
  const runs = active.get(tenant) ?? new Set()
  active.set(tenant, runs)
  return runs
}

/** A reason to stop that nobody chose, so the leading host takes the run up again. */
export function interruption(): AddonError {
  const reason = new AddonError(
    'E_CANCELLED',
    'The workflow was interrupted, as its host stopped',
    {
      fixes: [{ action: 'resume' }],
    },
  )
  interruptions.add(reason)
  return reason
}

export function isInterruption(reason: unknown): boolean {
  return interruptions.has(reason as object)
}

export function disabled(addon: string): AddonError {
  return new AddonError(
    'E_WORKFLOW_DISABLED',
    `The workflow cannot go on, because ${addon} is disabled`,
    {
      fixes: [{ action: 'enable', addon }, { action: 'resume' }],
      addon,
    },
  )
}

export function isEnabled(tenant: Tenant, addon: string): boolean {
  return tenant.folders(addon).length > 0
}

/** Stops the runs of an add-on that was disabled or, with none named, all of a host that is closing. */
export async function stopRuns(tenant: Tenant, addon?: string): Promise<void> {
  const runs = [...activeRuns(tenant)].filter((run) => !addon || run.addon === addon)
  for (const { stop } of runs) stop.abort(addon ? disabled(addon) : interruption())
  await Promise.all(runs.map(({ ended }) => ended))
}
