import { isAddonError } from '../errors.js'
import type { Reporter } from './reporter.js'
import type { Slot } from './slot.js'

// Each add-on has its own time limit, which must not run out while it only waits for the processor.
const MOST_AT_ONCE = 32

/** The enabled add-ons, in the order in which they hear events. */
export class Slots {
  /** Rises with every change, so that what is derived from the slots can tell when it is stale. */
  revision = 0
  readonly #byId = new Map<string, Slot>()
  readonly #reporter: Reporter
  #ordered: Slot[] | undefined

  constructor(reporter: Reporter) {
    this.#reporter = reporter
  }

  get(id: string): Slot | undefined {
    return this.#byId.get(id)
  }

  get all(): readonly Slot[] {
    this.#ordered ??= [...this.#byId.values()].sort(({ registration: a }, { registration: b }) =>
      a.rank < b.rank ? -1 : Number(a.rank > b.rank),
    )
    return this.#ordered
  }

  /** Puts a slot in an add-on's place, or empties it, and gives the one that was there. */
  swap(id: string, slot: Slot | undefined): Slot | undefined {
    const previous = this.#byId.get(id)
    if (slot) this.#byId.set(id, slot)
    else this.#byId.delete(id)
    this.#ordered = undefined
    this.revision++
    return previous
  }

  /** Runs a step for many add-ons. One that fails is reported, and never stops the others. */
  async each(slots: readonly Slot[], step: (slot: Slot) => unknown): Promise<void> {
    const queue = slots.values()
    const work = async (): Promise<void> => {
      for (const slot of queue) {
        try {
          await step(slot)
        } catch (error) {
          if (!isAddonError(error)) throw error
          if (error === slot.error) this.#reporter.report(error)
        }
      }
    }
    await Promise.all(Array.from({ length: Math.min(slots.length, MOST_AT_ONCE) }, work))
  }
}
