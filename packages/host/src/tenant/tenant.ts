import {
  type CommandInfo,
  type DispatchOptions,
  Event,
  type EventData,
  type EventName,
  type HostService,
  type LogLevel,
  type Message,
  type Point,
  plain,
  type Undo,
} from '@addons/core/internal'
import {
  type Attachment,
  type Bus,
  type CommandOptions,
  closed,
  type Mounted,
  type Service,
} from '@addons/core/internal/kernel'
import type { FindOptions } from '@addons/core/internal/search'
import {
  findFit,
  keepFit,
  type Prepared,
  type PrepareOptions,
  prepare,
  provideComplete,
  runToolCall,
  runTurn,
  type ToolCallOptions,
  type ToolCallOutcome,
  type ToolCallRequest,
  type Turn,
  type TurnOptions,
} from '@addons/core/internal/turn'
import type { Paths } from '../home.js'
import { generationOf } from '../registry/view.js'
import { Conversations } from '../state/conversations.js'
import type { Store } from '../storage/storage.js'
import type { EnableOptions } from '../supervisor/admission.js'
import type { Approvals } from '../supervisor/approvals.js'
import { type AddonInfo, describeAddon } from '../supervisor/listing.js'
import type { Supervisor } from '../supervisor/supervisor.js'
import { documentReader } from './documents.js'
import { type AddonFolder, enabledFolders, type FolderLayers, folderLayers } from './folders.js'
import { HostLocale } from './locale.js'
import { Session, type SessionOptions } from './session.js'
import { HostSettings } from './settings.js'

/** How one command call runs. */
export type CallOptions = Pick<CommandOptions, 'caller' | 'signal' | 'timeoutMs' | 'onProgress'>

/** How one turn runs. With `conversation`, it continues the one stored under that id, and is added to it. */
export type ChatOptions = TurnOptions

/** One user's add-ons: which are enabled, how they are set, and the ways to use them. */
export abstract class Tenant {
  /** What was given to `host.tenant`. The host's own is empty. */
  readonly name: string
  /** The add-ons' settings, and the host's. */
  readonly settings: HostSettings
  /** The destructive commands that are always approved. */
  readonly approvals: Approvals
  /** Translations, in this tenant's language. */
  readonly locale: HostLocale
  /** The stored conversations that `chat` can continue. */
  readonly conversations: Conversations<Message>
  /** Messages between add-ons, which the app can hear and send too. */
  readonly bus: Pick<Bus, 'on' | 'emit'>
  /** Where a feature keeps this tenant's state. */
  readonly store: Store
  /** @internal */
  protected readonly supervisor: Supervisor
  /** @internal */
  protected readonly session: Session
  #selected: string | undefined

  /** @internal */
  constructor(supervisor: Supervisor, options: SessionOptions) {
    this.name = supervisor.name
    this.supervisor = supervisor
    this.store = supervisor.store
    this.session = new Session(this, supervisor, options)
    this.settings = new HostSettings(supervisor, this.session)
    this.approvals = supervisor.approvals
    this.locale = new HostLocale(supervisor)
    this.conversations = new Conversations(supervisor.store)
    this.bus = supervisor.kernel.bus
    provideComplete(supervisor.kernel)
  }

  /** Its folders on this machine. A host with no home has none. */
  get paths(): Paths | undefined {
    const { place } = this.supervisor.library
    return place.home ? place.pathsOf(this.name) : undefined
  }

  /** Every add-on, enabled or not; for a tenant, those that it is offered. It runs none of them. */
  list(): AddonInfo[] {
    const { supervisor } = this
    const shadowed = supervisor.operator ? [] : supervisor.library.shadowed
    return [
      ...supervisor.offered.map((entry) => describeAddon(supervisor, entry)),
      ...shadowed.map((entry) => describeAddon(supervisor, entry, false)),
    ]
  }

  /**
   * Loads an add-on, and records what it declares. One that cannot load stays disabled.
   * Of several, none is enabled until all have passed their checks and have consent.
   */
  enable(ids: string | readonly string[], options?: EnableOptions): Promise<void> {
    return this.#change(ids, (all) => this.supervisor.enable(all, options))
  }

  /** Unloads one add-on or several, with all that they registered. Settings are kept. */
  disable(ids: string | readonly string[]): Promise<void> {
    return this.#change(ids, (all) => this.supervisor.disable(all))
  }

  /** Loads an add-on's files again. Calls in flight finish on the old code, which stays if the new fails to load or start. */
  reload(id: string): Promise<void> {
    return this.#change(id, () => this.supervisor.reload(id))
  }

  /** The commands that are switched on. */
  commands(): CommandInfo[] {
    return this.session.commands()
  }

  /** The commands that best match a query, best first. */
  findCommands(query: string, options?: FindOptions): Promise<CommandInfo[]> {
    const { kernel } = this.supervisor
    return this.session.use(async () => {
      const { findCommands } = await import('@addons/core/internal/search')
      const commands = kernel.commands.list().map(({ info }) => info)
      return plain(await findCommands(kernel, commands, query, options))
    })
  }

  /** Runs a command as the app, by its name or as `<add-on>/<command>`, and gives its whole result. */
  call(name: string, args?: Record<string, unknown>, options?: CallOptions): Promise<unknown> {
    const { commands } = this.supervisor.kernel
    return this.session.use(() => commands.call(name, args, options))
  }

