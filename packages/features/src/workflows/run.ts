import { randomBytes } from 'node:crypto'
import { AddonError, isRecord, type Json, messageOf, own, suggest } from '@addons/core/internal'
import type { Tenant } from '@addons/host'
import { activeRuns, disabled, interruption, isEnabled, isInterruption } from './active.js'
import { findWorkflow } from './catalog.js'
import { Execution } from './execution.js'
import {
  describeRun,
  hasEnded,
  loadRun,
  pruneRuns,
  type RunRecord,
  saveRun,
  setUnderWay,
} from './runs.js'
import { findSubagents } from './subagents.js'
import type { RunOptions, Workflow, WorkflowRun } from './types.js'

export async function start(
  tenant: Tenant,
  name: string,
  inputs: unknown,
  options: RunOptions,
): Promise<WorkflowRun> {
  const definition = await findWorkflow(tenant, name)
  const now = new Date().toISOString()
  const run: RunRecord = {
    id: randomBytes(6).toString('hex'),
    definition,
    inputs: checkInputs(definition, inputs),
    status: 'running',
    output: null,
    steps: definition.steps.map(({ subagent }) => ({
      status: 'pending',
      inputs: {},
      outputs: {},
      process_data: { subagent, attempts: 0 },
    })),
    started_at: now,
    updated_at: now,
  }
  return holding(tenant, run, options, (signal) => advance(tenant, run, options, signal))
}

/** With `unasked`, only a run that was interrupted goes on. */
export async function resume(
  tenant: Tenant,
  id: string,
  options: RunOptions,
  unasked = false,
): Promise<WorkflowRun> {
  return holding(tenant, await loadRun(tenant.store, id), options, async (signal) => {
    // Read again, for its last holder may have gone further.
    const run = await loadRun(tenant.store, id)
    const isOver = unasked ? run.status !== 'running' : hasEnded(run)
    if (!isOver) return advance(tenant, run, options, signal)
    await setUnderWay(tenant.store, id, false)
    return describeRun(run)
  })
}

function checkInputs({ name, inputs }: Workflow, given: unknown): Record<string, Json> {
  const refuse = (fault: string, hint: string): AddonError =>
    new AddonError('E_WORKFLOW_INPUTS', `The workflow ${name} ${fault}`, { hint })
  if (!isRecord(given)) throw refuse('takes its inputs as an object', 'Give each by its name.')
  const names = inputs.map((input) => input.name)
  const unknown = Object.keys(given).find((key) => !names.includes(key))
  if (unknown !== undefined) throw refuse(`has no input "${unknown}"`, suggest(unknown, names))
  const missing = inputs
    .filter((input) => input.required && (own(given, input.name) ?? null) === null)
    .map((input) => JSON.stringify(input.name))
  if (missing.length > 0) {
    throw refuse(`needs ${missing.join(', ')}`, `Give each, as in {${missing[0]}: "…"}.`)
  }
  const values = inputs.map((input) => [input.name, own(given, input.name) ?? input.default])
  return JSON.parse(JSON.stringify(Object.fromEntries(values)))
}

/** Does `work` under the run's lease, with a signal for every reason to stop. */
function holding(
  tenant: Tenant,
  { id, definition: { addon } }: RunRecord,
  options: RunOptions,
  work: (signal: AbortSignal) => Promise<WorkflowRun>,
): Promise<WorkflowRun> {
  const stop = new AbortController()
  const hold = async (): Promise<WorkflowRun> => {
    const lease = await tenant.store.lease(`workflow-${id}`)
    if (!lease) {
      throw new AddonError('E_BUSY', `The run ${id} is under way elsewhere`, {
        hint: 'Let it finish. The list of runs shows how far it is.',
      })
    }
    lease.signal.addEventListener('abort', () => stop.abort(interruption()))
    try {
      return await work(AbortSignal.any([stop.signal, options.signal ?? stop.signal]))
    } finally {
      await lease.release()
    }
  }
  const result = hold().finally(() => activeRuns(tenant).delete(active))
  const active = { addon, stop, ended: result.catch(() => {}) }
  activeRuns(tenant).add(active)
  return result
}

async function advance(
  tenant: Tenant,
  run: RunRecord,
  options: RunOptions,
  signal: AbortSignal,
): Promise<WorkflowRun> {
  const { store } = tenant
  const { addon } = run.definition
  if (!isEnabled(tenant, addon)) throw disabled(addon)
  const subagents = await findSubagents(tenant, run)
  signal.throwIfAborted()
  run.status = 'running'
  run.model = options.model ?? run.model
  for (const step of run.steps) if (step.status === 'running') step.status = 'pending'
  await saveRun(store, run)
  await setUnderWay(store, run.id, true)
  const settle = async (): Promise<void> => {
    await saveRun(store, run)
    await setUnderWay(store, run.id, false)
  }
  try {
    await new Execution(tenant, run, { ...options, signal, subagents }).finish()
  } catch (error) {
    // After an interruption the lease may be another host's, so nothing more is written.
    if (isInterruption(error)) throw error
    run.status = 'cancelled'
    for (const step of run.steps) if (step.status === 'running') step.status = 'pending'
    await settle()
    throw error
  }
  await settle()
  await pruneRuns(tenant).catch((error) =>
    tenant.log('warn', `Old runs of workflows were not deleted: ${messageOf(error)}`),
  )
  return describeRun(run)
}
