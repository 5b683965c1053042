import { type Json, messageOf } from '@addons/core/internal'
import { sleep } from './sleep.js'
import type { EngineReport, SuperviseOptions, Work } from './types.js'
import { runUnit } from './unit.js'

/** One stretch of an engine's running, in one host. */
export class Run {
  readonly #work: Work
  readonly #options: SuperviseOptions
  readonly #report: (report: EngineReport) => Promise<void>
  readonly #stopped = new AbortController()
  #rest = new AbortController()
  #finishing = false
  #failures = 0

  constructor(
    work: Work,
    options: SuperviseOptions,
    report: (report: EngineReport) => Promise<void>,
  ) {
    this.#work = work
    this.#options = options
    this.#report = report
  }

  stop(): void {
    this.#stopped.abort()
    this.#rest.abort()
  }

  /** Says whether the unit that is under way is the last. */
  setFinishing(finishing: boolean): void {
    this.#finishing = finishing
    if (finishing) this.#rest.abort()
  }

  /** Repeats the work, and gives how that ended, unless it was by `stop`. */
  async loop(): Promise<EngineReport | undefined> {
    while (this.#goesOn) {
      const outcome = await runUnit(this.#work, this.#options, this.#stopped.signal)
      if (outcome.type === 'finished') {
        this.#failures = 0
        await this.#report({ result: jsonOf(outcome.result) })
        if (this.#options.loop === false) return { event: 'done' }
        await this.#wait(this.#breath())
      } else if (outcome.type === 'crashed') {
        this.#failures++
        const detail = messageOf(outcome.error)
        await this.#report({ event: 'crashed', detail })
        if (!(await this.#recover(outcome.error))) return { event: 'gave-up', detail }
        await this.#backOff()
      } else if (outcome.type === 'stalled') await this.#report({ event: 'stalled' })
    }
    return this.#stopped.signal.aborted ? undefined : { event: 'stopped' }
  }

  get #goesOn(): boolean {
    return !this.#stopped.signal.aborted && !this.#finishing
  }

  #breath(): number {
    const { breath = 3 } = this.#options
    const seconds = typeof breath === 'function' ? breath() : breath
    if (seconds >= 0) return seconds
    throw new RangeError(`breath() must give a number of seconds, not ${seconds}`)
  }

  async #recover(error: unknown): Promise<boolean> {
    while (this.#goesOn) {
      try {
        const answer = await this.#options.onCrash?.(error, this.#failures)
        if (typeof answer !== 'object' || !answer || !('seconds' in answer)) return answer !== false
        await this.#wait(answer.seconds)
      } catch (thrown) {
        await this.#report({ event: 'crashed', detail: `onCrash: ${messageOf(thrown)}` })
        break
      }
    }
    return true
  }

  /** At once after a first failure, then after 1, 2, 4… seconds. */
  async #backOff(): Promise<void> {
    const { maxBackoff = 300 } = this.#options
    if (this.#failures > 1) await this.#wait(Math.min(2 ** (this.#failures - 2), maxBackoff))
  }

  async #wait(seconds: number): Promise<void> {
    this.#rest = new AbortController()
    if (this.#goesOn) await sleep(seconds, this.#rest.signal)
  }
}

/** A result is only shown, so one that JSON cannot hold must not fail the unit. */
function jsonOf(result: unknown): Json {
  try {
    return JSON.parse(JSON.stringify(result) ?? 'null')
  } catch {
    return null
  }
}
