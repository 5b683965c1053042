import type { Tenant } from '@addons/host'
import type { RunOptions, WorkflowRun } from './types.js'

/** Runs a workflow, by its name or as `<add-on>/<name>`. Look at `status`: a failed step does not throw. */
export async function runWorkflow(
  tenant: Tenant,
  name: string,
  inputs: Record<string, unknown> = {},
  options: RunOptions = {},
): Promise<WorkflowRun> {
  return (await import('./run.js')).start(tenant, name, inputs, options)
}

/** Goes on with a run that waits, was cancelled or was interrupted. One that has ended is given as it is. */
export async function resumeWorkflow(
  tenant: Tenant,
  run: string,
  options: RunOptions = {},
): Promise<WorkflowRun> {
  return (await import('./run.js')).resume(tenant, run, options)
}
