import { isThenable } from '../data.js'
import { type Backend, EVENT_POINT, EVERY_EVENT } from '../declaration.js'
import { assertEventName, type DispatchOptions, type Event } from '../events/event.js'
import type { EventName } from '../events/names.js'
import type { EventData } from '../events/payloads.js'
import type { Deadline } from './deadlines.js'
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
  readonly #deliveries = new Set<Delivery>()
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
    return new Promise<Event>((resolve, reject) => {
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
      if (asleep.length === 0) return this.#deliver(event, listeners, 0, resolve)
      this.#wakeAndDeliver(event, resolve).catch(reject)
    }) as Promise<Event<N>>
  }

  /** The ends of the events that are under way, and that an add-on listens to. */
  underWayTo(slot: Slot): Promise<void>[] {
    return [...this.#deliveries]
      .filter(({ listeners }) => listeners.some((listener) => listener.slot === slot))
      .map(({ onEnd }) => new Promise((resolve) => onEnd.push(resolve)))
  }

  /** Lets the events that wait for a stopped add-on go on. */
  giveUpOn(slot: Slot): void {
    for (const delivery of [...this.#deliveries]) if (delivery.waitsFor() === slot) delivery.skip()
  }

  async #wakeAndDeliver(event: Event, done: (event: Event) => void): Promise<void> {
    // What is sent for a start() cannot wait for starts that may be waiting for that one.
    const forStart = this.#context.starters.current.length > 0
    const tried = new Set<Slot>()
    // While some start, another may be re-created, and so be asleep again.
    for (;;) {
      const { listeners, asleep } = this.#plan(event.name)
      const awaited = asleep.filter(
        (slot) => !tried.has(slot) && (!forStart || slot.phase === 'dormant'),
      )
      if (awaited.length === 0) return this.#deliver(event, listeners, 0, done)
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

  // Callbacks and one deadline, where an async loop would need a race for every listener.
  #deliver(
    event: Event,
    listeners: Listener[],
    first: number,
    done: (event: Event) => void,
    onEnd: Delivery['onEnd'] = [],
  ): void {
    const { deadlines, timeouts } = this.#context
    let index = first
    let deadline: Deadline | undefined
    let delivery: Delivery | undefined
    let abandoned = false
    const report = (thrown: unknown): void =>
      this.#report(listeners[index - 1] as Listener, event, thrown)
    const failed = (thrown: unknown): void => {
      if (abandoned) return
      report(thrown)
      next()
    }
    const release = (): void => {
      if (deadline) deadlines.clear(deadline)
      if (delivery) this.#deliveries.delete(delivery)
    }
    const skip = (): void => {
      abandoned = true
      release()
      // The rest get a copy, out of reach of the listener that may yet wake.
      this.#deliver({ ...event, data: { ...event.data } } as Event, listeners, index, done, onEnd)
    }
    const expire = (): void => {
      report(timedOut(`The listener for ${event.name}`, timeouts.listener))
      skip()
    }
    const next = (): void => {
      if (abandoned) return
      while (index < listeners.length && !event.stop) {
        const { slot, backend, handler } = listeners[index++] as Listener
        if (slot.phase !== 'active') continue
        try {
          const outcome = backend.invoke(handler, event)
          if (!isThenable(outcome)) continue
          if (deadline) deadline.due = 0
          else {
            deadline = deadlines.set(timeouts.listener, expire)
            const waitsFor = (): Slot => (listeners[index - 1] as Listener).slot
            delivery = { listeners, waitsFor, skip, onEnd }
            this.#deliveries.add(delivery)
          }
          outcome.then(next, failed)
          return
        } catch (thrown) {
          report(thrown)
        }
      }
      release()
      for (const ended of onEnd) ended()
      done(event)
    }
    next()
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
