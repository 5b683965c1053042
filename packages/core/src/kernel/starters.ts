import { AsyncLocalStorage } from 'node:async_hooks'
import type { Slot } from './slot.js'

/** Knows whose `start()` waits for the work at hand, which therefore must not wait for that start. */
export class Starters {
  readonly #waiting = new AsyncLocalStorage<readonly Slot[]>()
  #requests = 0

  /** The add-ons whose start led here, through any number of calls and events. */
  get current(): readonly Slot[] {
    if (this.#requests === 0) return []
    return this.#waiting.getStore()?.filter((slot) => slot.phase === 'starting') ?? []
  }

  /** Serves a request that an add-on makes of its host. */
  async serve<T>(slot: Slot, request: () => Promise<T>): Promise<T> {
    if (slot.phase !== 'starting') return request()
    this.#requests++
    try {
      return await this.#waiting.run([...this.current, slot], request)
    } finally {
      // Tracking slows every promise in the process, so it is on only while it is needed.
      if (--this.#requests === 0) this.#waiting.disable()
    }
  }
}
