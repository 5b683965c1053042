import { isThenable } from '../data.js'
import { type Backend, EVENT_POINT, EVERY_EVENT } from '../declaration.js'
import { assertEventName, type DispatchOptions, type Event } from '../events/event.js'
import type { EventName } from '../events/names.js'
import type { EventData } from '../events/payloads.js'
import { Roster } from './roster.js'
import { timedOut } from './running-call.js'
import type { Slot, SlotContext } from './slot.js'
import type { Slots } from './slots.js'

interface Listener {
  slot: Slot
  backend: Backend
  handler: string
}

interface Plan {
  listeners: Listener[]
  /** Add-ons that listen, but are not active yet. */
  asleep: Slot[]
}

/** An event that waits for one of its listeners. */
interface Delivery {
  listeners: Listener[]
  waitsFor(): Slot
  /** Goes on without that listener. */
  skip(): void
  onEnd: (() => void)[]
}

/** Takes an event through its listeners, one at a time. None can fail or hold up the rest. */
export class Dispatcher {
  readonly #slots: Slots
  readonly #context: SlotContext
  readonly #plans = new Map<string, Plan>()
  readonly #deliveries = new Roster<Delivery>()
  #revision = -1

  constructor(slots: Slots, context: SlotContext) {
    this.#slots = slots
    this.#context = context
  }

  /** Whether any add-on would hear an event, so that a costly payload can be left unmade. */
  listens(name: EventName): boolean {
    const { listeners, asleep } = this.#plan(name)
    return listeners.length + asleep.length > 0
  }

  dispatch<N extends EventName>(
    name: N,
    data: EventData[N] | undefined,
    options: DispatchOptions | undefined,
  ): Promise<Event<N>> {
    try {
      const { listeners, asleep } = this.#plan(name)
      const event = {
        name,
        data: data ?? {},
        ctx: options?.ctx,
        stop: false,
        internal: options?.internal ?? false,
        callId: this.#context.nextId(),
      } as Event
      const { settings, reporter } = this.#context
      if (settings.appValues.debug) reporter.log('debug', `Event ${event.callId}: ${name}`)
      const delivered =
        asleep.length === 0 ? this.#deliver(event, listeners, 0) : this.#wakeAndDeliver(event)
      return delivered as Promise<Event<N>>
    } catch (error) {
      return Promise.reject(error)
    }
  }

  /** The ends of the events that are under way, and that an add-on listens to. */
  underWayTo(slot: Slot): Promise<void>[] {
    return [...this.#deliveries]
      .filter(({ listeners }) => listeners.some((listener) => listener.slot === slot))
      .map(({ onEnd }) => new Promise((resolve) => onEnd.push(resolve)))
  }

  /** Lets the events that wait for a stopped add-on go on. */
  giveUpOn(slot: Slot): void {
    for (const delivery of this.#deliveries) if (delivery.waitsFor() === slot) delivery.skip()
  }

  async #wakeAndDeliver(event: Event): Promise<Event> {
    // What is sent for a start() cannot wait for starts that may be waiting for that one.
    const forStart = this.#context.starters.current.length > 0
    const tried = new Set<Slot>()
    // While some start, another may be re-created, and so be asleep again.
    for (;;) {
      const { listeners, asleep } = this.#plan(event.name)
      const awaited = asleep.filter(
        (slot) => !tried.has(slot) && (!forStart || slot.phase === 'dormant'),
      )
      if (awaited.length === 0) return this.#deliver(event, listeners, 0)
      for (const slot of awaited) tried.add(slot)
      await this.#slots.each(awaited, (slot) => slot.activate())
    }
  }

  #plan(name: EventName): Plan {
    if (this.#revision !== this.#slots.revision) {
      this.#plans.clear()
      this.#revision = this.#slots.revision
    }
    return this.#plans.get(name) ?? this.#makePlan(name)
  }

  #makePlan(name: EventName): Plan {
    assertEventName(name)
    const plan: Plan = { listeners: [], asleep: [] }
    const early: Listener[] = []
    for (const slot of this.#slots.contributors) {
      const heard = slot
        .at<{ name: string; early?: boolean }>(EVENT_POINT)
        .filter(({ data }) => data.name === name || data.name === EVERY_EVENT)
      if (heard.length === 0 || !slot.usable) continue
      const backend = slot.phase === 'active' ? slot.activation?.backend : undefined
      if (!backend) plan.asleep.push(slot)
      else
        for (const { handler, data } of heard)
          if (handler) (data.early ? early : plan.listeners).push({ slot, backend, handler })
    }
    // Listeners marked `early` come before all others, whatever the rank of their add-on.
    plan.listeners = [...early, ...plan.listeners]
    this.#plans.set(name, plan)
    return plan
  }

  /** Calls listeners for as long as they answer at once, which needs no time limit. */
  #deliver(event: Event, listeners: Listener[], first: number): Promise<Event> {
    for (let index = first; index < listeners.length && !event.stop; index++) {
      const pending = this.#tell(listeners[index] as Listener, event)
      if (pending) return this.#deliverAfter(pending, event, listeners, index)
    }
    return Promise.resolve(event)
  }

  // Callbacks and one deadline, where an async loop would need a race for every listener.
  #deliverAfter(
    first: PromiseLike<unknown>,
    event: Event,
    listeners: Listener[],
    from: number,
  ): Promise<Event> {
    return new Promise((resolve) => {
      const { deadlines, timeouts } = this.#context
      let index = from
      const current = (): Listener => listeners[index] as Listener
      const release = (): void => {
        deadlines.clear(deadline)
        this.#deliveries.remove(place)
      }
      const finish = (delivered: Event): void => {
        for (const ended of place.item.onEnd) ended()
        resolve(delivered)
      }
      const skip = (): void => {
        release()
        // The rest get a copy, out of reach of the listener that may yet wake.
        const copy = { ...event, data: { ...event.data } } as Event
        this.#deliver(copy, listeners, index + 1).then(finish)
      }
      const failed = (thrown: unknown): void => {
        if (!place.listed) return
        this.#report(current(), event, thrown)
        next()
      }
      const next = (): void => {
        if (!place.listed) return
        while (++index < listeners.length && !event.stop) {
          const pending = this.#tell(current(), event)
          if (!pending) continue
          deadline.due = 0
          pending.then(next, failed)
          return
        }
        release()
        finish(event)
      }
      const deadline = deadlines.set(timeouts.listener, () => {
        this.#report(
          current(),
          event,
          timedOut(`The listener for ${event.name}`, timeouts.listener),
        )
        skip()
      })
      const place = this.#deliveries.add({
        listeners,
        waitsFor: () => current().slot,
        skip,
        onEnd: [],
      })
      first.then(next, failed)
    })
  }

  /** Calls one listener, and gives its promise if it has not finished. */
  #tell(listener: Listener, event: Event): Promise<unknown> | undefined {
    if (listener.slot.phase !== 'active') return undefined
    try {
      const outcome = listener.backend.invoke(listener.handler, event)
      return isThenable(outcome) ? Promise.resolve(outcome) : undefined
    } catch (thrown) {
      this.#report(listener, event, thrown)
      return undefined
    }
  }

  #report({ slot, backend }: Listener, event: Event, thrown: unknown): void {
    const { reporter } = this.#context
    const what = `The listener for ${event.name}`
    reporter.report(
      reporter.blame(thrown, {
        addon: slot.id,
        code: 'E_LISTENER_FAILED',
        what,
        mapStack: backend.mapStack,
      }),
    )
  }
}
