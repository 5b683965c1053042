import { isThenable } from '../data.js'
import type { Backend, StopReason } from '../declaration.js'
import type { Blame } from './reporter.js'
import { cancelled, RunningCall } from './running-call.js'
import type { SlotContext } from './slot.js'
import type { InvokeOptions } from './types.js'

/** One use of a handler: whose it is, and how long it may take. */
export interface Use extends Omit<Blame, 'mapStack'> {
  handler: string
  ms: number
}

/** One run of an add-on, with the calls that it has in flight. */
export class Activation {
  readonly backend: Backend
  readonly #context: SlotContext
  readonly #calls = new Map<RunningCall, Use>()
  #onIdle: (() => void) | undefined
  #stopping: Promise<void> | undefined

  constructor(backend: Backend, context: SlotContext) {
    this.backend = backend
    this.#context = context
  }

  get busy(): boolean {
    return this.#calls.size > 0
  }

  async invoke(use: Use, args: unknown, options: InvokeOptions): Promise<unknown> {
    const call = new RunningCall(this.#context, options)
    const end = this.#begin(call, use, options.signal)
    try {
      const outcome = this.backend.invoke(use.handler, args, call)
      return isThenable(outcome) ? await this.#wait(call, use, outcome) : outcome
    } catch (thrown) {
      throw this.#context.reporter.blame(thrown, { ...use, mapStack: this.backend.mapStack })
    } finally {
      end()
    }
  }

  async *stream(use: Use, args: unknown, options: InvokeOptions): AsyncGenerator<unknown> {
    const call = new RunningCall(this.#context, options)
    const end = this.#begin(call, use, options.signal)
    let unfinished: AsyncIterator<unknown> | undefined
    try {
      const opening = Promise.resolve(this.backend.invoke(use.handler, args, call))
      const source = (await this.#wait(call, use, opening)) as AsyncIterable<unknown>
      unfinished = source[Symbol.asyncIterator]()
      while (unfinished) {
        const { done, value } = await this.#wait(call, use, unfinished.next())
        if (done) unfinished = undefined
        else yield value
      }
    } catch (thrown) {
      throw this.#context.reporter.blame(thrown, { ...use, mapStack: this.backend.mapStack })
    } finally {
      if (unfinished) {
        call.abort(cancelled(use.what))
        // Not awaited: a stream that is stuck would never answer.
        unfinished.return?.().catch(() => {})
      }
      end()
    }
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
    for (const [call, { what }] of this.#calls) {
      call.abort(cancelled(what, 'was cancelled, because its add-on was stopped'))
    }
    this.#stopping ??= this.backend.stop(reason)
    return this.#stopping
  }

  #wait<T>(call: RunningCall, use: Use, pending: PromiseLike<T>): Promise<T> {
    return call.wait(pending, use.ms, use.what)
  }

  #begin(call: RunningCall, use: Use, signal: AbortSignal | undefined): () => void {
    if (signal?.aborted || this.#stopping) throw cancelled(use.what)
    const cancel = (): void => call.abort(cancelled(use.what))
    signal?.addEventListener('abort', cancel)
    this.#calls.set(call, use)
    return () => {
      signal?.removeEventListener('abort', cancel)
      this.#calls.delete(call)
      if (!this.busy) this.#onIdle?.()
    }
  }
}
