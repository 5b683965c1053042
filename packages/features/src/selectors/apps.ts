import { AddonError, assertKnownFields, type Json } from '@addons/core/internal'
import type { Tenant } from '@addons/host'
import type { AppRequest } from '@addons/plugin/dify'
import { listAgents, runAgent } from '../agents/index.js'
import { failureOf, listWorkflows, runWorkflow } from '../workflows/index.js'
import { type Offer, WORKFLOW } from './offer.js'
import { chosenAmong, selection, type Use } from './selection.js'

/** Agents and workflows. */
export async function appOffers(host: Tenant): Promise<Offer[]> {
  const workflows = await listWorkflows(host)
  return [
    ...listAgents(host).map(({ id, name }) => ({
      value: id,
      label: name,
      scopes: ['chat', 'completion'],
    })),
    ...workflows.map(({ name }) => ({ value: WORKFLOW + name, label: name, scopes: ['workflow'] })),
  ]
}

/** Runs the chosen agent or workflow, and gives its answer. */
export async function runApp(use: Use, request: AppRequest): Promise<string> {
  assertKnownFields("An app's request", request, ['query', 'history', 'inputs'])
  const { value, scope } = await selection(use, 'app-selector')
  const { value: id, scopes } = chosenAmong(use, await appOffers(use.host), value.app_id, scope)
  const { query, history, inputs } = request
  if (scopes.includes('workflow')) return workflowOutput(use, id, inputs ?? {})
  if (typeof query !== 'string' || query.trim() === '') {
    throw new AddonError('E_ARGUMENTS_INVALID', `The app ${id} is an agent, and got no query`, {
      hint: 'Pass { query }, or give the option the scope "workflow".',
    })
  }
  const { text, reason } = await runAgent(use.host, id, query, {
    history,
    signal: use.signal,
  }).result()
  use.signal?.throwIfAborted()
  if (reason !== 'max-steps') return text
  throw new AddonError('E_STEP_LIMIT', `The agent ${id} used all its steps`, {
    hint: 'Ask for less, or raise the setting "app max_steps".',
  })
}

/** Runs `workflow:<name>`, and throws unless it succeeds. */
export async function workflowOutput(
  { host, signal }: Use,
  id: string,
  inputs: Record<string, unknown>,
): Promise<string> {
  const run = await runWorkflow(host, id.slice(WORKFLOW.length), inputs as Record<string, Json>, {
    signal,
  })
  if (run.output === null) throw failureOf(run)
  return run.output
}
