/** Runs the tasks that share a name one at a time, in the order they came. */
export class Queues {
  readonly #last = new Map<string, Promise<unknown>>()

  /** Gives the outcome of `task`. One that fails does not hold up the next. */
  run<T>(name: string, task: () => Promise<T>): Promise<T> {
    const result = (this.#last.get(name) ?? Promise.resolve()).then(task)
    const forget = (): void => {
      if (this.#last.get(name) === settled) this.#last.delete(name)
    }
    const settled = result.then(forget, forget)
    this.#last.set(name, settled)
    return result
  }

  /** Resolves when the tasks queued so far have ended. */
  async drain(): Promise<void> {
    await Promise.all(this.#last.values())
  }
}
