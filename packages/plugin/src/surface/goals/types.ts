/** A length of time in `s`, `m`, `h`, `d` or `w`, such as `45m` or `1h30m`. */
export type Duration = string

/** A `Date`, an ISO time with its offset, or a duration from now. */
export type Moment = Date | string

/** What a verifier found. `evidence` is the JSON that is compared from one check to the next. */
export interface Verdict {
  /** Whether the goal is reached. */
  met: boolean
  /** Why, in words. */
  reason?: string
  /** What was seen, as JSON. */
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
  /** What the verifier is given. */
  args?: Record<string, unknown>
  /** By default `30s`. */
  interval?: Duration
  /** When it expires. By default, never. */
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
  /** Unique among its plugin's watches. */
  id: string
  /** The id of that plugin. */
  addon: string
  /** Whether it is still polled, or how it finished. */
  status: 'active' | 'met' | 'expired'
  /** The time between checks. */
  interval: Duration
  /** When it expires. */
  deadline?: string
  /** How many there have been. */
  checks: number
  /** The latest check's result. */
  last?: Verdict
  /** Why the latest check, or what it set off, failed. */
  error?: string
  /** Absent once it has finished. */
  next_at?: string
  /** When it finished, if it has. */
  finished_at?: string
}

/** Work for later: one of `at`, `every` and `cron`, and one of `prompt` and `command`. */
export interface ScheduleDefinition extends TurnPlace {
  /** It replaces the plugin's schedule with that id. By default, a new one. */
  id?: string
  /** Runs it once, then. */
  at?: Moment
  /** Runs it at this interval. */
  every?: Duration
  /** Five fields, or a nickname such as `@daily`. */
  cron?: string
  /** The IANA zone of `cron`. By default, UTC. */
  timezone?: string
  /** The input of a turn. */
  prompt?: string
  /** One of the plugin's own commands, by its declared name. */
  command?: string
  /** The arguments of `command`. */
  args?: Record<string, unknown>
}

/** A stored schedule. Its times are ISO text. */
export interface Schedule extends Omit<ScheduleDefinition, 'at'> {
  /** Unique among its plugin's schedules. */
  id: string
  /** The id of that plugin. */
  addon: string
  /** Whether it will run again. */
  status: 'active' | 'done'
  /** When it runs, if only once. */
  at?: string
  /** How many there have been. */
  runs: number
  /** Why the latest run failed. */
  error?: string
  /** Absent once it has finished. */
  next_at?: string
  /** When it finished, if it has. */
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
  /** What each turn is asked to do. */
  prompt: string
  /** By default 50. After the last, the watch expires. */
  max_turns?: number
}

/** The two halves of a goal loop. */
export interface GoalLoop {
  /** Checks the goal. */
  watch: Watch
  /** Runs the turns. */
  schedule: Schedule
}
