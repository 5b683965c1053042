import type { Call } from '../command.js'
import { type Ctx, createCtx } from '../ctx.js'
import { AddonError } from '../errors.js'
import type { Redactor } from './redactor.js'
import { TimeLimit } from './time-limit.js'
import type { InvokeOptions } from './types.js'

/** One use of an add-on. Most never read their signal or ctx, so both are made on demand. */
export class RunningCall implements Call {
  readonly id: number
  readonly limit: TimeLimit
  readonly #redactor: Redactor
  readonly #options: InvokeOptions
  #ctx: Ctx | undefined
  #controller: AbortController | undefined
  #reason: AddonError | undefined
  #interrupt: ((reason: AddonError) => void) | undefined

  constructor(
    kernel: { nextId(): number; reporter: { redactor: Redactor } },
    { what, ms }: { what: string; ms: number },
    options: InvokeOptions = {},
  ) {
    this.id = kernel.nextId()
    this.limit = new TimeLimit(ms, () => this.abort(timedOut(what, ms)))
    this.#redactor = kernel.reporter.redactor
    this.#options = options
  }

  get signal(): AbortSignal {
    this.#controller ??= new AbortController()
    if (this.#reason) this.#controller.abort(this.#reason)
    return this.#controller.signal
  }

  get ctx(): Ctx {
    this.#ctx ??= this.#options.ctx ?? createCtx()
    return this.#ctx
  }

  get inline(): boolean {
    return this.#options.inline ?? false
  }

  get progress(): Call['progress'] {
    return (done, total, message) => {
      if (this.#reason) return
      const progress = typeof done === 'string' ? { message: done } : { done, total, message }
      progress.message &&= this.#redactor.redact(String(progress.message))
      this.#options.onProgress?.(progress)
    }
  }

  abort(reason: AddonError): void {
    if (this.#reason) return
    this.#reason = reason
    this.#interrupt?.(reason)
    this.#controller?.abort(reason)
  }

  /** Waits for the add-on, but no longer than the call lasts, whether or not it heeds the signal. */
  async wait<T>(pending: PromiseLike<T>): Promise<T> {
    this.limit.start()
    try {
      return await new Promise((resolve, reject) => {
        this.#interrupt = reject
        if (this.#reason) reject(this.#reason)
        pending.then(resolve, reject)
      })
    } finally {
      this.limit.clear()
    }
  }
}

export function timedOut(what: string, ms: number): AddonError {
  return new AddonError('E_TIMEOUT', `${what} timed out after ${ms / 1000} s`, {
    hint: 'It may be waiting for something that never comes, such as a reply(). If it is only slow, raise the limit.',
  })
}

export function cancelled(what: string, why = 'was cancelled'): AddonError {
  return new AddonError('E_CANCELLED', `${what} ${why}`)
}

/** The error for a use of a host that was closed. */
export function closed(): AddonError {
  return new AddonError('E_HOST_CLOSED', 'The host is closed', { hint: 'Create a new one.' })
}
