import { type Place, Roster } from './roster.js'

export interface Deadline {
  readonly ms: number
  /** When it expires, or 0 until a tick has seen it. Set it to 0 to start the wait again. */
  due: number
  expire(): void
  place: Place<Deadline> | undefined
}

const TICK_MS = 25

/**
 * Time limits on one shared timer. Setting one reads no clock, which keeps quick calls quick; in
 * return it may expire up to two ticks late.
 */
export class Deadlines {
  readonly #pending = new Roster<Deadline>()
  #timer: NodeJS.Timeout | undefined
  #releasing = false

  set(ms: number, expire: () => void): Deadline {
    const deadline: Deadline = { ms, due: 0, expire, place: undefined }
    if (this.#pending.empty) {
      this.#timer ??= setInterval(() => this.#tick(), TICK_MS)
      this.#timer.ref()
    }
    deadline.place = this.#pending.add(deadline)
    return deadline
  }

  clear({ place }: Deadline): void {
    if (place) this.#pending.remove(place)
    if (!this.#pending.empty || this.#releasing) return
    // Letting go of the process is a native call, so calls that follow at once share one.
    this.#releasing = true
    process.nextTick(this.#release)
  }

  /** Stops the timer, unless something still waits on it. */
  rest(): void {
    if (!this.#pending.empty) return
    clearInterval(this.#timer)
    this.#timer = undefined
  }

  readonly #release = (): void => {
    this.#releasing = false
    if (this.#pending.empty) this.#timer?.unref()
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
