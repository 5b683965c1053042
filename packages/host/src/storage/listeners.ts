import type { Undo } from '@addons/core'

/** Those who watch one store. */
export class Listeners {
  readonly #entries = new Set<{ hear: (key: string) => void }>()

  get size(): number {
    return this.#entries.size
  }

  add(hear: (key: string) => void): Undo {
    const entry = { hear }
    this.#entries.add(entry)
    return () => void this.#entries.delete(entry)
  }

  /** Each listener runs apart from the writer, so that its throw cannot fail a finished write. */
  tell(key: string): void {
    for (const entry of this.#entries) {
      queueMicrotask(() => {
        if (this.#entries.has(entry)) entry.hear(key)
      })
    }
  }

  clear(): void {
    this.#entries.clear()
  }
}