  /** Runs a call that a model made: decoded, approved if destructive, and cut to size. It never throws. */
  runToolCall(request: ToolCallRequest, options?: ToolCallOptions): Promise<ToolCallOutcome> {
    return this.session.use(() => runToolCall(this.supervisor.kernel, request, options))
  }

  /** Sends an event, and gives it back as its listeners left it. */
  dispatch<N extends EventName>(
    name: N,
    data?: EventData[N],
    options?: DispatchOptions,
  ): Promise<Event<N>> {
    const { kernel } = this.supervisor
    if (kernel.closed) return Promise.reject(closed())
    return this.session.use(() => kernel.dispatch(name, data, options))
  }

  /** The system prompt after the add-ons' hooks, and the commands on offer, for an app with its own model loop. */
  prepare(options: PrepareOptions = {}): Promise<Prepared> {
    const { kernel } = this.supervisor
    if (kernel.closed) return Promise.reject(closed())
    return this.session.use(() => prepare(kernel, options))
  }

  /** One turn with a model. Loop over it for its parts, or await its `result()`. */
  chat(message: string, options: ChatOptions = {}): Turn {
    const { conversation } = options
    const stored = conversation === undefined ? undefined : this.#continuing(conversation, options)
    const readDocument = documentReader(this.supervisor.kernel)
    const all = { readDocument, ...options, ...stored }
    return this.session.turn(runTurn(this.supervisor.kernel, message, all))
  }

  /** What the enabled add-ons contribute at a point. A feature makes it work. */
  contributions<Data, Args = unknown, Result = unknown>(
    point: Point<Data, Args, Result> | string,
  ): Mounted<Data, Args, Result>[] {
    return this.supervisor.kernel.contributions(point)
  }

  /** Says that a feature makes these points work from now on. A sandbox then goes by their rules. */
  serve(...points: Point[]): void {
    for (const point of points) this.supervisor.kernel.served.set(point.name, point)
  }

  /** The folders of the enabled add-ons, or only that of `id`, for a feature that acts on their files. */
  folders(id?: string): AddonFolder[] {
    return enabledFolders(this.supervisor, id)
  }

  /** Whether the operator's `policy_unbound` lets a sandboxed add-on's channels and workflows use other add-ons. */
  isUnbound(id: string): boolean {
    const { kernel } = this.supervisor.operator ?? this.supervisor
    return kernel.settings.appValues.policy_unbound.includes(id)
  }

  /** How often an id has been uninstalled. What a feature stored under a lower count is another add-on's. */
  async generation(id: string): Promise<number> {
    return generationOf((await this.supervisor.library.registry.peek()).generations, id)
  }

  /** The folders of the enabled themes or locale packs, with the overrides below and above them. */
  layers(type: 'theme' | 'locale'): FolderLayers {
    return folderLayers(this.supervisor, type)
  }

  /** Contributes on an enabled add-on's behalf, until the undo or until that add-on is disabled. */
  attach(addon: string, attachment: Attachment): Promise<Undo> {
    return this.supervisor.kernel.attach(addon, attachment)
  }

  /** Answers a method of the add-ons' `this.host`, such as `alert`, `openUrl` or `runSubagent`. */
  provide<Args = Record<string, string>, Result = unknown>(
    method: HostService<Args, Result> | string,
    service: Service<Args, NoInfer<Result>>,
  ): Undo {
    return this.supervisor.kernel.services.provide(method, service)
  }

  /** Writes to the host's log, with secrets masked. It is for a feature, which has no caller to tell. */
  log(level: LogLevel, message: string, addon?: string): void {
    this.supervisor.kernel.reporter.log(level, message, addon)
  }

  /** Masks every secret that an add-on has been given, for text that does not pass through the log. */
  redact(text: string): string {
    return this.supervisor.kernel.reporter.redactor.redact(text)
  }

  /** Hears, soon after, that add-ons or what they contribute may have changed. */
  onChange(watcher: () => void): Undo {
    return this.supervisor.kernel.onChange(watcher)
  }

  /** Stops its features and add-ons, and cancels their calls. What it has stored is kept. */
  abstract close(): Promise<void>

  #change(
    ids: string | readonly string[],
    change: (ids: string[]) => Promise<void>,
  ): Promise<void> {
    const all = [...new Set([ids].flat())]
    return this.session.use(() => this.supervisor.inTurn(all, () => change(all)))
  }

  #continuing(id: string, { model, onMessages, onNew }: ChatOptions): TurnOptions {
    const { kernel } = this.supervisor
    let history: Message[] = []
    return {
      history: async () => {
        const isNew = this.#selected !== id
        this.#selected = id
        if (isNew) await kernel.dispatch(Event.CTX_SELECT, { value: id })
        const stored = await this.conversations.get(id)
        keepFit(kernel, stored?.fit)
        history = stored?.messages ?? []
        return history
      },
      images: this.conversations.images(id),
      onNew: async () => {
        await this.conversations.archive(id)
        this.#selected = undefined
        await onNew?.()
      },
      onMessages: async (added) => {
        await this.conversations.append(id, added, {
          model: model ?? (kernel.app.model || undefined),
          fit: findFit(kernel, history.concat(added)),
        })
        await onMessages?.(added)
      },
    }
  }
}
