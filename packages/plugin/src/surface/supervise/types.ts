import { definePoint, defineService, type Json, type MaybePromise } from '@addons/core/internal'

const feature = 'engines() from @addons/features/engines, with background()'

/** Where `supervise` contributes. The handler gets a `Wake`. */
export const ENGINE_POINT = definePoint<EngineData, Wake>('engine', { feature, sandbox: {} })

/** What an engine asks of the host, which keeps its state and lets it run in one process at a time. */
export type EngineRequest = { name: string } & (
  | { action: 'order'; order: EngineOrder }
  | { action: 'status'; autostart: boolean }
  | { action: 'claim' }
  | { action: 'hold'; ticket: number }
  | ({ action: 'report'; ticket: number } & EngineReport)
)

/** The service that takes an `EngineRequest`. */
export const ENGINE_SERVICE = defineService<EngineRequest>('engine', {
  feature,
  // Each name is a record in the host's storage.
  sandbox: (request, { id, contributions, deny }) =>
    contributions(ENGINE_POINT).some(
      ({ addon, data }) => addon === id && data.name === request.name,
    )
      ? request
      : deny(`use the engine ${request.name}, which it has not declared`),
})

/** What an engine declares. */
export interface EngineData {
  /** Unique within its plugin. */
  name: string
  /** Whether it runs without being started. */
  autostart: boolean
}

/** The leading host's word that an engine should be running. */
export interface Wake {
  /** It should end after the unit that is under way. */
  finishing: boolean
}

/** What `start`, `requestStop` and `stop` ask for. */
export type EngineOrder = 'run' | 'finish' | 'stop'

/** Something that happened to an engine. */
export interface EngineEvent {
  /** What happened. */
  type: 'started' | 'crashed' | 'stalled' | 'stopped' | 'done' | 'gave-up'
  /** As ISO 8601. */
  at: string
  /** The error's message, if there was one. */
  detail?: string
}

/** What a running engine tells the host. */
export interface EngineReport {
  /** What happened. */
  event?: EngineEvent['type']
  /** The error's message, if there was one. */
  detail?: string
  /** What a unit gave. */
  result?: Json
}

/** An engine's state, which is the same in every host. */
export interface EngineStatus {
  /** Unique within its plugin. */
  name: string
  /** Whether it should run. It does once a host runs background work. */
  wanted: boolean
  /** Whether some host is running it now. */
  running: boolean
  /** How many units have thrown. */
  crashes: number
  /** How many were abandoned as stuck. */
  stalls: number
  /** What the last finished unit gave. */
  result?: Json
  /** The last 20, newest last. */
  events: EngineEvent[]
}

/** One unit of work. `signal` aborts when it is stopped or has stalled. */
export type Work = (signal: AbortSignal) => unknown

/** An answer of `onCrash`: wait, then ask again. */
export class RetryAfter {
  /** How long to wait. */
  readonly seconds: number

  constructor(seconds: number) {
    if (!(seconds >= 0)) throw new RangeError(`RetryAfter takes seconds, not ${seconds}`)
    this.seconds = seconds
  }
}

/** How an engine runs. Times are in seconds. */
export interface SuperviseOptions {
  /** By default, `main`. */
  name?: string
  /** Runs until it is stopped, with no need of `start()`. */
  autostart?: boolean
  /** False ends it after one unit has succeeded. */
  loop?: boolean
  /** The rest between units, by default 3. A function is asked each time, so it can read a knob. */
  breath?: number | (() => number)
  /** The longest wait after a crash, by default 300. */
  maxBackoff?: number
  /** Hears each crash. False gives up. `failures` counts those since the last success. */
  // biome-ignore lint/suspicious/noConfusingVoidType: one that only recovers returns nothing
  onCrash?(error: unknown, failures: number): MaybePromise<boolean | RetryAfter | void>
  /** The time between checks for a stall, by default 90. */
  interval?: number
  /** How many checks in a row make a stall, by default 3. */
  stallTicks?: number
  /** Gives a value that changes while the work gets on. */
  progress?(): unknown
  /** Whether the work looks stuck. */
  stallCheck?(): MaybePromise<boolean>
}

/** The controls of an engine. They work from any host that shares the storage. */
export interface Engine {
  /** Has it run, now and after restarts. Calling it again does nothing. */
  start(): Promise<void>
  /** Aborts the unit that is under way. */
  stop(): Promise<void>
  /** Lets that unit finish, and starts no other. */
  requestStop(): Promise<void>
  /** Its state, and what has lately happened to it. */
  status(): Promise<EngineStatus>
}
