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

/** Takes an event through its listeners, one at a time. None can fail or hold up the rest. */
export class Dispatcher {
  readonly #slots: Slots
  readonly #context: SlotContext
  readonly #plans = new Map<string, Plan>()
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
    sender?: Slot,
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
      // An add-on that sends from its start() cannot wait for starts that may be waiting for it.
      const awaited = asleep.filter(
        (slot) => sender?.phase !== 'starting' || slot.phase === 'dormant',
      )
      this.#slots
        .each(awaited, (slot) => slot.activate())
        .then(() => this.#deliver(event, this.#plan(name).listeners, 0, resolve), reject)
    }) as Promise<Event<N>>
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
    for (const slot of this.#slots.all) {
      const heard = slot
        .at<{ name: string }>(EVENT_POINT)
        .filter(({ data }) => data.name === name || data.name === EVERY_EVENT)
      if (heard.length === 0 || !slot.usable) continue
      const backend = slot.phase === 'active' ? slot.activation?.backend : undefined
      if (!backend) plan.asleep.push(slot)
      else
        for (const { handler } of heard)
          if (handler) plan.listeners.push({ slot, backend, handler })
    }
    this.#plans.set(name, plan)
    return plan
  }

  // Callbacks and one deadline, where an async loop would need a race for every listener.
  #deliver(event: Event, listeners: Listener[], first: number, done: (event: Event) => void): void {
    const { deadlines, timeouts } = this.#context
    let index = first
    let deadline: Deadline | undefined
    let abandoned = false
    const report = (thrown: unknown): void =>
      this.#report(listeners[index - 1] as Listener, event, thrown)
    const failed = (thrown: unknown): void => {
      if (abandoned) return
      report(thrown)
      next()
    }
    const expire = (): void => {
      abandoned = true
      report(timedOut(`The listener for ${event.name}`, timeouts.listener))
      // The rest get a copy, out of reach of the listener that may yet wake.
      this.#deliver({ ...event, data: { ...event.data } } as Event, listeners, index, done)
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
          else deadline = deadlines.set(timeouts.listener, expire)
          outcome.then(next, failed)
          return
        } catch (thrown) {
          report(thrown)
        }
      }
      if (deadline) deadlines.clear(deadline)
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
