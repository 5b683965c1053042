import { BASE_POINTS } from '../addon/services.js'
import type { AppSettings } from '../app-settings.js'
import { detached, type TenantRules } from '../context.js'
import type { Backend, StopReason } from '../declaration.js'
import { Event, type EventName } from '../events/event.js'
import type { EventData } from '../events/payloads.js'
import type { Kind } from '../kind.js'
import type { Undo } from '../lifetime.js'
import { MODEL_POINT } from '../model.js'
import { findOption, listOf } from '../options/spec.js'
import type { Point } from '../point.js'
import { nobody } from './approval.js'
import { type Attachment, attachedSlot, CHANGE_POINT, type Change } from './attachment.js'
import { Bus } from './bus.js'
import { Commands } from './commands.js'
import { Configuration } from './configuration.js'
import { Dispatcher } from './dispatcher.js'
import { mount } from './mount.js'
import { Names } from './names.js'
import { Reporter } from './reporter.js'
import { cancelled, closed } from './running-call.js'
import { Services } from './services.js'
import { Settings } from './settings.js'
import { Slot } from './slot.js'
import { Slots } from './slots.js'
import type { KernelOptions, Mounted, Registration, Timeouts } from './types.js'
import { Watchers } from './watchers.js'

const TIMEOUTS: Timeouts = { start: 10_000, listener: 10_000 }
// A feature may have a program to download and start before it knows what to attach.
const CHANGE_MS = 120_000

/** Runs one tenant's enabled add-ons. It holds their declarations, and never their objects. */
export class Kernel {
  /** Whose kernel it is, and the app's rules for its calls. */
  readonly tenant: TenantRules
  /** Logs and errors, with secrets masked. */
  readonly reporter: Reporter
  /** Reads the values of options. */
  readonly settings: Settings
  /** Changes them. */
  readonly configuration: Configuration = new Configuration(this)
  /** The names that models know commands by. */
  readonly names: Names
  /** The enabled add-ons. */
  readonly slots: Slots = new Slots(this)
  /** Delivers events. */
  readonly events: Dispatcher = new Dispatcher(this)
  /** Sends an event, and gives it back as its listeners left it. */
  readonly dispatch: Dispatcher['dispatch'] = this.events.dispatch.bind(this.events)
  /** Carries add-ons' own messages. */
  readonly bus: Bus = new Bus(this)
  /** Lists and runs commands. */
  readonly commands: Commands = new Commands(this)
  /** Answers what add-ons ask of `this.host`. */
  readonly services: Services = new Services(this)
  /** Those who hear of changes through `onChange`. */
  readonly watchers = new Watchers()
  /** The points that features make work, by name. */
  readonly served = new Map<string, Point>()
  /** Keeps what is costly to make again. */
  readonly cache: KernelOptions['cache']
  /** All that it was given. */
  readonly options: KernelOptions
  /** The time limits of starts and listeners. */
  readonly timeouts: Timeouts
  /** Whether `start` has been called, and `close` has not. */
  started = false
  /** Whether `close` has been called. */
  closed = false
  /** Replaced runs that still have calls in flight. */
  readonly #draining = new Set<Slot>()
  /** Add-ons that were disabled, whose ids a late attachment must not take for its own. */
  readonly #removed = new Set<string>()
  #count = 0

  constructor(options: KernelOptions) {
    const { tenant: name = '', intercept = [], approve = nobody } = options
    this.tenant = { name, intercept: [...intercept], approve }
    this.options = options
    this.cache = options.cache
    this.timeouts = { ...TIMEOUTS, ...options.timeouts }
    this.reporter = new Reporter(options.log)
    this.settings = new Settings(this)
    this.names = new Names(this)
  }

  /** The host's own settings. */
  get app(): Readonly<AppSettings> {
    return this.settings.appValues
  }

  /** Takes the add-ons that are enabled at start-up. None of their code runs. */
  async restore(registrations: readonly Registration[]): Promise<void> {
    const slots = registrations.map((registration) => new Slot(registration, this))
    for (const slot of slots) this.#place(slot)
    await Promise.all(slots.map((slot) => slot.name()))
  }

  /** Loads the add-ons that have no recorded declaration, and activates those that cannot wait. */
  async start(): Promise<void> {
    this.started = !this.closed
    await this.slots.each(
      this.slots.all.filter((slot) => slot.eager),
      async (slot) => {
        if (!slot.declaration) await slot.load().then(() => slot.name())
        if (slot.eager && slot.usable) await slot.activate()
      },
    )
    await this.#settle({ cause: 'start' })
  }

