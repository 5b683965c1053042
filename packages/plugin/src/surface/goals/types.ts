/** A length of time in `s`, `m`, `h`, `d` or `w`, such as `45m` or `1h30m`. */
export type Duration = string

/** A `Date`, an ISO time with its offset, or a duration from now. */
export type Moment = Date | string

/** What a verifier found. `evidence` is the JSON that is compared from one check to the next. */
export interface Verdict {
  met: boolean
  reason?: string
  evidence?: unknown
}

/** Where a prompt's turn runs. */
export interface TurnPlace {
  /** The stored conversation to continue. By default, each turn starts afresh. */
  conversation?: string
  /** As `provider/model`. By default, the app's `model`. */
  model?: string
}

/** A verifier to poll, and what to do when it passes. */
export interface WatchDefinition extends TurnPlace {
  /** It replaces the plugin's watch with that id. By default, a new one. */
  id?: string
  /** The name given to `addVerifier`. */
  verifier: string
  args?: Record<string, unknown>
  /** By default `30s`. */
  interval?: Duration
  deadline?: Moment
  /** After this many checks in a row that show no change, `onStalled` is told. */
  stall_after?: number
  /** Keeps watching, and fires each time that the verifier goes from unmet to met. */
  repeat?: boolean
  /** `change` fires whenever the result differs from the last, and keeps watching. */
  trigger?: 'met' | 'change'
  /** The prompt of a turn that runs when it fires. */
  run_prompt?: string
}

/** A stored watch. Its times are ISO text. */
export interface Watch extends Omit<WatchDefinition, 'deadline'> {
  id: string
  addon: string
  status: 'active' | 'met' | 'expired'
  interval: Duration
  deadline?: string
  checks: number
  /** The latest check's result. */
  last?: Verdict
  /** Why the latest check, or what it set off, failed. */
  error?: string
  /** Absent once it has finished. */
  next_at?: string
  finished_at?: string
}

/** Work for later: one of `at`, `every` and `cron`, and one of `prompt` and `command`. */
export interface ScheduleDefinition extends TurnPlace {
  /** It replaces the plugin's schedule with that id. By default, a new one. */
  id?: string
  at?: Moment
  every?: Duration
  /** Five fields, or a nickname such as `@daily`. */
  cron?: string
  /** The IANA zone of `cron`. By default, UTC. */
  timezone?: string
  prompt?: string
  /** One of the plugin's own commands, by its declared name. */
  command?: string
  args?: Record<string, unknown>
}

/** A stored schedule. Its times are ISO text. */
export interface Schedule extends Omit<ScheduleDefinition, 'at'> {
  id: string
  addon: string
  status: 'active' | 'done'
  at?: string
  runs: number
  /** Why the latest run failed. */
  error?: string
  /** Absent once it has finished. */
  next_at?: string
  finished_at?: string
}

/** A prompt that is run again and again until a verifier passes. It needs `every` or `cron`. */
export interface GoalLoopDefinition
  extends TurnPlace,
    Pick<ScheduleDefinition, 'every' | 'cron' | 'timezone'>,
    Pick<WatchDefinition, 'verifier' | 'args' | 'interval' | 'deadline' | 'stall_after'> {
  /** Its watch and its schedule both get the id `goal-loop:<id>`. */
  id: string
  /** What is to be reached, which each turn is told. */
  goal: string
  prompt: string
  /** By default 50. After the last, the watch expires. */
  max_turns?: number
}

/** The two halves of a goal loop. */
export interface GoalLoop {
  watch: Watch
  schedule: Schedule
}
