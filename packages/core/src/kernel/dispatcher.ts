import { createContext, endContext, openContext, waitingStarters, withContext } from '../context.js'
import { isThenable, rejecting } from '../data.js'
import { type Backend, EVENT_POINT, EVERY_EVENT, GUARDABLE, guardedBy } from '../declaration.js'
import { AddonError } from '../errors.js'
import {
  assertEventName,
  type DispatchOptions,
  type Event,
  type EventName,
} from '../events/event.js'
import type { EventData } from '../events/payloads.js'
import type { Kernel } from './kernel.js'
import { listenerTarget, timedOut } from './running-call.js'
import type { Slot } from './slot.js'
import { TimeLimit } from './time-limit.js'

/** One handler of an active add-on. */
interface Listener {
  slot: Slot
  backend: Backend
  handler: string
  /** Whether the event fails with it. */
  guard: boolean
}

/** An event that waits for one of its listeners. */
interface Delivery {
  listeners: Listener[]
  /** Where that listener is among them. */
  index: number
  done: Promise<Event>
  /** Goes on without it. */
  skip(): void
}

interface Plan {
  listeners: Listener[]
  /** Add-ons that listen, but are not active yet. */
  asleep: Slot[]
  /** Add-ons that guard the event, and cannot hear it now. */
  absent: Slot[]
}

/** Finds the listeners of an event, wakes those that sleep, and delivers it. */
export class Dispatcher {
  readonly #kernel: Kernel
  readonly #plans = new Map<string, Plan>()
  readonly #waiting = new Set<Delivery>()

  constructor(kernel: Kernel) {
    this.#kernel = kernel
  }

  /** Whether any add-on would hear an event, so that a costly payload can be left unmade. */
  listens(name: EventName): boolean {
    const { listeners, asleep, absent } = this.#plan(name)
    return listeners.length + asleep.length + absent.length > 0
  }

  dispatch<N extends EventName>(
    name: N,
    data?: EventData[N],
    options?: DispatchOptions,
    only?: readonly string[],
  ): Promise<Event<N>> {
    return rejecting(() => {
      const { app, reporter } = this.#kernel
      const plan = this.#plan(name, only)
      const event = {
        name,
        data: data ?? {},
        ctx: options?.ctx,
        stop: false,
        internal: options?.internal ?? false,
        callId: this.#kernel.nextId(),
      } as Event
      if (app.debug) reporter.log('debug', `Event ${event.callId}: ${name}`)
      return plan.asleep.length > 0 ? this.#wakeAndDeliver(event, only) : this.#begin(event, plan)
    }) as Promise<Event<N>>
  }

  /** Drops what it has derived from the add-ons. */
  forget(): void {
    this.#plans.clear()
  }

