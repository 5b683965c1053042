import { TICK_POINT } from '../declaration.js'
import type { AddonError } from '../errors.js'
import type { Slot, SlotContext } from './slot.js'

/** What a periodic hook declares at `TICK_POINT`. */
export interface TickData {
  /** The hook's name, for errors. */
  name: string
  /** Milliseconds between runs. */
  every: number
}

/** Runs the periodic hooks of active add-ons. Its timers never keep the process alive. */
export class Ticker {
  readonly #context: SlotContext
  readonly #timers = new Map<Slot, NodeJS.Timeout[]>()

  constructor(context: SlotContext) {
    this.#context = context
  }

  /** Starts or stops a slot's hooks, as its phase demands. */
  follow(slot: Slot): void {
    const timers = this.#timers.get(slot)
    if (slot.phase !== 'active') {
      timers?.forEach(clearInterval)
      this.#timers.delete(slot)
    } else if (!timers) {
      const ticks = slot.at<TickData>(TICK_POINT)
      this.#timers.set(
        slot,
        ticks.map(({ data, handler = '' }) => this.#repeat(slot, data, handler)),
      )
    }
  }

  #repeat(slot: Slot, { name, every }: TickData, handler: string): NodeJS.Timeout {
    const { reporter, timeouts } = this.#context
    const target = {
      addon: slot.id,
      code: 'E_LISTENER_FAILED',
      what: name,
      handler,
      ms: timeouts.listener,
    } as const
    let running = false
    let lastFailure: string | undefined
    const tick = async (): Promise<void> => {
      if (running) return
      running = true
      try {
        await slot.invoke(target, undefined, {})
      } catch (thrown) {
        const error = thrown as AddonError
        // The same failure ten times a second would drown the log.
        if (error.message !== lastFailure && slot.phase === 'active') reporter.report(error)
        lastFailure = error.message
      }
      running = false
    }
    return setInterval(tick, every).unref()
  }
}
