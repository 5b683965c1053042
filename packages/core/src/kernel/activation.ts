import { type CallContext, openContext, withContext } from '../context.js'
import { isThenable } from '../data.js'
import type { Backend, StopReason } from '../declaration.js'
import type { Kernel } from './kernel.js'
import { cancelled, RunningCall, type Target } from './running-call.js'
import type { CommandOptions } from './types.js'

/** One run of an add-on, with the calls that it has in flight. */
export class Activation {
  readonly backend: Backend
  readonly #kernel: Kernel
  readonly #calls = new Map<number, RunningCall>()
  #onIdle: (() => void) | undefined
  #stopping: Promise<void> | undefined

  constructor(backend: Backend, kernel: Kernel) {
    this.backend = backend
    this.#kernel = kernel
  }

  get busy(): boolean {
    return this.#calls.size > 0
  }

  /**
   * The crossing: calls a handler in a context of its own, under `parent`, within its time limit.
   * Every promise costs the time to track its context, so `read` stands in for a `.then`.
   */
  invoke(
    target: Target,
    args: unknown,
    options: CommandOptions,
    parent?: CallContext,
    read = (outcome: never): unknown => outcome,
  ): Promise<unknown> {
    return new Promise((resolve, reject) => {
      const call = this.#begin(target, options, parent)
      const settle = (outcome: () => unknown): void => {
        this.#end(call)
        try {
          resolve(outcome())
        } catch (error) {
          reject(error)
        }
      }
      const succeed = (value: unknown): void => settle(() => read(value as never))
      const fail = (thrown: unknown): void => settle(() => this.#throw(thrown, target))
      const run = (): void => {
        try {
          const outcome = withContext(call.context, () =>
            this.backend.invoke(target.handler, args, call),
          )
          if (isThenable(outcome)) call.watch(outcome, succeed, fail)
          else succeed(outcome)
        } catch (thrown) {
          fail(thrown)
        }
      }
      if (target.approve && !target.validates) target.approve(args, call).then(run, fail)
      else run()
    })
  }

  /** As `invoke`, for a handler that streams. The time limit is for each item. */
  async *stream(target: Target, args: unknown, options: CommandOptions): AsyncGenerator<unknown> {
    const call = this.#begin(target, options, openContext(this.#kernel.tenant))
    const step = <T>(work: () => T): Promise<Awaited<T>> =>
      call.wait(Promise.resolve(withContext(call.context, work)))
    let unfinished: AsyncIterator<unknown> | undefined
    try {
      const source = await step(() => this.backend.invoke(target.handler, args, call))
      const items = (source as AsyncIterable<unknown>)[Symbol.asyncIterator]()
      unfinished = items
      while (unfinished) {
        const { done, value } = await step(() => items.next())
        if (done) unfinished = undefined
        else yield value
      }
    } catch (thrown) {
      this.#throw(thrown, target)
    } finally {
      if (unfinished) {
        call.cancel()
        // Not awaited: a stream that is stuck would never answer.
        unfinished.return?.().catch(() => {})
      }
      this.#end(call)
    }
  }

  /** Resolves if a call in flight may go on, with the arguments that its handler has validated. */
  async approve(id: number, args: unknown): Promise<void> {
    const call = this.#calls.get(id)
    if (!call) throw cancelled('The call')
    await call.target.approve?.(args, call)
  }

  /** Resolves when no call is in flight. */
  idle(): Promise<void> {
    return new Promise((resolve) => {
      if (this.busy) this.#onIdle = resolve
      else resolve()
    })
  }

  /** Cancels what is in flight, and stops the add-on. */
  stop(reason: StopReason): Promise<void> {
    for (const call of this.#calls.values())
      call.abort(cancelled(call.target.what, 'was cancelled, because its add-on was stopped'))
    this.#stopping ??= this.backend.stop(reason)
    return this.#stopping
  }

  #throw(thrown: unknown, target: Target): never {
    throw this.#kernel.reporter.blame(thrown, { ...target, mapStack: this.backend.mapStack })
  }

  #begin(target: Target, options: CommandOptions, parent: CallContext | undefined): RunningCall {
    if (options.signal?.aborted || this.#stopping) this.#throw(cancelled(target.what), target)
    const call = new RunningCall(this.#kernel, target, options, parent)
    this.#calls.set(call.id, call)
    return call
  }

  #end(call: RunningCall): void {
    call.end()
    this.#calls.delete(call.id)
    if (!this.busy) this.#onIdle?.()
  }
}
