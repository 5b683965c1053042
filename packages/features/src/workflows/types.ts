import type { ErrorData, Json, MaybePromise } from '@addons/core'
import type { Approve } from '@addons/host'

/** A value that a workflow takes. */
export interface WorkflowInput {
  name: string
  description?: string
  /** False if it has a default. */
  required: boolean
  default?: Json
}

/** One task for one subagent. */
export interface WorkflowStep {
  id: string
  subagent: string
  prompt: string
  depends_on: string[]
  /** In seconds. */
  timeout?: number
  gate?: 'human'
}

/** A checked workflow file, with its defaults filled in. */
export interface Workflow {
  name: string
  /** The add-on that holds it. */
  addon: string
  description: string
  inputs: WorkflowInput[]
  steps: WorkflowStep[]
  output: string
  max_concurrency: number
}

/** `skipped` is a step whose dependency did not succeed. */
export type StepStatus =
  'pending' | 'waiting' | 'running' | 'succeeded' | 'failed' | 'timed_out' | 'rejected' | 'skipped'

/** Dify's NodeResponse, with how the step stands. */
export interface StepReport {
  status: StepStatus
  /** The prompt as the subagent gets it, once that is known. */
  inputs: { prompt?: string }
  outputs: { output?: string }
  process_data: {
    subagent: string
    /** More than 1 if it was interrupted. */
    attempts: number
    gate?: 'approved' | 'edited' | 'rejected'
    started_at?: string
    elapsed_ms?: number
  }
  error?: ErrorData
}

/** A run that is `running` in no host was interrupted. All but the last two can be resumed. */
export type RunStatus = 'running' | 'waiting' | 'cancelled' | 'succeeded' | 'failed'

/** One run of a workflow. */
export interface WorkflowRun {
  id: string
  workflow: string
  addon: string
  status: RunStatus
  /** Null unless it succeeded. */
  output: string | null
  steps: Record<string, StepReport>
  started_at: string
  updated_at: string
}

/** A step that may not start until a person has seen it. */
export interface GateRequest {
  run: string
  workflow: string
  step: string
  subagent: string
  prompt: string
}

/** A person's answer at a gate. An edit approves the step with another prompt. */
export type GateDecision = { action: 'approve' | 'reject' } | { action: 'edit'; prompt: string }

/** How a workflow runs. */
export interface RunOptions {
  /** For every step. It is stored with the run. */
  model?: string
  /** Cancels the run, which then throws and can be resumed. */
  signal?: AbortSignal
  /** Decides on the subagents' destructive calls. */
  approve?: Approve
  /** Asked of one gate at a time. Without it, or without an answer, the step waits. */
  gate?(request: GateRequest): MaybePromise<GateDecision | undefined>
  /** Hears each change of a step, once it is stored. */
  onStep?(id: string, step: StepReport, run: string): void
}
