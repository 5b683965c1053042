import type { TurnPart } from './types.js'

/** Carries a turn's parts to its reader, and keeps the turn from acting ahead of that reader. */
export class Parts {
  readonly #queue: TurnPart[] = []
  #paced = true
  #closed = false
  #wakeReader: (() => void) | undefined
  /** An agent's turns can wait side by side. */
  readonly #waiting: (() => void)[] = []

  push(part: TurnPart): void {
    this.#queue.push(part)
    this.#wakeReader?.()
  }

  /** Waits until the reader has dealt with every part, and asks for more. */
  async caughtUp(): Promise<void> {
    if (!this.#paced || this.#queue.length === 0) return
    await new Promise<void>((resolve) => this.#waiting.push(resolve))
  }

  /** Lets the turn run on without waiting for the reader. */
  unpace(): void {
    this.#paced = false
    this.#wakeTurn()
  }

  close(): void {
    this.#closed = true
    this.#wakeReader?.()
  }

  #wakeTurn(): void {
    for (const wake of this.#waiting.splice(0)) wake()
  }

  async *read(): AsyncGenerator<TurnPart> {
    for (;;) {
      // Emptied only afterwards, so that the queue also counts the part that the reader is busy with.
      for (const part of this.#queue) yield part
      this.#queue.length = 0
      if (this.#closed) return
      this.#wakeTurn()
      await new Promise<void>((resolve) => {
        this.#wakeReader = resolve
      })
    }
  }
}
