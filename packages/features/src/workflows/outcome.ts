import { AddonError } from '@addons/core'
import type { WorkflowRun } from './types.js'

/** The error that says why a run has no output, or undefined if it succeeded. */
export function failureOf(run: WorkflowRun): AddonError | undefined {
  const { id, workflow, addon, status } = run
  if (status === 'succeeded') return undefined
  const steps = Object.entries(run.steps)
  if (status !== 'failed') {
    const gates = steps.filter(([, step]) => step.status === 'waiting').map(([name]) => name)
    const why = gates.length > 0 ? `waits for a person at ${gates.join(', ')}` : 'has not finished'
    return new AddonError('E_WORKFLOW_WAITING', `The run ${id} of ${workflow} ${why}`, {
      hint: 'It is stored, and can go on.',
      fixes: [{ action: 'resume', run: id }],
      addon,
    })
  }
  const causes = steps.flatMap(([name, step]) => {
    if (step.status === 'rejected') return `${name}: It was rejected at its gate`
    return step.error ? `${name}: ${step.error.message}` : []
  })
  const advised = steps.find(([, step]) => step.error?.hint)?.[1].error
  const message = `The workflow ${workflow} failed:\n  ${causes.join('\n  ')}`
  return new AddonError('E_WORKFLOW_FAILED', message, {
    hint: advised?.hint ?? 'Deal with the cause, and run it again.',
    fixes: advised?.fixes,
    addon,
  })
}
