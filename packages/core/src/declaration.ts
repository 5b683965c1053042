import type { AppSettings } from './app-settings.js'
import type { Call } from './command.js'
import type { Json } from './data.js'
import type { OptionSpec } from './options/spec.js'

/** The points that the kernel itself serves, beside commands and models. */
export const EVENT_POINT = 'event'
export const BUS_POINT = 'bus'
export const TICK_POINT = 'tick'

/** The name under which a listener hears every event. */
export const EVERY_EVENT = '*'

/** The handler that every back end has, which runs the add-on's `start()`. */
export const START = 'start'

/** One thing that an add-on adds at a point. */
export interface Contribution<T = Json> {
  point: string
  data: T
  /** What to pass to `invoke`. It is the same in every run of the same code. */
  handler?: string
}

/** All that the kernel knows of an add-on. It is JSON, so it can be recorded. */
export interface Declaration {
  /** Whether it must run from the start, and cannot wait for its first use. */
  eager: boolean
  options: OptionSpec[]
  contributions: Contribution[]
  /** Labels for the `tab` and `subtab` of options. */
  tabs?: Record<string, string>
}

export type StopReason = 'disable' | 'reload' | 'close'

/** A running add-on, wherever it runs. */
export interface Backend {
  /** What the constructors declared. */
  readonly declaration: Declaration
  /**
   * Takes plain data and gives plain data, a promise or an async iterable of it. A listener at
   * `EVENT_POINT` answers by changing its argument, so a back end that copies must copy back.
   */
  invoke(handler: string, args: unknown, call?: Call): unknown
  /** Releases all that the add-on holds. It always finishes, and never rejects. */
  stop(reason: StopReason): Promise<void>
  /** Rewrites a stack trace so that it names the author's files and lines. */
  mapStack?(stack: string): string
}

export type LogLevel = 'debug' | 'info' | 'warn' | 'error'

/** What an add-on tells the kernel without waiting for an answer. */
export type Notice =
  | { type: 'log'; level: LogLevel; message: string }
  | { type: 'emit'; topic: string; data: unknown }
  | { type: 'declare'; contributions: Contribution[] }

/** Folders of the host. One that stores nothing has none. */
export interface HostPaths {
  home?: string
  profile?: string
  idx?: string
}

/** An add-on's way back to the kernel. Like `invoke`, it carries only plain data. */
export interface Link {
  readonly manifest: { id: string; name: string; description: string }
  readonly paths: HostPaths
  app(): Readonly<AppSettings>
  options(): readonly OptionSpec[]
  values(): ReadonlyMap<string, unknown>
  dataDir(): string
  translate(key: string): string | undefined
  has(id: string): boolean
  request(service: string, args: unknown, signal?: AbortSignal): Promise<unknown>
  notify(notice: Notice): void
}
