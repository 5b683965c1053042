import { AddonError } from '@addons/core'
import {
  type GateDecision,
  getRun,
  hasEnded,
  listRuns,
  resumeWorkflow,
  type WorkflowRun,
} from '@addons/features/workflows'
import type { Host } from '@addons/host'
import { usageError } from '../outcome.js'
import type { Session } from '../session.js'
import { conclude, runOptions } from '../workflows.js'

interface Input {
  run?: string
  model?: string
  edit?: string
  reject?: boolean
  step?: string
}

/** `addons workflow resume` */
export async function run(input: Input, session: Session): Promise<unknown> {
  const host = await session.openHost()
  const found = input.run === undefined ? await onlyUnfinished(host) : await getRun(host, input.run)
  const options = runOptions(session, input.model, decisionsOf(input, found))
  return conclude(await resumeWorkflow(host, found.id, options), session)
}

async function onlyUnfinished(host: Host): Promise<WorkflowRun> {
  const [only, ...others] = (await listRuns(host)).filter((each) => !hasEnded(each))
  const hint = 'To see the runs and their ids, run: addons workflow runs'
  if (!only) throw new AddonError('E_RUN_UNKNOWN', 'No run is unfinished')
  if (others.length > 0) throw usageError('Several runs are unfinished, so name one', { hint })
  return only
}

function decisionsOf({ edit, reject, step }: Input, found: WorkflowRun): Map<string, GateDecision> {
  if (edit === undefined && !reject && step === undefined) return new Map()
  if (reject ? edit !== undefined : !edit?.trim()) {
    throw usageError('The decision on the step is unclear', {
      hint: 'Give either --reject, or --edit with a prompt.',
    })
  }
  const waiting = Object.keys(found.steps).filter((id) => found.steps[id]?.status === 'waiting')
  const [chosen, ...others] = waiting.filter((id) => step === undefined || id === step)
  if (chosen === undefined || others.length > 0) {
    throw usageError(`The steps that wait are: ${waiting.join(', ') || 'none'}`, {
      hint: 'Only a waiting step can be edited or rejected. Name it with --step.',
    })
  }
  return new Map([[chosen, edit ? { action: 'edit', prompt: edit } : { action: 'reject' }]])
}
