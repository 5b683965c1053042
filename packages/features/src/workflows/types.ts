import type { ErrorData, Json, MaybePromise } from '@addons/core/internal'
import type { Approve } from '@addons/host'

/** A value that a workflow takes. */
export interface WorkflowInput {
  /** Templates reach it as `{{inputs.name}}`. */
  name: string
  /** What to give. */
  description?: string
  /** False if it has a default. */
  required: boolean
  /** Its value when none is given. */
  default?: Json
}

/** One task for one subagent. */
export interface WorkflowStep {
  /** Templates reach its answer as `{{steps.id.output}}`. */
  id: string
  /** A name, which means the add-on's own first, or `<add-on>/<name>`. */
  subagent: string
  /** The template of its task. */
  prompt: string
  /** The steps that must succeed first. */
  depends_on: string[]
  /** In seconds. */
  timeout?: number
  /** Holds the step until a person has seen its prompt. */
  gate?: 'human'
}

/** A checked workflow file, with its defaults filled in. */
export interface Workflow {
  /** Unique within its add-on. */
  name: string
  /** The add-on that holds it. */
  addon: string
  /** What the model and lists are told of it. */
  description: string
  /** The values that it takes. */
  inputs: WorkflowInput[]
  /** In the order of the file. */
  steps: WorkflowStep[]
  /** The template of its result. */
  output: string
  /** How many steps run at once. */
  max_concurrency: number
}

/** `skipped` is a step whose dependency did not succeed. */
export type StepStatus =
  'pending' | 'waiting' | 'running' | 'succeeded' | 'failed' | 'timed_out' | 'rejected' | 'skipped'

/** Dify's NodeResponse, with how the step stands. */
export interface StepReport {
  /** How the step stands. */
  status: StepStatus
  /** The prompt as the subagent gets it, once that is known. */
  inputs: { prompt?: string }
  /** The subagent's answer, once the step has succeeded. */
  outputs: { output?: string }
  /** How it was run. */
  process_data: {
    subagent: string
    /** More than 1 if it was interrupted. */
    attempts: number
    gate?: 'approved' | 'edited' | 'rejected'
    started_at?: string
    elapsed_ms?: number
  }
  /** Why it failed or timed out. */
  error?: ErrorData
}

/** A run that is `running` in no host was interrupted. All but the last two can be resumed. */
export type RunStatus = 'running' | 'waiting' | 'cancelled' | 'succeeded' | 'failed'

/** One run of a workflow. */
export interface WorkflowRun {
  /** What `resumeWorkflow` and `getRun` take. */
  id: string
  /** The workflow's name. */
  workflow: string
  /** The add-on that holds the workflow. */
  addon: string
  /** How the run stands. */
  status: RunStatus
  /** Null unless it succeeded. */
  output: string | null
  /** By the steps' ids. */
  steps: Record<string, StepReport>
  /** When it began, as an ISO time. */
  started_at: string
  /** When it was last stored, as an ISO time. */
  updated_at: string
}

/** A step that may not start until a person has seen it. */
export interface GateRequest {
  /** The run's id. */
  run: string
  /** The workflow's name. */
  workflow: string
  /** The step's id. */
  step: string
  /** Who would do it. */
  subagent: string
  /** Its task, with the template filled. */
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
