import type {
  AddonSource,
  AppSettings,
  BusMessage,
  MaybePromise,
  ModelRequest,
} from '@addons/core/internal'
import type { PlayedTurn, Step } from '@addons/core/internal/testkit'
import type { RemoteView } from '@addons/core/internal/view'
import type { ChatOptions, Host, HostOptions, LogRecord } from '@addons/host'
import type { Clock } from './clock.js'

/** A class, factory or object; or a folder, which is linked and loaded by its manifest. */
export type TestSource = AddonSource | { dir: string | URL }

/** How to set up a test's host. `features` are added to ours; `storage` can be shared by two hosts. */
export interface TestHostOptions extends Omit<HostOptions, 'app' | 'defaults' | 'log' | 'start'> {
  /** A class's folder, with its manifest, `skills/` and the like. By default the working folder, if that has a manifest. */
  dir?: string | URL
  /** Its id, if it has no folder. */
  id?: string
  /** The values of its options. */
  options?: Record<string, unknown>
  /** The host's own settings, such as `lang`. */
  app?: Partial<AppSettings>
  /** More add-ons to run beside it, by id. */
  others?: Record<string, AddonSource>
  /** The fake timers that `advance` moves. */
  clock?: Clock
  /** False runs nothing that has no caller, like a host without `background()`. */
  background?: boolean
}

/** A real host, with what a test needs. Its `close` fails on a leak or on a logged error. */
export interface TestHost extends Host {
  /** The add-on's id. */
  readonly id: string
  /** All that was logged, with secrets masked. */
  readonly logs: readonly LogRecord[]
  /** All that went over the bus. */
  readonly messages: readonly BusMessage[]
  /** All that the model was sent. */
  readonly requests: readonly ModelRequest[]
  /** Sets what the model answers next. */
  script(steps: readonly Step[]): void
  /** Plays a whole turn, in which the model gives the answers in `steps`. */
  play(input: string, steps: readonly Step[], options?: ChatOptions): Promise<PlayedTurn>
  /** Opens one of the plugin's views, with no browser. */
  view(id: string): Promise<RemoteView>
  /** Sends a request to the plugin's routes, with a path such as `/items?limit=2`. */
  fetch(path: string, init?: RequestInit): Promise<Response>
  /** Moves the fake clock, letting the work of each timer run before the next. */
  advance(ms: number): Promise<void>
  /** Lets promises, imports and file operations finish. The clock stands still. */
  settle(): Promise<void>
  /** Waits a few real seconds at most for `check` to give something, as when work uses a socket. */
  until<T>(check: () => MaybePromise<T>): Promise<NonNullable<T>>
  /** The errors logged since the last call. Taking them says that the test expects them. */
  takeErrors(): LogRecord[]
}
