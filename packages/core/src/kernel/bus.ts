import { addonContext, type CallContext, createContext, detached } from '../context.js'
import { BUS_POINT } from '../declaration.js'
import { isAddonError } from '../errors.js'
import type { Undo } from '../lifetime.js'
import { plain } from '../plain.js'
import { assertPattern, assertTopic, type BusMessage, topicMatches } from '../topics.js'
import type { Slot, SlotContext } from './slot.js'
import type { Slots } from './slots.js'

interface Subscription {
  pattern: string[]
  deliver(message: BusMessage, parent: CallContext): Promise<unknown>
}

// Listeners that answer each other for ever must not starve timers and I/O.
const YIELD_EVERY = 1000

/** Messages by topic. They arrive in order, and the sender neither waits nor hears of failures. */
export class Bus {
  /** Hears each message that is sent here, to pass it on to other hosts. */
  relay: ((message: BusMessage) => void) | undefined
  readonly #slots: Slots
  readonly #context: SlotContext
  readonly #own = new Set<Subscription>()
  readonly #inFlight = new Set<Promise<unknown>>()
  #ofAddons: Subscription[] = []
  #revision = -1
  #seq = 0
  #ready: Promise<unknown> = Promise.resolve()

  constructor(slots: Slots, context: SlotContext) {
    this.#slots = slots
    this.#context = context
  }

  /** Listens as the app. In the pattern, `*` is one segment and a final `#` is any remainder. */
  on(pattern: string, listener: (message: BusMessage) => unknown): Undo {
    assertPattern(pattern)
    const subscription = {
      pattern: pattern.split('.'),
      deliver: async (message: BusMessage) => detached(() => listener(message)),
    }
    this.#own.add(subscription)
    return () => void this.#own.delete(subscription)
  }

  /** Sends as the app, under any topic. */
  emit(topic: string, data?: unknown): void {
    const message = this.receive(topic, data)
    this.relay?.(message)
  }

  /** Delivers a message in this host only. */
  receive(topic: string, data?: unknown): BusMessage {
    assertTopic(topic)
    const message = { topic, data: plain(data), seq: ++this.#seq }
    if (message.seq % YIELD_EVERY === 0) {
      this.#ready = this.#ready.then(() => new Promise((resolve) => setImmediate(resolve)))
    }
    // Listeners go by the sender's rules for approval, but the sender does not wait for them.
    const { tenant } = this.#context
    const context = { ...createContext(tenant, addonContext(tenant), {}), parent: undefined }
    const sending = this.#ready.then(() => this.#send(message, context))
    this.#inFlight.add(sending)
    void sending.then(() => this.#inFlight.delete(sending))
    return message
  }

  /** Resolves when the messages sent so far have been handled. */
  async settled(): Promise<void> {
    await Promise.all(this.#inFlight)
  }

  #send(message: BusMessage, parent: CallContext): Promise<unknown> {
    const topic = message.topic.split('.')
    const hearers = [...this.#subscriptions(), ...this.#own].filter(({ pattern }) =>
      topicMatches(pattern, topic),
    )
    return Promise.all(
      hearers.map(({ deliver }) =>
        deliver(plain(message), parent).catch((thrown) => this.#report(thrown, message)),
      ),
    )
  }

  #subscriptions(): Subscription[] {
    if (this.#revision === this.#slots.revision) return this.#ofAddons
    this.#revision = this.#slots.revision
    this.#ofAddons = this.#slots
      .contributorsTo(BUS_POINT)
      .flatMap((slot) =>
        slot
          .at<{ name: string }>(BUS_POINT)
          .flatMap(({ data, handler }) =>
            handler && slot.usable ? [this.#subscribe(slot, data.name, handler)] : [],
          ),
      )
    return this.#ofAddons
  }

  #subscribe(slot: Slot, pattern: string, handler: string): Subscription {
    const what = `The listener for ${pattern}`
    const ms = this.#context.timeouts.listener
    const target = { addon: slot.id, code: 'E_LISTENER_FAILED', what, handler, ms } as const
    return {
      pattern: pattern.split('.'),
      // Always through activate(), so that no message overtakes one that waited for the start.
      deliver: (message, parent) =>
        slot
          .activate()
          .then(
            (activation) =>
              slot.phase === 'active' && activation.invoke(target, message, {}, parent),
          ),
    }
  }

  #report(thrown: unknown, { topic }: BusMessage): void {
    if (isAddonError(thrown, 'E_CANCELLED')) return
    const { reporter } = this.#context
    const blame = {
      addon: 'app',
      code: 'E_LISTENER_FAILED',
      what: `The listener for ${topic}`,
    } as const
    reporter.report(reporter.blame(thrown, blame))
  }
}