  /** The ends of the events that are under way, and that an add-on listens to. */
  underWayTo(slot: Slot): Promise<unknown>[] {
    return [...this.#waiting]
      .filter(({ listeners }) => listeners.some((listener) => listener.slot === slot))
      .map(({ done }) => done)
  }

  /** Lets the events that wait for a stopped add-on go on. */
  giveUpOn(slot: Slot): void {
    for (const { listeners, index, skip } of [...this.#waiting])
      if (listeners[index]?.slot === slot) skip()
  }

  #begin(event: Event, { listeners, absent: [absent] }: Plan): Promise<Event> {
    if (absent) throw unguarded(absent, absent.resolved.blocker ?? absent.error)
    return this.#deliver(event, listeners)
  }

  /** Takes an event through its listeners, one at a time. Only a guard can fail it. */
  #deliver(event: Event, listeners: Listener[]): Promise<Event> {
    if (listeners.length === 0) return Promise.resolve(event)
    const { tenant, timeouts, reporter } = this.#kernel
    const report = (thrown: unknown): void => {
      if (context.ended) return
      const { slot, backend, guard } = listeners[delivery.index] as Listener
      const target = listenerTarget(this.#kernel, slot.id, `The listener for ${event.name}`)
      const error = reporter.blame(thrown, { ...target, mapStack: backend.mapStack })
      if (guard) end(Promise.reject(unguarded(slot, error)))
      reporter.report(error)
    }
    const limit = new TimeLimit(timeouts.listener, () => {
      report(timedOut(`The listener for ${event.name}`, timeouts.listener))
      skip()
    })
    const context = createContext(tenant, openContext(tenant), { limit })
    let resolve: (event: Event | Promise<Event>) => void
    const end = (outcome: Event | Promise<Event>): void => {
      limit.clear()
      endContext(context)
      this.#waiting.delete(delivery)
      resolve(outcome)
    }
    const skip = (): void => {
      const { slot, guard } = listeners[delivery.index] as Listener
      if (guard && !context.ended) end(Promise.reject(unguarded(slot)))
      if (context.ended) return
      // The rest get a copy, which is out of this listener's reach if it wakes.
      const copy = { ...event, data: { ...event.data } } as Event
      const rest = listeners.slice(delivery.index + 1)
      end(withContext(context.parent, () => this.#deliver(copy, rest)))
    }
    const done = new Promise<Event>((settle) => {
      resolve = settle
    })
    const delivery: Delivery = { listeners, index: -1, done, skip }
    const fail = (thrown: unknown): void => {
      report(thrown)
      goOn()
    }
    // A guard's refusal is final, or a later listener that assigns `stop` would undo it.
    const isRefused = (): boolean =>
      listeners[delivery.index]?.guard === true && 'stop' in event.data && event.data.stop === true
    // Not an async function, whose own promise would cost as much as a listener.
    const goOn = (): void => {
      while (!context.ended && !isRefused() && ++delivery.index < listeners.length) {
        const { slot, backend, handler, guard } = listeners[delivery.index] as Listener
        if (event.stop && !guard) continue
        if (guard && slot.phase !== 'active') {
          skip()
          return
        }
        try {
          const outcome = slot.phase === 'active' && backend.invoke(handler, event)
          if (!isThenable(outcome)) continue
          this.#waiting.add(delivery)
          limit.start()
          Promise.resolve(outcome).then(goOn, fail)
          return
        } catch (thrown) {
          report(thrown)
        }
      }
      if (!context.ended) end(event)
    }
    withContext(context, goOn)
    return done
  }

  async #wakeAndDeliver(event: Event, only: readonly string[] | undefined): Promise<Event> {
    // What is sent for a start() cannot wait for starts that may be waiting for that one.
    const forStart = waitingStarters().length > 0
    const tried = new Set<Slot>()
    // While some start, another may be re-created, and so be asleep again.
    for (;;) {
      const plan = this.#plan(event.name, only)
      const awaited = plan.asleep.filter(
        (slot) => !tried.has(slot) && (!forStart || slot.phase === 'dormant'),
      )
      if (awaited.length === 0) return this.#begin(event, plan)
      for (const slot of awaited) tried.add(slot)
      await this.#kernel.slots.each(awaited, (slot) => slot.activate())
    }
  }

  /** With `only`, the part of it that concerns the add-ons with those ids. */
  #plan(name: EventName, only?: readonly string[]): Plan {
    const plan = this.#plans.get(name) ?? this.#makePlan(name)
    if (!only) return plan
    return {
      listeners: plan.listeners.filter(({ slot }) => only.includes(slot.id)),
      asleep: plan.asleep.filter(({ id }) => only.includes(id)),
      absent: plan.absent.filter(({ id }) => only.includes(id)),
    }
  }

  #makePlan(name: EventName): Plan {
    assertEventName(name)
    const isGuardable = GUARDABLE.includes(name)
    const absent = isGuardable
      ? this.#kernel.slots.all.filter((slot) => isAbsentGuard(slot, name))
      : []
    const plan: Plan = { listeners: [], asleep: [], absent }
    const early: Listener[] = []
    for (const slot of this.#kernel.slots.contributorsTo(EVENT_POINT)) {
      const heard = slot
        .at(EVENT_POINT)
        .filter(({ data }) => data.name === name || data.name === EVERY_EVENT)
      if (heard.length === 0 || !slot.usable) continue
      const backend = slot.phase === 'active' ? slot.activation?.backend : undefined
      if (!backend) plan.asleep.push(slot)
      else
        for (const { handler, data } of heard) {
          const guard = isGuardable && data.guard === true
          if (handler) (data.early ? early : plan.listeners).push({ slot, backend, handler, guard })
        }
    }
    // Listeners marked `early` come before all others, whatever the rank of their add-on.
    plan.listeners = [...early, ...plan.listeners]
    this.#plans.set(name, plan)
    return plan
  }
}

/** An add-on that has failed, or has not loaded, contributes nothing, so what it had declared counts. */
function isAbsentGuard(slot: Slot, name: EventName): boolean {
  const { phase, declaration, contributions, registration } = slot
  const guards = declaration
    ? guardedBy(phase === 'failed' ? declaration.contributions : contributions)
    : registration.guards
  return guards?.includes(name) === true && !(phase === 'active' && slot.usable)
}

function unguarded({ id }: Slot, cause?: AddonError): AddonError {
  const why = cause?.message ?? 'it is not running'
  return new AddonError(
    'E_GUARD_FAILED',
    `The message was refused, because ${id} could not check it: ${why}`,
    {
      hint: cause?.hint ?? `Try again. If it goes on, correct ${id}, or disable it.`,
      fixes: cause?.fixes,
      addon: id,
      cause,
    },
  )
}
