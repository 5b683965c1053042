import type { Undo } from '@addons/core/internal'

/** Those who watch one store. */
export class Listeners<T = string> {
  readonly #entries = new Set<{ hear: (news: T) => void }>()

  /** How many there are. */
  get size(): number {
    return this.#entries.size
  }

  /** Adds one, until the undo. */
  add(hear: (news: T) => void): Undo {
    const entry = { hear }
    this.#entries.add(entry)
    return () => void this.#entries.delete(entry)
  }

  /** Each listener runs apart from the writer, so that its throw cannot fail a finished write. */
  tell(news: T): void {
    for (const entry of this.#entries) {
      queueMicrotask(() => {
        if (this.#entries.has(entry)) entry.hear(news)
      })
    }
  }

  /** Removes them all. */
  clear(): void {
    this.#entries.clear()
  }
}
