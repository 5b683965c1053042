import { AddonError, isRecord, type Json, refuseNewer } from '@addons/core/internal'
import { placeOf, type Store, type Tenant, type Versioned, versioned } from '@addons/host'
import type { RunStatus, StepReport, Workflow, WorkflowRun } from './types.js'

const VERSION = 1
const RUNS = 'workflows/runs/'
/** Marks the runs that are under way, so that the leading host need not read the others. */
const UNDER_WAY = 'workflows/under-way/'
const MOST_ENDED = 100
const KEEP_MS = 30 * 24 * 60 * 60 * 1000

/** A run as it is stored. */
export interface RunRecord {
  id: string
  definition: Workflow
  inputs: Record<string, Json>
  model?: string
  status: RunStatus
  output: string | null
  /** In the order of the definition's. */
  steps: StepReport[]
  started_at: string
  updated_at: string
}

function recordOf(store: Store, id: string): Versioned<Partial<RunRecord>> {
  return versioned<Partial<RunRecord>>(store, RUNS + id, {
    version: VERSION,
    empty: () => ({}),
    check: ({ definition, steps }) =>
      isRecord(definition) &&
      Array.isArray(definition.steps) &&
      Array.isArray(steps) &&
      steps.length === definition.steps.length
        ? undefined
        : 'it is not the run of a workflow',
  })
}

export async function loadRun(store: Store, id: string): Promise<RunRecord> {
  const run = /^[\w-]+$/.test(id) ? await recordOf(store, id).get() : {}
  if (run.definition) return run as RunRecord
  throw new AddonError('E_RUN_UNKNOWN', `There is no run "${id}"`, {
    hint: 'Give the id of a run that is kept.',
  })
}

/** Stores a run. Only the holder of its lease may. */
export async function saveRun(store: Store, run: RunRecord): Promise<void> {
  run.updated_at = new Date().toISOString()
  await recordOf(store, run.id).update(() => structuredClone(run))
}

export async function setUnderWay(store: Store, id: string, underWay: boolean): Promise<void> {
  const key = UNDER_WAY + id
  await store.update<{ version: number }>(key, (mark) => {
    refuseNewer(placeOf(store, key), mark?.version, VERSION)
    return underWay ? { version: VERSION } : undefined
  })
}

export async function runsUnderWay(store: Store): Promise<string[]> {
  return (await store.keys(UNDER_WAY)).map((key) => key.slice(UNDER_WAY.length))
}

/** Whether a run is over for good, and cannot be resumed. */
export function hasEnded({ status }: { status: RunStatus }): boolean {
  return status === 'succeeded' || status === 'failed'
}

export function describeRun(run: RunRecord): WorkflowRun {
  const { id, definition, status, output, started_at, updated_at } = run
  const steps = Object.fromEntries(
    definition.steps.map((step, index) => [step.id, run.steps[index] as StepReport]),
  )
  const { name: workflow, addon } = definition
  return { id, workflow, addon, status, output, steps, started_at, updated_at }
}

/** One stored run. */
export async function getRun(tenant: Tenant, id: string): Promise<WorkflowRun> {
  return describeRun(await loadRun(tenant.store, id))
}

/** The stored runs, newest first. One that cannot be read is logged, and left as it is. */
export async function listRuns(tenant: Tenant): Promise<WorkflowRun[]> {
  const runs: WorkflowRun[] = []
  for (const key of await tenant.store.keys(RUNS)) {
    await loadRun(tenant.store, key.slice(RUNS.length)).then(
      (run) => runs.push(describeRun(run)),
      (error) => error.code === 'E_RUN_UNKNOWN' || tenant.log('warn', error.message),
    )
  }
  return runs.sort((one, other) => Date.parse(other.started_at) - Date.parse(one.started_at))
}

/** Deletes old runs that have ended or were cancelled. One that waits or was interrupted is kept. */
export async function pruneRuns(tenant: Tenant): Promise<void> {
  const over = (await listRuns(tenant))
    .filter((run) => hasEnded(run) || run.status === 'cancelled')
    .sort((one, other) => Date.parse(other.updated_at) - Date.parse(one.updated_at))
  for (const [index, { id, updated_at }] of over.entries()) {
    if (index < MOST_ENDED && Date.now() - Date.parse(updated_at) < KEEP_MS) continue
    // Another host may have resumed it since it was listed.
    await tenant.store.update<RunRecord>(RUNS + id, (run) =>
      run?.updated_at === updated_at ? undefined : run,
    )
  }
}
