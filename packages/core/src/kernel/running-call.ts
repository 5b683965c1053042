import type { Call } from '../command.js'
import { type CallContext, createContext, type TenantRules, withContext } from '../context.js'
import { type Ctx, createCtx } from '../ctx.js'
import { AddonError } from '../errors.js'
import type { Redactor } from './redactor.js'
import { TimeLimit } from './time-limit.js'
import type { CommandOptions } from './types.js'

/** One use of an add-on. Most never read their signal or ctx, so both are made on demand. */
export class RunningCall implements Call {
  readonly id: number
  readonly context: CallContext
  readonly limit: TimeLimit
  readonly #redactor: Redactor
  readonly #options: CommandOptions
  #ctx: Ctx | undefined
  #controller: AbortController | undefined
  #reason: AddonError | undefined
  #interrupt: ((reason: AddonError) => void) | undefined

  constructor(
    kernel: { tenant: TenantRules; nextId(): number; reporter: { redactor: Redactor } },
    { what, ms }: { what: string; ms: number },
    options: CommandOptions = {},
    parent?: CallContext,
  ) {
    this.id = kernel.nextId()
    this.limit = new TimeLimit(ms, () => this.abort(timedOut(what, ms)))
    const { caller, signal, approve } = options
    this.context = createContext(kernel.tenant, parent, {
      caller,
      signal,
      approve,
      limit: this.limit,
    })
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
    // What the add-on does on hearing of it is still part of the call.
    withContext(this.context, () => this.#controller?.abort(reason))
  }

  /** Waits for the add-on, but no longer than the call lasts, whether or not it heeds the signal. */
  wait<T>(pending: PromiseLike<T>): Promise<T> {
    return new Promise<T>((resolve, reject) => this.watch(pending, resolve, reject)).finally(() =>
      this.limit.clear(),
    )
  }

  /** `wait` for a caller that has a promise of its own to settle, and that then clears the limit. */
  watch<T>(
    pending: PromiseLike<T>,
    resolve: (value: T) => void,
    reject: (error: unknown) => void,
  ): void {
    this.limit.start()
    this.#interrupt = reject
    if (this.#reason) reject(this.#reason)
    pending.then(resolve, reject)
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
