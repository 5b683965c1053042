import { isThenable } from '../data.js'
import type { Backend, StopReason } from '../declaration.js'
import type { Blame } from './reporter.js'
import { Roster } from './roster.js'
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
  readonly #calls = new Roster<{ call: RunningCall; use: Use }>()
  #onIdle: (() => void) | undefined
  #stopping: Promise<void> | undefined

  constructor(backend: Backend, context: SlotContext) {
    this.backend = backend
    this.#context = context
  }

  get busy(): boolean {
    return !this.#calls.empty
  }

  // One promise, where an async function that awaits `wait` would make three.
  invoke(use: Use, args: unknown, options: InvokeOptions): Promise<unknown> {
    return new Promise((resolve, reject) => {
      const call = new RunningCall(this.#context, options)
      const end = this.#begin(call, use, options.signal)
      const succeed = (value: unknown): void => {
        end()
        resolve(value)
      }
      const fail = (thrown: unknown): void => {
        end()
        try {
          reject(this.#blame(thrown, use))
        } catch (unreadable) {
          reject(unreadable)
        }
      }
      try {
        const outcome = this.backend.invoke(use.handler, args, call)
        if (isThenable(outcome)) call.watch(outcome, use.ms, use.what, succeed, fail)
        else succeed(outcome)
      } catch (thrown) {
        fail(thrown)
      }
    })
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
      throw this.#blame(thrown, use)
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
    for (const { call, use } of this.#calls) {
      call.abort(cancelled(use.what, 'was cancelled, because its add-on was stopped'))
    }
    this.#stopping ??= this.backend.stop(reason)
    return this.#stopping
  }

  #blame(thrown: unknown, use: Use): Error {
    return this.#context.reporter.blame(thrown, { ...use, mapStack: this.backend.mapStack })
  }

  #wait<T>(call: RunningCall, use: Use, pending: PromiseLike<T>): Promise<T> {
    return call.wait(pending, use.ms, use.what)
  }

  #begin(call: RunningCall, use: Use, signal: AbortSignal | undefined): () => void {
    if (signal?.aborted || this.#stopping) throw cancelled(use.what)
    const cancel = (): void => call.abort(cancelled(use.what))
    signal?.addEventListener('abort', cancel)
    const place = this.#calls.add({ call, use })
    return () => {
      signal?.removeEventListener('abort', cancel)
      this.#calls.remove(place)
      if (!this.busy) this.#onIdle?.()
    }
  }
}
