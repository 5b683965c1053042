import { detached } from '../context.js'
import type { Undo } from '../lifetime.js'

/** A change to this many add-ons is told now and then, since a watcher may look at them all. */
const MANY = 16
const NOW_AND_THEN_MS = 500

/** Those who hear, soon after, that something has changed. */
export class Watchers {
  readonly #watchers = new Set<() => void>()
  #pending = false
  #longChanges = 0
  #timer: ReturnType<typeof setTimeout> | undefined

  add(watcher: () => void): Undo {
    this.#watchers.add(watcher)
    return () => void this.#watchers.delete(watcher)
  }

  clear(): void {
    this.#watchers.clear()
  }

  tell(): void {
    if (this.#pending || this.#watchers.size === 0) return
    this.#pending = true
    if (this.#longChanges > 0) this.#timer = setTimeout(this.#deliver, NOW_AND_THEN_MS)
    else queueMicrotask(this.#deliver)
  }

  /** Runs a change to `count` add-ons. The watchers have heard all of it by the time it resolves. */
  async during<T>(count: number, change: () => Promise<T>): Promise<T> {
    if (count < MANY) return change()
    this.#longChanges++
    try {
      return await change()
    } finally {
      this.#longChanges--
      if (this.#timer) this.#deliver()
    }
  }

  readonly #deliver = (): void => {
    clearTimeout(this.#timer)
    this.#timer = undefined
    this.#pending = false
    for (const watcher of this.#watchers) detached(watcher)
  }
}
