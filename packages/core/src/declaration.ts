import type { AppSettings } from './app-settings.js'
import type { Call } from './command.js'
import type { CallContext } from './context.js'
import { isRecord, type Json } from './data.js'
import { Event } from './events/event.js'
import type { Fix } from './fix.js'
import type { Texts } from './i18n.js'
import type { OptionSpec } from './options/spec.js'
import { CONVERSATIONS, definePoint } from './point.js'

/** The contribution point of event listeners, which answer by changing the event. */
export const EVENT_POINT = definePoint<{ name: string; early?: boolean; guard?: boolean }, Event>(
  'event',
  {
    sandbox: {
      declare: (data, { deny }) => (data.early ? deny('listen ahead of other add-ons') : data),
      implies: () => [CONVERSATIONS],
      // These carry a path that another add-on acts on, or another add-on's setting.
      withholds: ({ name }) => name.startsWith('audio.') || name === 'plugin.option.get',
      keepChanges(event, { data, stop }) {
        if (isRecord(data)) Object.assign(event, { data, stop: stop === true })
      },
    },
  },
)
/** The contribution point of bus listeners. Its data is `{ name }`, a pattern. */
export const BUS_POINT = definePoint<{ name: string }>('bus', {
  sandbox: { implies: ({ name }) => [{ kind: 'bus', name: String(name) }] },
})
/** The contribution point of periodic hooks. */
export const TICK_POINT = definePoint<{ name: string; every: number }>('tick', { sandbox: {} })

/** The events of a turn's input, which a listener can guard: if it fails, so does the event. */
export const GUARDABLE: readonly string[] = [
  Event.INPUT_BEGIN,
  Event.USER_SEND,
  Event.INPUT_BEFORE,
  Event.INPUT_ACCEPT,
]

/** The events that these contributions guard. */
export function guardedBy(contributions: readonly Contribution[]): string[] {
  return contributions.flatMap(({ point, data }) =>
    point === EVENT_POINT.name && isRecord(data) && data.guard === true ? String(data.name) : [],
  )
}

/** The name under which a listener hears every event. */
export const EVERY_EVENT = '*'

/** The handler that every back end has, which runs the add-on's `start()`. */
export const START = 'start'

/** One thing that an add-on adds at a point. */
export interface Contribution<T = Json> {
  /** The name of the point, such as `command`. */
  point: string
  /** What the point's feature needs to know, without running the add-on. */
  data: T
  /** What to pass to `invoke`. It is the same in every run of the same code. */
  handler?: string
}

/** All that the kernel knows of an add-on. It is JSON, so it can be recorded. */
export interface Declaration {
  /** Whether it must run from the start, and cannot wait for its first use. */
  eager: boolean
  /** The options that its code declares. */
  options: OptionSpec[]
  /** Its commands, listeners and all else that it adds. */
  contributions: Contribution[]
  /** Labels for the `tab` and `subtab` of options. */
  tabs?: Record<string, string>
}

/** Why a run ends: the add-on was disabled, a new run replaces it, or the host closes. */
export type StopReason = 'disable' | 'reload' | 'close'

/** A running add-on, wherever it runs. */
export interface Backend {
  /** What the constructors declared. */
  readonly declaration: Declaration
  /**
   * Takes plain data and gives plain data, a promise or an async iterable of it. A listener at
   * `EVENT_POINT` answers by changing its argument, so a back end that copies must copy back.
   * It is called in the call's context, which is the `parent` of the requests that the handler makes.
   */
  invoke(handler: string, args: unknown, call?: Call): unknown
  /** Releases all that the add-on holds. It always finishes, and never rejects. */
  stop(reason: StopReason): Promise<void>
  /** Rewrites a stack trace so that it names the author's files and lines. */
  mapStack?(stack: string): string
}

/** How much a line of the log matters. */
export type LogLevel = 'debug' | 'info' | 'warn' | 'error'

/** What an add-on tells the kernel without waiting for an answer. */
export type Notice =
  | { type: 'log'; level: LogLevel; message: string; fixes?: readonly Fix[] }
  | { type: 'emit'; topic: string; data: unknown }
  | { type: 'declare'; contributions: Contribution[] }

/** Folders of the host. One that stores nothing has none. */
export interface HostPaths {
  /** Where add-ons are installed. */
  home?: string
  /** Where settings and data are kept. */
  profile?: string
  /** Where indexes are kept. */
  idx?: string
}

/** An add-on's way back to the kernel. Like `invoke`, it carries only plain data. */
export interface Link {
  /** The add-on's identity, in the user's language. */
  readonly manifest: { id: string; name: string; description: string }
  /** The host's folders. */
  readonly paths: HostPaths
  /** The host's own settings, as they are now. */
  app(): Readonly<AppSettings>
  /** All the add-on's options, the manifest's included. */
  options(): readonly OptionSpec[]
  /** Their values, by name. */
  values(): ReadonlyMap<string, unknown>
  /** Has `values` give this until the undo. It is for a link whose values follow the host's with a delay. */
  assume?(name: string, value: unknown): () => void
  /** The add-on's own folder, which this creates. */
  dataDir(): string
  /** The text for a key in the user's language, if there is one. */
  translate(key: string): string | undefined
  /** Takes the texts that an object brings. Only the link of the app's own code has it. */
  addTexts?(texts: Texts): void
  /** Whether an add-on is enabled. */
  has(id: string): boolean
  /** Asks a service of the host. The back end adds `parent`, the call that the add-on is in. */
  request(
    service: string,
    args: unknown,
    signal?: AbortSignal,
    parent?: CallContext,
  ): Promise<unknown>
  /** Tells the kernel something, and waits for no answer. */
  notify(notice: Notice): void
}
