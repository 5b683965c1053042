import { setImmediate, setTimeout } from 'node:timers/promises'
import { AddonError, type MaybePromise } from '@addons/core/internal'

/** A runner's fake timers, already switched on: node:test's `t.mock.timers`, or vitest's `vi`. */
export type Clock =
  | { tick(ms: number): unknown }
  | { advanceTimersByTime(ms: number): unknown; dynamicImportSettled?(): Promise<void> }

// Mock timers do not say when the next one is due, so time moves in small steps.
const STEP_MS = 100
const MAX_STEPS = 10_000
const QUIET_ROUNDS = 3
const POLL_MS = 2
const MAX_POLLS = 2000

/** Moves a fake clock, and waits in real time for the work that this sets off. */
export class Time {
  readonly #clock: Clock | undefined
  readonly #ports = count(/^MessagePort/)

  constructor(clock: Clock | undefined) {
    this.#clock = clock
  }

  async advance(ms: number): Promise<void> {
    const clock = this.#clock
    if (!clock) {
      throw new AddonError('E_TEST_FAILED', 'There is no fake clock to advance', {
        hint: 'Switch on fake timers, then pass { clock: t.mock.timers } or { clock: vi }.',
      })
    }
    await this.settle()
    const step = Math.max(STEP_MS, Math.ceil(ms / MAX_STEPS))
    for (let left = ms; left > 0; left -= step) {
      if ('tick' in clock) clock.tick(Math.min(step, left))
      else clock.advanceTimersByTime(Math.min(step, left))
      await this.#drain()
    }
    await this.settle()
  }

  async settle(): Promise<void> {
    for (let round = 0; round < QUIET_ROUNDS; round++) {
      if (this.#clock && !('tick' in this.#clock)) await this.#clock.dynamicImportSettled?.()
      await setTimeout(POLL_MS)
      await this.#drain()
    }
  }

  async until<T>(check: () => MaybePromise<T>): Promise<NonNullable<T>> {
    for (let poll = 0; poll < MAX_POLLS; poll++) {
      const found = await check()
      if (found) return found
      await setTimeout(POLL_MS)
    }
    throw new AddonError('E_TEST_FAILED', `This never came true: ${check}`, {
      hint: 'If it waits for a timer of a fake clock, call advance() first.',
    })
  }

  /** Waits for promises, files and imports. Module hooks hold a port open while they work. */
  async #drain(): Promise<void> {
    await setImmediate()
    for (let poll = 0; poll < MAX_POLLS; poll++) {
      if (count(/^(FSReq|CloseReq)/) === 0 && count(/^MessagePort/) <= this.#ports) return
      await setTimeout(POLL_MS)
    }
  }
}

function count(kind: RegExp): number {
  return process.getActiveResourcesInfo().filter((name) => kind.test(name)).length
}
