import type { AppSettings } from '../app-settings.js'
import type { HostPaths, Link } from '../declaration.js'
import type { DispatchOptions, Event, EventName } from '../events/event.js'
import type { EventData } from '../events/payloads.js'
import { type HostService, nameOf, type Point, type Provided, type ProviderInfo } from '../point.js'
import * as services from './services.js'

/** How an add-on gives up on what it has asked of its host. */
export interface CancelOptions {
  /** Cancels the work when it aborts. In a command, pass the call's own. */
  signal?: AbortSignal
}

/** How `host.complete` asks. */
export interface CompleteOptions extends CancelOptions {
  /** The system prompt. */
  system?: string
  /** As `provider/model`. By default, the app's. */
  model?: string
}

/** How long a provider may take. */
export interface UseOptions extends CancelOptions {
  /** By default, the app's `command_timeout`. */
  timeoutMs?: number
}

/** What an add-on can ask of its host. Reads come from a snapshot; all else returns a promise. */
export interface HostApi {
  /** The host's own settings. */
  readonly settings: {
    /** The current value. */
    get<Key extends keyof AppSettings>(key: Key): AppSettings[Key]
    /** Checks and saves a value. */
    set<Key extends keyof AppSettings>(key: Key, value: AppSettings[Key]): Promise<void>
  }
  /** The host's folders. */
  readonly paths: HostPaths
  /** Whether an add-on is enabled. */
  has(id: string): boolean
  /** Sends an event, and gives it back as its listeners left it. */
  dispatch<N extends EventName>(
    name: N,
    data?: EventData[N],
    options?: DispatchOptions,
  ): Promise<Event<N>>
  /** Runs a command of any enabled add-on. */
  call(name: string, args?: Record<string, unknown>, options?: CancelOptions): Promise<unknown>
  /** The providers that other add-ons share at a point, such as the search engines. */
  providers<Data extends Provided = Provided>(
    point: Point<Data> | string,
  ): Promise<ProviderInfo<Data>[]>
  /** Uses one of those providers. */
  invoke<Result = unknown>(
    point: Point<unknown, unknown, Result> | string,
    name: string,
    args?: unknown,
    options?: UseOptions,
  ): Promise<Result>
  /** Asks the model once, with no commands, hooks or history. */
  complete(prompt: string, options?: CompleteOptions): Promise<string>
  /** Runs a subagent of any enabled add-on, and gives its answer. */
  runSubagent(name: string, prompt: string, options?: CancelOptions): Promise<string>
  /** Shows the user a message. */
  alert(message: string): Promise<void>
  /** Asks the app to open a web address. */
  openUrl(url: string): Promise<void>
}

export function createHostApi(link: Link): HostApi {
  const request = <T, Args>(
    { name }: HostService<Args>,
    args: Args,
    signal?: AbortSignal,
  ): Promise<T> => link.request(name, args, signal) as Promise<T>
  return {
    settings: {
      get: (key) => link.app()[key],
      set: (name, value) => request(services.SET_APP_SETTING, { name, value }),
    },
    paths: link.paths,
    has: (id) => link.has(id),
    dispatch: (name, data, options) => request(services.DISPATCH, { name, data, options }),
    call: (name, args, { signal } = {}) => request(services.CALL, { name, args }, signal),
    providers: (point) => request(services.PROVIDERS, { point: nameOf(point) }),
    invoke: (point, name, args, { signal, timeoutMs } = {}) =>
      request(services.INVOKE, { point: nameOf(point), name, args, timeoutMs }, signal),
    complete: (prompt, { signal, ...options } = {}) =>
      request(services.COMPLETE, { prompt, ...options }, signal),
    runSubagent: (name, prompt, { signal } = {}) =>
      request(services.RUN_SUBAGENT, { name, prompt }, signal),
    alert: (message) => request(services.ALERT, { message }),
    openUrl: (url) => request(services.OPEN_URL, { url }),
  }
}
