// A longer delay makes a timer fire at once.
const LONGEST_MS = 2 ** 31 - 1

/** The limits that have started in this tick. */
const unarmed: TimeLimit[] = []
let isArming = false

/** A time limit whose clock can be stopped. */
export class TimeLimit {
  readonly #ms: number
  readonly #expire: () => void
  #timer: NodeJS.Timeout | undefined
  /** What was left at `#since`. Undefined while nothing is timed. */
  #left: number | undefined
  #since = 0
  #pauses = 0

  constructor(ms: number, expire: () => void) {
    this.#ms = ms
    this.#expire = expire
  }

  /** Allows the whole time, from now. */
  start(): void {
    this.#stop()
    this.#left = this.#ms
    // A timer costs more than a quick call, so only those that outlast this tick get one.
    if (unarmed.at(-1) !== this) unarmed.push(this)
    if (!isArming) process.nextTick(TimeLimit.#armAll)
    isArming = true
  }

  clear(): void {
    this.#stop()
    this.#left = undefined
    if (unarmed.at(-1) === this) unarmed.pop()
  }

  pause(): void {
    this.#pauses++
    this.#stop()
  }

  resume(): void {
    this.#pauses--
    this.#arm()
  }

  #stop(): void {
    if (!this.#timer || this.#left === undefined) return
    clearTimeout(this.#timer)
    this.#timer = undefined
    this.#left -= performance.now() - this.#since
  }

  #arm(): void {
    if (this.#timer || this.#pauses > 0 || this.#left === undefined) return
    this.#since = performance.now()
    this.#timer = setTimeout(this.#expire, Math.min(Math.max(this.#left, 1), LONGEST_MS))
  }

  static #armAll(): void {
    isArming = false
    for (const limit of unarmed.splice(0)) limit.#arm()
  }
}
