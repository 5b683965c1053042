import type { Call } from '../command.js'
import { type CallContext, createContext, detached, endContext, withContext } from '../context.js'
import { type Ctx, createCtx } from '../ctx.js'
import { AddonError } from '../errors.js'
import type { Kernel } from './kernel.js'
import type { Blame } from './reporter.js'
import { TimeLimit } from './time-limit.js'
import type { CommandOptions } from './types.js'

/** A handler to call: whose it is, how long it may take, and whether it waits for approval. */
export interface Target extends Blame {
  handler: string
  ms: number
  /** Resolves if it may run with these arguments. */
  approve?(args: unknown, call: RunningCall): Promise<void>
  /** The handler asks for that itself, once it has validated them. */
  validates?: boolean
}

/** The target of a handler that nobody waits for: a listener, or a periodic hook. */
export function listenerTarget(kernel: Kernel, addon: string, what: string, handler = ''): Target {
  return { addon, code: 'E_LISTENER_FAILED', what, handler, ms: kernel.timeouts.listener }
}

/** One use of an add-on. Most never read their signal or ctx, so both are made on demand. */
export class RunningCall implements Call {
  readonly id: number
  readonly context: CallContext
  readonly inline: boolean
  readonly target: Target
  readonly #limit: TimeLimit
  readonly #kernel: Kernel
  readonly #options: CommandOptions
  #ctx: Ctx | undefined
  #controller: AbortController | undefined
  #reason: AddonError | undefined
  #interrupt: ((reason: AddonError) => void) | undefined

  constructor(kernel: Kernel, target: Target, options: CommandOptions, parent?: CallContext) {
    const { caller, signal, approve } = options
    const limit = new TimeLimit(target.ms, () => this.abort(timedOut(target.what, target.ms)))
    this.id = kernel.nextId()
    this.context = createContext(kernel.tenant, parent, { caller, signal, approve, limit })
    this.inline = options.inline ?? false
    this.target = target
    this.#limit = limit
    this.#kernel = kernel
    this.#options = options
    signal?.addEventListener('abort', this.cancel)
  }

  readonly cancel = (): void => this.abort(cancelled(this.target.what))

  end(): void {
    this.#options.signal?.removeEventListener('abort', this.cancel)
    this.#limit.clear()
    endContext(this.context)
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

  get progress(): Call['progress'] {
    return (done, total, message) => {
      if (this.#reason) return
      const progress = typeof done === 'string' ? { message: done } : { done, total, message }
      progress.message &&= this.#kernel.reporter.redactor.redact(String(progress.message))
      detached(() => this.#options.onProgress?.(progress))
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
      this.#limit.clear(),
    )
  }

  /** `wait` for a caller that has a promise of its own to settle, and that then clears the limit. */
  watch<T>(
    pending: PromiseLike<T>,
    resolve: (value: T) => void,
    reject: (error: unknown) => void,
  ): void {
    this.#limit.start()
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
