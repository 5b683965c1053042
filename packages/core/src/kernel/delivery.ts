import { isThenable } from '../data.js'
import type { Backend } from '../declaration.js'
import type { Event } from '../events/event.js'
import type { Deadline } from './deadlines.js'
import { type Place, Roster } from './roster.js'
import { timedOut } from './running-call.js'
import type { Slot, SlotContext } from './slot.js'

/** One handler of an active add-on. */
export interface Listener {
  slot: Slot
  backend: Backend
  handler: string
}

/** Takes events through their listeners, one at a time. None can fail or hold up the rest. */
export class Courier {
  readonly context: SlotContext
  readonly waiting = new Roster<Delivery>()

  constructor(context: SlotContext) {
    this.context = context
  }

  /** While listeners answer at once, there is nothing to time or to keep track of. */
  deliver(event: Event, listeners: Listener[], first = 0): Promise<Event> {
    for (let index = first; index < listeners.length && !event.stop; index++) {
      const pending = this.tell(listeners[index] as Listener, event)
      if (pending) return this.#deliverAfter(pending, event, listeners, index)
    }
    return Promise.resolve(event)
  }

  /** Calls one listener, and gives its promise if it has not finished. */
  tell(listener: Listener, event: Event): Promise<unknown> | undefined {
    if (listener.slot.phase !== 'active') return undefined
    try {
      const outcome = listener.backend.invoke(listener.handler, event)
      if (!isThenable(outcome)) return undefined
      return outcome instanceof Promise ? outcome : Promise.resolve(outcome)
    } catch (thrown) {
      this.report(listener, event, thrown)
      return undefined
    }
  }

  report({ slot, backend }: Listener, event: Event, thrown: unknown): void {
    const { reporter } = this.context
    reporter.report(
      reporter.blame(thrown, {
        addon: slot.id,
        code: 'E_LISTENER_FAILED',
        what: `The listener for ${event.name}`,
        mapStack: backend.mapStack,
      }),
    )
  }

  #deliverAfter(
    pending: Promise<unknown>,
    event: Event,
    listeners: Listener[],
    index: number,
  ): Promise<Event> {
    return new Promise((done) => new Delivery(this, event, listeners, index, done).waitFor(pending))
  }
}

/**
 * An event that waits for one of its listeners. It has callbacks and one deadline, where an async
 * loop would need a race for every listener.
 */
class Delivery {
  readonly listeners: Listener[]
  readonly #courier: Courier
  readonly #event: Event
  readonly #deadline: Deadline
  readonly #place: Place<Delivery>
  #index: number
  #done: (event: Event) => void

  constructor(
    courier: Courier,
    event: Event,
    listeners: Listener[],
    index: number,
    done: (event: Event) => void,
  ) {
    const { deadlines, timeouts } = courier.context
    this.listeners = listeners
    this.#courier = courier
    this.#event = event
    this.#index = index
    this.#done = done
    this.#deadline = deadlines.set(timeouts.listener, () => this.#expire())
    this.#place = courier.waiting.add(this)
  }

  /** The listener that it waits for. */
  get current(): Listener {
    return this.listeners[this.#index] as Listener
  }

  /** Resolves when the last listener has had the event. */
  ended(): Promise<void> {
    const done = this.#done
    return new Promise((resolve) => {
      this.#done = (event) => {
        resolve()
        done(event)
      }
    })
  }

  waitFor(pending: Promise<unknown>): void {
    this.#deadline.due = 0
    pending.then(this.#next, this.#failed)
  }

  /** Goes on without the current listener. The rest get a copy, out of its reach if it wakes. */
  skip(): void {
    this.#release()
    const copy = { ...this.#event, data: { ...this.#event.data } } as Event
    void this.#courier.deliver(copy, this.listeners, this.#index + 1).then(this.#done)
  }

  readonly #next = (): void => {
    while (this.#place.listed) {
      if (++this.#index === this.listeners.length || this.#event.stop) {
        this.#release()
        this.#done(this.#event)
        return
      }
      const pending = this.#courier.tell(this.current, this.#event)
      if (!pending) continue
      this.waitFor(pending)
      return
    }
  }

  readonly #failed = (thrown: unknown): void => {
    if (this.#place.listed) this.#courier.report(this.current, this.#event, thrown)
    this.#next()
  }

  #expire(): void {
    const error = timedOut(`The listener for ${this.#event.name}`, this.#deadline.ms)
    this.#courier.report(this.current, this.#event, error)
    this.skip()
  }

  #release(): void {
    this.#courier.context.deadlines.clear(this.#deadline)
    this.#courier.waiting.remove(this.#place)
  }
}
