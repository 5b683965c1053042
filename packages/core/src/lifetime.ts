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

  /** With `ms`, a cleanup that hangs is left behind after that time, and cannot keep back the rest. */
  async end(ms?: number): Promise<void> {
    this.ended = true
    for (const entry of [...this.#cleanups].reverse()) {
      if (!this.#cleanups.delete(entry)) continue
      let timer: ReturnType<typeof setTimeout> | undefined
      await new Promise((resolve, reject) => {
        if (ms) timer = setTimeout(reject, ms, new Error(`it did not finish in ${ms / 1000} s`))
        void this.#run(entry.run).then(resolve, reject)
      }).catch(this.#report)
      clearTimeout(timer)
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
