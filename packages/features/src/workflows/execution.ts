import {
  AddonError,
  type ErrorData,
  isAddonError,
  messageOf,
  own,
  untilAborted,
} from '@addons/core/internal'
import type { Tenant } from '@addons/host'
import pLimit, { type LimitFunction } from 'p-limit'
import { runSubagent } from '../subagents/index.js'
import { disabled, isEnabled } from './active.js'
import { type RunRecord, saveRun } from './runs.js'
import { fill } from './template.js'
import type { RunOptions, StepReport, StepStatus, WorkflowStep } from './types.js'

interface Options extends RunOptions {
  signal: AbortSignal
  /** From each name in the definition to the name by which that subagent is run. */
  subagents: ReadonlyMap<string, string>
}

type Task = { step: WorkflowStep; report: StepReport }

const STOPPING: readonly StepStatus[] = ['failed', 'timed_out', 'rejected', 'skipped']

/** Takes a run as far as it can go, storing each change before anything follows from it. */
export class Execution {
  readonly #tenant: Tenant
  readonly #run: RunRecord
  readonly #options: Options
  readonly #tasks: Map<string, Task>
  readonly #broken = new AbortController()
  readonly #signal: AbortSignal
  readonly #visits = new Map<string, Promise<void>>()
  readonly #inSlot: LimitFunction
  readonly #inTurn = pLimit(1)

  constructor(tenant: Tenant, run: RunRecord, options: Options) {
    const { steps, max_concurrency } = run.definition
    this.#tenant = tenant
    this.#run = run
    this.#options = options
    this.#signal = AbortSignal.any([options.signal, this.#broken.signal])
    this.#inSlot = pLimit(max_concurrency)
    this.#tasks = new Map(
      steps.map((step, index) => [step.id, { step, report: run.steps[index] as StepReport }]),
    )
  }

  /** Sets the run's status and output. If it is stopped it throws, once no step is still writing. */
  async finish(): Promise<void> {
    await Promise.all([...this.#tasks.keys()].map((id) => this.#visit(id)))
    this.#signal.throwIfAborted()
    const run = this.#run
    const statuses = run.steps.map(({ status }) => status)
    if (statuses.includes('waiting')) run.status = 'waiting'
    else run.status = statuses.every((status) => status === 'succeeded') ? 'succeeded' : 'failed'
    if (run.status === 'succeeded') run.output = this.#fill(run.definition.output)
  }

  #visit(id: string): Promise<void> {
    const visit =
      this.#visits.get(id) ??
      this.#advance(this.#tasks.get(id) as Task).catch((error) => this.#broken.abort(error))
    this.#visits.set(id, visit)
    return visit
  }

  async #advance(task: Task): Promise<void> {
    const { step, report } = task
    if (report.status === 'succeeded' || STOPPING.includes(report.status)) return
    await Promise.all(step.depends_on.map((id) => this.#visit(id)))
    this.#signal.throwIfAborted()
    const before = step.depends_on.map((id) => (this.#tasks.get(id) as Task).report.status)
    if (before.some((status) => STOPPING.includes(status))) return this.#set(task, 'skipped')
    if (before.some((status) => status !== 'succeeded')) return
    report.inputs.prompt ??= this.#fill(step.prompt)
    if (step.gate && !report.process_data.gate && !(await this.#passGate(task))) return
    await this.#inSlot(() => this.#perform(task))
  }

  async #passGate(task: Task): Promise<boolean> {
    const { step, report } = task
    await this.#set(task, 'waiting')
    const request = {
      run: this.#run.id,
      workflow: this.#run.definition.name,
      step: step.id,
      subagent: step.subagent,
      prompt: report.inputs.prompt ?? '',
    }
    const decision = await this.#inTurn(() =>
      untilAborted(this.#signal, async () => this.#options.gate?.(request)),
    )
    if (!decision) return false
    if (decision.action !== 'approve' && decision.action !== 'edit') {
      report.process_data.gate = 'rejected'
      await this.#set(task, 'rejected')
      return false
    }
    if (decision.action === 'edit') report.inputs.prompt = decision.prompt
    report.process_data.gate = decision.action === 'edit' ? 'edited' : 'approved'
    await this.#set(task, 'pending')
    return true
  }

  async #perform(task: Task): Promise<void> {
    const { step, report } = task
    this.#signal.throwIfAborted()
    const started = new Date()
    report.process_data.attempts++
    report.process_data.started_at = started.toISOString()
    await this.#set(task, 'running')

    const deadline = new AbortController()
    const timer = step.timeout && setTimeout(() => deadline.abort(late(step)), step.timeout * 1000)
    const signal = AbortSignal.any([this.#signal, deadline.signal])
    const options = { signal, model: this.#run.model, approve: this.#options.approve }
    const subagent = this.#options.subagents.get(step.subagent) ?? step.subagent
    let status: StepStatus = 'succeeded'
    try {
      report.outputs.output = await untilAborted(signal, () =>
        runSubagent(this.#tenant, subagent, report.inputs.prompt ?? '', options),
      )
    } catch (error) {
      this.#signal.throwIfAborted()
      // Its own subagents stop before the run is told, and that is no failure of the step.
      const { addon } = this.#run.definition
      if (!isEnabled(this.#tenant, addon)) throw disabled(addon)
      status = deadline.signal.aborted ? 'timed_out' : 'failed'
      report.error = this.#describe(error)
    } finally {
      clearTimeout(timer)
    }
    report.process_data.elapsed_ms = Date.now() - started.getTime()
    await this.#set(task, status)
  }

  async #set({ step, report }: Task, status: StepStatus): Promise<void> {
    report.status = status
    await saveRun(this.#tenant.store, this.#run)
    this.#options.onStep?.(step.id, structuredClone(report), this.#run.id)
  }

  #fill(template: string): string {
    return fill(template, ({ input, step = '' }) =>
      input ? own(this.#run.inputs, input) : this.#tasks.get(step)?.report.outputs.output,
    )
  }

  #describe(error: unknown): ErrorData {
    const data = isAddonError(error) ? error.toJSON() : { code: 'E_WORKFLOW_FAILED' as const }
    return { ...data, message: this.#tenant.redact(messageOf(error)) }
  }
}

function late({ id, timeout }: WorkflowStep): AddonError {
  return new AddonError('E_TIMEOUT', `The step "${id}" took more than ${timeout} s`, {
    hint: 'Raise its timeout, or give it less to do.',
  })
}
