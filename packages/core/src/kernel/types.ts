import type { AppSettings } from '../app-settings.js'
import type { Approve, Caller, Interceptor, Progress } from '../command.js'
import type { Ctx } from '../ctx.js'
import type { Json } from '../data.js'
import type { Backend, Declaration, HostPaths, Link } from '../declaration.js'
import type { AddonError } from '../errors.js'
import type { Text } from '../i18n.js'
import type { OptionSpec } from '../options/spec.js'
import type { LogRecord } from './reporter.js'
import type { SettingLimits } from './settings.js'

/** An enabled add-on, as it is handed to the kernel. */
export interface Registration {
  /** The manifest's id. */
  id: string
  /** The manifest's name. */
  name: Text
  /** The manifest's description. */
  description: Text
  /** Add-ons hear events in the order of this text. */
  rank: string
  /** The manifest's options. */
  options?: readonly OptionSpec[]
  /** A recorded declaration, which lets the add-on wait for its first use. */
  declaration?: Declaration
  /** The events that it guarded when it last loaded, for as long as its declaration is not known. */
  guards?: readonly string[]
  /** Activate it at start-up, whatever it declares. */
  startup?: boolean
  /** It is part of the app, so nothing about it is recorded. */
  transient?: boolean
  /** It is one ready-made object, so each run must end before the next begins. */
  exclusive?: boolean
  /** It is what a feature attached under this id, and not the add-on itself. */
  attached?: boolean
  /** Loads its code and runs its constructors, once for each run. */
  open(link: Link): Promise<Backend>
  /** Hears what the constructors declared, each time they run. */
  onDeclare?(declaration: Declaration): Promise<void>
  /** Hears how each activation ended. */
  onActivate?(failure: AddonError | undefined): void
}

/** One value to store or remove. */
export interface SettingChange {
  /** The option's name. */
  name: string
  /** Undefined unsets it. */
  value: Json | undefined
  /** Whether to store it encrypted. */
  secret: boolean
}

/** What the user has chosen. Reads come from memory. */
export interface ChoiceStore {
  /** An add-on's stored values by option name, with secrets decrypted. */
  values(id: string): Readonly<Record<string, Json>>
  /** Those of them that are stored as secrets. */
  secretNames(id: string): readonly string[]
  /** Secrets that are stored but cannot be decrypted. */
  unreadable(id: string): readonly string[]
  /** Whether the add-on stored this value itself. */
  isSelfSet?(id: string, name: string): boolean
  /** Stores all of the changes, or none. */
  write(id: string, changes: SettingChange[], options?: { byAddon?: boolean }): Promise<unknown>
  /** From the name that a model sees to `<add-on>/<command>`. */
  readonly names: Readonly<Record<string, string>>
  /** Replaces `names`, in one step, with what `change` makes of the latest. */
  updateNames(
    change: (names: Readonly<Record<string, string>>) => Record<string, string>,
  ): Promise<unknown>
}

/** Time limits, in milliseconds. A command's is the setting `command_timeout`. */
export interface Timeouts {
  /** For an add-on to load, and again for its `start()`. */
  start: number
  /** For one listener to handle one event. */
  listener: number
}

/** All that the kernel needs from outside. It does no I/O itself. */
export interface KernelOptions {
  /** The tenant's name. By default, the operator's, which is empty. */
  tenant?: string
  /** They wrap every command call, first outermost. */
  intercept?: readonly Interceptor[]
  /** Decides on destructive calls, where no turn or call names another. */
  approve?: Approve
  /** The commands, as `<add-on>/<command>`, for which the user has answered "always". */
  approvals?: {
    /** Whether a command is among them. */
    has(command: string): boolean
    /** Puts it among them. */
    add(command: string): Promise<unknown>
  }
  /** Where settings and the names of commands are kept. */
  store: ChoiceStore
  /** What a named tenant's settings may not do. */
  limits?: SettingLimits
  /** Hears that the stored values under an id have changed. The change waits for it. */
  onSettings?(id: string): Promise<void> | undefined
  /** The variables that options with `env` may read. */
  env?: Readonly<Record<string, string | undefined>>
  /** The app's own defaults for the host's settings. */
  defaults?: Partial<AppSettings>
  /** What add-ons see as `host.paths`. */
  paths?: HostPaths
  /** By default, 10 seconds each. */
  timeouts?: Partial<Timeouts>
  /** False leaves the periodic hooks to be invoked by hand, as a test does. */
  ticks?: boolean
  /** Keeps what is costly to make again, such as the vectors of commands, from one run to the next. */
  cache?: {
    /** The bytes under a key, if there are any. */
    getBlob(key: string): Promise<Uint8Array | undefined>
    /** Replaces them. */
    putBlob(key: string, bytes: Uint8Array): Promise<void>
  }
  /** Creates an add-on's own folder, and gives its path. */
  dataDir(id: string): string
  /** An add-on's text for a key, if there is one. */
  translate(id: string, key: string, lang: string): string | undefined
  /** Hears the log. By default, all but `info` goes to standard error. */
  log?(record: LogRecord): void
}

/** How one use of a handler runs. */
export interface InvokeOptions {
  /** Cancels the work when it aborts. */
  signal?: AbortSignal
  /** What the handler gets as `call.ctx`. By default, a new one. */
  ctx?: Ctx
  /** Whether the Tools switch is off. */
  inline?: boolean
  /** For a stream, the longest wait for its next item. By default, `command_timeout`. */
  timeoutMs?: number
  /** Hears what the handler reports with `call.progress`. */
  onProgress?: (progress: Progress) => void
}

/** How one command call runs. */
export interface CommandOptions extends InvokeOptions {
  /** Who makes it. By default, `app`. */
  caller?: Caller
  /** Decides on destructive calls: this one, and those that it leads to. */
  approve?: Approve
  /** The user has already approved this call, and only this one. */
  approved?: boolean
}

/** A contribution of an enabled add-on. Using it activates the add-on. */
export interface Mounted<Data, Args = unknown, Result = unknown> {
  /** The id of its add-on. */
  readonly addon: string
  /** What it declares. */
  readonly data: Data
  /** Runs its handler, and gives the result. */
  invoke<Given = Result>(args?: Args, options?: InvokeOptions): Promise<Given>
  /** Runs a handler that streams. Leaving the loop cancels it. */
  stream<Item = Result>(args?: Args, options?: InvokeOptions): AsyncIterable<Item>
}
