import { declarationError } from '@addons/core/internal'

/** One thing that was decided, and whatever else was recorded with it. */
export interface Decision {
  /** What was done, in a word. */
  action: string
  /** The particulars. */
  detail: string
  /** As ISO 8601. */
  at: string
  [extra: string]: unknown
}

/** The latest decisions, in memory. */
export class DecisionLog {
  readonly #cap: number
  #entries: Decision[] = []

  constructor(cap = 50) {
    if (!Number.isInteger(cap) || cap < 1)
      throw declarationError('A DecisionLog has a wrong cap', 'Make it a whole number above 0.')
    this.#cap = cap
  }

  /** Adds a decision, and drops the oldest if the log is full. */
  record(action: string, detail = '', extra: Record<string, unknown> = {}): void {
    this.#entries.push(structuredClone({ at: new Date().toISOString(), ...extra, action, detail }))
    if (this.#entries.length > this.#cap) this.#entries.shift()
  }

  /** Copies of the last `count`, or of all. The newest is last. */
  entries(count = this.#cap): Decision[] {
    return count >= 1 ? structuredClone(this.#entries.slice(-count)) : []
  }

  /** Forgets them all. */
  clear(): void {
    this.#entries = []
  }
}
