import { AddonError, messageOf, type Point } from '@addons/core/internal'
import type { Mounted, Tenant } from '@addons/host'
import type { TurnPlace } from '@addons/plugin/goals'
import { LIMITS } from './limits.js'

/** One firing of a job. `signal` aborts when the add-on is disabled, or this host stops leading. */
export interface Run {
  tenant: Tenant
  addon: string
  signal: AbortSignal
}

/** What the job's own add-on contributes at a point. */
export function ownContributions<Data>(
  { tenant, addon }: Run,
  point: Point<Data>,
): Mounted<Data>[] {
  return tenant.contributions<Data>(point).filter((mounted) => mounted.addon === addon)
}

/** Does one step of a job, and gives its failure as text that may be stored. */
export async function attempt(run: Run, step: () => Promise<unknown>): Promise<string | undefined> {
  try {
    run.signal.throwIfAborted()
    await step()
    return undefined
  } catch (error) {
    if (run.signal.aborted) return 'It was interrupted, because the add-on or its host stopped'
    return run.tenant.redact(messageOf(error)).slice(0, LIMITS.verdictChars)
  }
}

/** Logs a job's failure, unless it only repeats the last. */
export function report(run: Run, job: { id: string; error?: string }, error?: string): void {
  if (!error || error === job.error || run.signal.aborted) return
  run.tenant.log('error', `The background job "${job.id}" failed: ${error}`, run.addon)
}

/** Runs one turn. As in any other, the app's `approve` decides its destructive calls. */
export async function runPrompt(run: Run, prompt: string, place: TurnPlace): Promise<void> {
  const { conversation, model } = place
  const limit = new AbortController()
  const timer = setTimeout(() => limit.abort(), LIMITS.turnMs).unref()
  const signal = AbortSignal.any([run.signal, limit.signal])
  try {
    await run.tenant.chat(prompt, { conversation, model, signal, internal: true }).result()
  } catch (error) {
    if (!limit.signal.aborted) throw error
  } finally {
    clearTimeout(timer)
  }
  run.signal.throwIfAborted()
  if (!limit.signal.aborted) return
  throw new AddonError('E_TIMEOUT', 'The turn took more than an hour', {
    hint: 'Ask for less in one turn.',
  })
}
