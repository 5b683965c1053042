export interface Deadline {
  readonly ms: number
  /** When it expires, or 0 until a tick has seen it. Set it to 0 to start the wait again. */
  due: number
  expire(): void
}

const TICK_MS = 25

/**
 * Time limits on one shared timer. Setting one reads no clock, which keeps quick calls quick; in
 * return it may expire up to two ticks late.
 */
export class Deadlines {
  readonly #pending = new Set<Deadline>()
  #timer: NodeJS.Timeout | undefined

  set(ms: number, expire: () => void): Deadline {
    const deadline = { ms, due: 0, expire }
    if (this.#pending.size === 0) {
      this.#timer ??= setInterval(() => this.#tick(), TICK_MS)
      this.#timer.ref()
    }
    this.#pending.add(deadline)
    return deadline
  }

  clear(deadline: Deadline): void {
    if (this.#pending.delete(deadline) && this.#pending.size === 0) this.#timer?.unref()
  }

  /** Stops the timer, unless something still waits on it. */
  rest(): void {
    if (this.#pending.size > 0) return
    clearInterval(this.#timer)
    this.#timer = undefined
  }

  #tick(): void {
    const now = performance.now()
    for (const deadline of this.#pending) {
      deadline.due ||= now + deadline.ms
      if (deadline.due > now) continue
      this.clear(deadline)
      deadline.expire()
    }
    this.rest()
  }
}
