import { addonContext, type CallContext, createContext, detached } from '../context.js'
import { BUS_POINT } from '../declaration.js'
import { isAddonError } from '../errors.js'
import type { Undo } from '../lifetime.js'
import { plain } from '../plain.js'
import { assertPattern, assertTopic, type BusMessage, topicMatches } from '../topics.js'
import type { Kernel } from './kernel.js'
import { listenerTarget } from './running-call.js'
import type { Slot } from './slot.js'

interface Subscription {
  pattern: string
  deliver(message: BusMessage, parent: CallContext): Promise<unknown>
}

// Listeners that answer each other for ever must not starve timers and I/O.
const YIELD_EVERY = 1000

/** Messages by topic. They arrive in order, and the sender neither waits nor hears of failures. */
export class Bus {
  /** Hears each message that is sent here, to pass it on to other hosts. */
  relay: ((message: BusMessage, needsApproval: boolean) => void) | undefined
  readonly #kernel: Kernel
  readonly #own = new Set<Subscription>()
  readonly #inFlight = new Set<Promise<unknown>>()
  #seq = 0
  #ready: Promise<unknown> = Promise.resolve()

  constructor(kernel: Kernel) {
    this.#kernel = kernel
  }

  /** Listens as the app. In the pattern, `*` is one segment and a final `#` is any remainder. */
  on(pattern: string, listener: (message: BusMessage) => unknown): Undo {
    assertPattern(pattern)
    const subscription = {
      pattern,
      deliver: async (message: BusMessage) => detached(() => listener(message)),
    }
    this.#own.add(subscription)
    return () => void this.#own.delete(subscription)
  }

  /** Sends as the app, under any topic. */
  emit(topic: string, data?: unknown): void {
    const message = this.receive(topic, data)
    this.relay?.(message, addonContext(this.#kernel.tenant)?.needsApproval ?? false)
  }

  /** Delivers a message in this host only. `needsApproval` says that a model in another led to it. */
  receive(topic: string, data?: unknown, needsApproval = false): BusMessage {
    assertTopic(topic)
    const message = { topic, data: plain(data), seq: ++this.#seq }
    if (message.seq % YIELD_EVERY === 0) {
      this.#ready = this.#ready.then(() => new Promise((resolve) => setImmediate(resolve)))
    }
    // Listeners go by the sender's rules for approval, but the sender does not wait for them.
    const { tenant } = this.#kernel
    const own = { caller: needsApproval ? 'model' : undefined } as const
    const context = { ...createContext(tenant, addonContext(tenant), own), parent: undefined }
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
    const { slots, reporter } = this.#kernel
    const topic = message.topic.split('.')
    const ofAddons = slots.contributorsTo(BUS_POINT).flatMap((slot) => this.#subscriptionsOf(slot))
    const report = (thrown: unknown): void => {
      const target = listenerTarget(this.#kernel, 'app', `The listener for ${message.topic}`)
      if (!isAddonError(thrown, 'E_CANCELLED')) reporter.report(reporter.blame(thrown, target))
    }
    return Promise.all(
      [...ofAddons, ...this.#own]
        .filter(({ pattern }) => topicMatches(pattern.split('.'), topic))
        .map(({ deliver }) => deliver(plain(message), parent).catch(report)),
    )
  }

  #subscriptionsOf(slot: Slot): Subscription[] {
    return (slot.usable ? slot.at(BUS_POINT) : []).map(({ data: { name }, handler }) => ({
      pattern: name,
      deliver: async (message, parent) => {
        // Always through activate(), so that no message overtakes one that waited for the start.
        const activation = await slot.activate()
        const target = listenerTarget(this.#kernel, slot.id, `The listener for ${name}`, handler)
        if (handler && slot.phase === 'active') await activation.invoke(target, message, {}, parent)
      },
    }))
  }
}
