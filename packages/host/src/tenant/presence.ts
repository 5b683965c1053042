import type { Undo } from '@addons/core'
import type { Usage } from './usage.js'

/** What waking and resting mean for one tenant. */
export interface Sleeper {
  wake(): Promise<void>
  /** It does not throw. */
  rest(): Promise<void>
  /** Whether there is work that no use accounts for. */
  isBusy(): boolean
  /** Whether the caller is part of the waking or resting itself. */
  isInside(): boolean
}

/** Wakes a tenant for each use, and lets it rest when it has had none for a while. */
export class Presence implements Usage {
  readonly #sleeper: Sleeper
  readonly #idleMs: number
  #state: 'resting' | 'waking' | 'awake' | 'closed' = 'resting'
  #transition: Promise<void> = Promise.resolve()
  #uses = 0
  #timer: NodeJS.Timeout | undefined

  constructor(sleeper: Sleeper, idleMs: number) {
    this.#sleeper = sleeper
    this.#idleMs = idleMs
  }

  begin(): Undo | Promise<Undo> {
    this.#uses++
    const end = (): void => {
      if (--this.#uses === 0) this.#countDown()
    }
    if (this.#state === 'awake' || this.#state === 'closed' || this.#sleeper.isInside()) return end
    if (this.#state === 'resting') this.#wake()
    return this.#transition.then(
      () => end,
      (error) => {
        end()
        throw error
      },
    )
  }

  /** Wakes and rests no more. Resolves when the last of either has ended. */
  close(): Promise<void> {
    this.#state = 'closed'
    clearTimeout(this.#timer)
    return this.#transition.catch(() => {})
  }

  #wake(): void {
    this.#state = 'waking'
    const previous = this.#transition.catch(() => {})
    this.#transition = previous.then(async () => {
      if (this.#state === 'closed') return
      try {
        await this.#sleeper.wake()
        if (this.#state === 'waking') this.#state = 'awake'
      } catch (error) {
        await this.#sleeper.rest()
        if (this.#state === 'waking') this.#state = 'resting'
        throw error
      }
    })
  }

  #countDown(): void {
    if (this.#state !== 'awake' || this.#idleMs === Number.POSITIVE_INFINITY) return
    if (this.#timer) this.#timer.refresh()
    else
      this.#timer = setTimeout(
        () => this.#restIfIdle(),
        Math.min(this.#idleMs, 2 ** 31 - 1),
      ).unref()
  }

  #restIfIdle(): void {
    this.#timer = undefined
    if (this.#uses > 0) return
    if (this.#sleeper.isBusy()) {
      this.#countDown()
      return
    }
    this.#state = 'resting'
    this.#transition = this.#sleeper.rest()
  }
}
