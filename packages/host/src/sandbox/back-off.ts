const FIRST_MS = 100
const MOST_MS = 5000
const FORGOTTEN_MS = 60_000

/** Keeps a process that crashes again and again from being started as fast as it is called. */
export class BackOff {
  #count = 0
  #at = 0

  /** How long the next start must still wait. The first crash costs nothing. */
  get pauseMs(): number {
    if (this.#count < 2) return 0
    const pause = Math.min(FIRST_MS * 2 ** (this.#count - 2), MOST_MS)
    return Math.max(0, this.#at + pause - performance.now())
  }

  countCrash(): void {
    const now = performance.now()
    this.#count = now - this.#at > FORGOTTEN_MS ? 1 : this.#count + 1
    this.#at = now
  }
}