  /**
   * Makes an add-on ready to `add`, by loading it unless its declaration is known. Until then nothing
   * changes, and any earlier version runs on.
   */
  async load(registration: Registration): Promise<Slot> {
    const slot = new Slot(registration, this)
    if (!slot.declaration) await slot.load()
    return slot
  }

  /**
   * Puts loaded versions in their add-ons' places for as long as `task` runs. What was there is then
   * put back, dormant. No event tells of it.
   */
  async standIn<T>(slots: readonly Slot[], task: () => Promise<T>): Promise<T> {
    const replaced = this.closed ? [] : slots.map((slot) => this.#place(slot))
    try {
      if (this.closed) throw closed()
      return await task()
    } catch (error) {
      // A start that was cancelled may still be under way.
      await this.#stop(slots, 'disable')
      throw error
    } finally {
      for (const [index, { id, registration }] of [...slots.entries()].reverse()) {
        const standing = this.slots.get(id)
        if (this.closed || standing?.registration !== registration) continue
        const old = replaced[index]
        const back = old && new Slot(old.registration, this, old.declaration)
        if (back) this.#place(back)
        else this.slots.swap(id, undefined)
        await (back?.predecessor ?? this.#retire(standing))
      }
    }
  }

  /** Enables a loaded add-on, or puts it in the place of its earlier version. Throws if it cannot start. */
  async add(slot: Slot): Promise<void> {
    await slot.name()
    if (this.closed) {
      await slot.stop('close')
      throw closed()
    }
    const previous = this.#place(slot)
    await slot.predecessor
    const wanted = slot.eager || slot.activation !== undefined
    if (this.started && wanted && slot.usable) await slot.activate()
    await this.#settle({ cause: 'load', addon: slot.id })
    if (!previous) await this.announce(Event.ENABLE, { value: slot.id })
    if (hasModels(slot) || hasModels(previous)) await this.announce(Event.MODELS_CHANGED, {})
  }

  /** Re-creates an add-on from the code that it has. A failure to start is reported, not thrown. */
  async renew(id: string): Promise<void> {
    const old = this.slots.get(id)
    if (!old) {
      for (const attached of this.slots.attached(id)) attached.refresh()
      return
    }
    const slot = new Slot(old.registration, this, old.declaration)
    this.#place(slot)
    if (!slot.registration.exclusive) await slot.predecessor
    if (this.started && slot.eager && slot.usable)
      await this.slots.each([slot], () => slot.activate())
    await this.#settle({ cause: 'renew', addon: id })
  }

  /** Stops an add-on's replaced runs now, and so cancels the calls that they were left to finish. */
  stopReplaced(id: string): Promise<void> {
    return this.#stop(
      [...this.#draining].filter((old) => old.id === id),
      'reload',
    )
  }

  /**
   * Contributes on an enabled add-on's behalf, or under an id that no add-on has. It lasts until the
   * undo, which lets calls in flight finish, or until that add-on is disabled.
   */
  async attach(addon: string, attachment: Attachment): Promise<Undo> {
    if (this.closed) throw closed()
    if (this.#removed.has(addon))
      throw cancelled(`Attaching to ${addon}`, 'was refused, because it is disabled')
    const slot = attachedSlot(addon, attachment, this)
    this.slots.setAttached(addon, [...this.slots.attached(addon), slot])
    attachment.onAttach?.({
      log: (level, message, fixes) => this.reporter.log(level, message, addon, fixes),
      setting: (name, variables) => {
        const option = findOption(addon, slot.options, name)
        const env = listOf(option.env).filter((variable) => variables?.includes(variable) ?? true)
        return this.settings.read(addon, { ...option, env })
      },
      blocker: () => slot.resolved.blocker,
    })
    await slot.name()
    // This runs nothing, and spares the first event a wait.
    if (slot.usable) await this.slots.each([slot], () => slot.activate())
    return () => {
      const attached = this.slots.attached(addon)
      if (!attached.includes(slot)) return
      this.slots.setAttached(addon, attached.toSpliced(attached.indexOf(slot), 1))
      void this.#retire(slot)
    }
  }

  /** Disables an add-on, which hears of it first. */
  async remove(id: string): Promise<void> {
    if (!this.slots.get(id)) return
    await this.announce(Event.DISABLE, { value: id })
    const slot = this.slots.swap(id, undefined)
    const hadModels = hasModels(slot)
    const draining = [...this.#draining].filter((old) => old.id === id)
    const attached = this.slots.attached(id)
    this.slots.setAttached(id, [])
    this.#removed.add(id)
    await this.#stop([...(slot ? [slot] : []), ...attached, ...draining], 'disable')
    await this.#settle({ cause: 'remove', addon: id })
    if (hadModels) await this.announce(Event.MODELS_CHANGED, {})
  }

  /** Sends news of the host itself. A kernel that was not started starts nothing to tell it. */
  async announce<N extends EventName>(name: N, data: EventData[N]): Promise<void> {
    if (this.started) await this.dispatch(name, data)
  }

  /** Reports an uncaught fault against the add-on that it was traced to, which runs on. */
  fault(id: string, thrown: unknown, mapStack?: Backend['mapStack']): void {
    const what = `Background work of ${id}`
    const error = this.reporter.blame(thrown, { addon: id, code: 'E_UNCAUGHT', what, mapStack })
    const slot = this.slots.get(id)
    if (slot && slot.phase !== 'failed') slot.error = error
    this.reporter.report(error)
  }

  /** What the enabled add-ons contribute at a point, in their order. */
  contributions<Data, Args = unknown, Result = unknown>(
    point: Point<Data, Args, Result> | string,
  ): Mounted<Data, Args, Result>[] {
    return this.slots
      .contributorsTo(point)
      .flatMap((slot) =>
        slot.at<Data>(point).map((contribution) => mount(slot, contribution, this)),
      )
  }

  /** The declaration of a point that an add-on of this kind may know. */
  findPoint(name: string, kind?: Kind): Point | undefined {
    const known = [...BASE_POINTS, ...(kind?.points ?? [])]
    return this.served.get(name) ?? known.find((point) => point.name === name)
  }

  /** Hears, soon after, that add-ons or what they contribute may have changed. */
  onChange(watcher: () => void): Undo {
    return this.watchers.add(watcher)
  }

  /** Counts the calls and events. */
  nextId(): number {
    return ++this.#count
  }

  /** Stops every add-on, newest first. */
  async close(): Promise<void> {
    this.started = false
    this.closed = true
    this.watchers.clear()
    // Replaced runs stop first, since their successors may be waiting for them.
    const slots = [...this.slots.all, ...this.slots.attached(), ...this.#draining]
    await this.#stop(slots, 'close')
    for (const { id } of slots) {
      this.slots.swap(id, undefined)
      this.slots.setAttached(id, [])
    }
  }

  #place(slot: Slot): Slot | undefined {
    const previous = this.slots.swap(slot.id, slot)
    if (previous) slot.predecessor = this.#retire(previous)
    this.#removed.delete(slot.id)
    return previous
  }

  /** Waits for the features that follow changes, so that what they attach is there for the caller. */
  async #settle(what: Omit<Change, 'started'>): Promise<void> {
    const change: Change = { ...what, started: this.started }
    for (const slot of this.slots.attached()) {
      for (const contribution of slot.usable ? slot.at(CHANGE_POINT) : []) {
        const handler = mount(slot, contribution, this)
        await detached(() => handler.invoke(change, { timeoutMs: CHANGE_MS })).catch(
          (error) => slot.usable && this.reporter.report(error),
        )
      }
    }
  }

  /** Calls and events in flight finish on the old code. The new run waits only if it must. */
  async #retire(slot: Slot): Promise<void> {
    const events = this.events.underWayTo(slot)
    const busy = slot.phase === 'starting' || slot.activation?.busy || events.length > 0
    this.#draining.add(slot)
    const retired = Promise.all(events)
      .then(() => slot.drain())
      .then(() => this.#stop([slot], 'reload'))
    if (!busy || slot.registration.exclusive) await retired
  }

  async #stop(slots: readonly Slot[], reason: StopReason): Promise<void> {
    for (const slot of slots.toReversed()) {
      const stopping = slot.stop(reason)
      this.events.giveUpOn(slot)
      await stopping
      this.#draining.delete(slot)
    }
  }

  /** Tells the watchers, and has all that is derived from the slots made again. */
  changed(): void {
    this.events.forget()
    this.commands.forget()
    this.watchers.tell()
  }
}

function hasModels(slot: Slot | undefined): boolean {
  return slot?.declaration?.contributions.some(({ point }) => point === MODEL_POINT.name) ?? false
}
