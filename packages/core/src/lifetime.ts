/** Takes back a registration. Calling it again does nothing. */
export type Undo = () => void

/** Releases a resource. */
export type Cleanup = () => unknown

/** Owns cleanups, and runs them newest first when it ends. */
export class Lifetime {
  /** Whether `end` has been called. */
  ended = false
  #cleanups = new Set<{ run: Cleanup }>()
  readonly #report: (error: unknown) => void

  /** `report` hears of each cleanup that fails; the others still run. */
  constructor(report: (error: unknown) => void) {
    this.#report = report
  }

  /** Adds a cleanup; the undo runs it early. After the end it runs at once, so nothing leaks. */
  add(cleanup: Cleanup): Undo {
    const entry = { run: cleanup }
    const undo = (): void => {
      if (this.#cleanups.delete(entry)) void this.#run(cleanup)
    }
    this.#cleanups.add(entry)
    if (this.ended) undo()
    return undo
  }

  /** `limit` bounds each asynchronous cleanup, so that one that hangs cannot keep back the rest. */
  async end(limit?: (pending: Promise<void>) => Promise<void>): Promise<void> {
    this.ended = true
    for (const entry of [...this.#cleanups].reverse()) {
      if (!this.#cleanups.delete(entry)) continue
      const pending = this.#run(entry.run)
      await (limit ? limit(pending).catch(this.#report) : pending)
    }
  }

  async #run(cleanup: Cleanup): Promise<void> {
    try {
      await cleanup()
    } catch (error) {
      this.#report(error)
    }
  }
}
