import { AddonError, suggest } from '@addons/core/internal'
import type { Tenant } from '@addons/host'
import { listSubagents } from '../subagents/index.js'
import type { RunRecord } from './runs.js'

/** The id of the subagent that each name means to the steps still to run. The add-on's own come first. */
export async function findSubagents(tenant: Tenant, run: RunRecord): Promise<Map<string, string>> {
  const { name: workflow, addon, steps } = run.definition
  const isBound = tenant.folders(addon)[0]?.sandboxed !== false && !tenant.isUnbound(addon)
  const all = listSubagents(tenant)
  const found = new Map<string, string>()
  const missing: typeof steps = []
  for (const [index, step] of steps.entries()) {
    if (run.steps[index]?.status === 'succeeded') continue
    const subagent =
      all.find(({ id }) => id === `${addon}/${step.subagent}`) ??
      all.find(({ id, name }) => id === step.subagent || name === step.subagent)
    if (subagent && subagent.addon !== addon && isBound) {
      const message = `${addon} is sandboxed, and its workflow ${workflow} may not use the subagent ${subagent.id}`
      const hint = `Use one of its own, or have the operator add ${addon} to the setting policy_unbound.`
      throw new AddonError('E_PERMISSION_DENIED', message, { hint, addon })
    }
    if (subagent) found.set(step.subagent, subagent.id)
    else missing.push(step)
  }
  if (!missing[0]) return found
  const needs = missing.map(({ id, subagent }) => `"${subagent}" (step ${id})`).join(', ')
  const names = all.map(({ name }) => name)
  throw new AddonError(
    'E_SUBAGENT_UNKNOWN',
    `The workflow ${workflow} needs subagents that no enabled add-on has: ${needs}`,
    {
      hint: `Enable the add-on, or correct the name. ${suggest(missing[0].subagent, names)}`,
      addon,
    },
  )
}
