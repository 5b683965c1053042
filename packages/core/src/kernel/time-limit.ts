// A longer delay makes a timer fire at once.
const LONGEST_MS = 2 ** 31 - 1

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
    this.#left = this.#ms
    this.#run()
  }

  clear(): void {
    this.#left = undefined
    clearTimeout(this.#timer)
  }

  pause(): void {
    if (this.#pauses++ > 0 || this.#left === undefined) return
    clearTimeout(this.#timer)
    this.#left -= performance.now() - this.#since
  }

  resume(): void {
    if (--this.#pauses === 0) this.#run()
  }

  #run(): void {
    if (this.#pauses > 0 || this.#left === undefined) return
    clearTimeout(this.#timer)
    this.#since = performance.now()
    this.#timer = setTimeout(this.#expire, Math.min(Math.max(this.#left, 1), LONGEST_MS))
  }
}
