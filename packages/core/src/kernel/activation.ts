import { type CallContext, endContext, openContext, withContext } from '../context.js'
import { isThenable } from '../data.js'
import type { Backend, StopReason } from '../declaration.js'
import type { Blame } from './reporter.js'
import { cancelled, RunningCall } from './running-call.js'
import type { SlotContext } from './slot.js'
import type { CommandOptions } from './types.js'

/** A handler to call: whose it is, how long it may take, and whether it waits for approval. */
export interface Target extends Omit<Blame, 'mapStack'> {
  handler: string
  ms: number
  /** Resolves if it may run with these arguments. */
  approve?(args: unknown, call: RunningCall): Promise<void>
  /** The handler asks for that itself, once it has validated them. */
  validates?: boolean
}

interface InFlight {
  target: Target
  call: RunningCall
  end(): void
}

/** One run of an add-on, with the calls that it has in flight. */
export class Activation {
  readonly backend: Backend
  readonly #context: SlotContext
  readonly #calls = new Map<number, InFlight>()
  #onIdle: (() => void) | undefined
  #stopping: Promise<void> | undefined

  constructor(backend: Backend, context: SlotContext) {
    this.backend = backend
    this.#context = context
  }

  get busy(): boolean {
    return this.#calls.size > 0
  }

  /** The crossing: calls a handler in a context of its own, under `parent`, within its time limit. */
  invoke(
    target: Target,
    args: unknown,
    options: CommandOptions,
    parent?: CallContext,
  ): Promise<unknown> {
    // Every promise costs the time to track its context, so a call makes only this one.
    return new Promise((resolve, reject) => {
      const { call, end } = this.#begin(target, options, parent)
      const succeed = (value: unknown): void => {
        end()
        resolve(value)
      }
      const fail = (thrown: unknown): void => {
        end()
        try {
          reject(this.#blame(thrown, target))
        } catch (unreadable) {
          reject(unreadable)
        }
      }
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
    const { call, end } = this.#begin(target, options, openContext(this.#context.tenant))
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
      throw this.#blame(thrown, target)
    } finally {
      if (unfinished) {
        call.abort(cancelled(target.what))
        // Not awaited: a stream that is stuck would never answer.
        unfinished.return?.().catch(() => {})
      }
      end()
    }
  }

  /** Resolves if a call in flight may go on, with the arguments that its handler has validated. */
  async approve(id: number, args: unknown): Promise<void> {
    const found = this.#calls.get(id)
    if (!found) throw cancelled('The call')
    await found.target.approve?.(args, found.call)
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
    for (const { call, target } of this.#calls.values()) {
      call.abort(cancelled(target.what, 'was cancelled, because its add-on was stopped'))
    }
    this.#stopping ??= this.backend.stop(reason)
    return this.#stopping
  }

  #blame(thrown: unknown, target: Target): Error {
    return this.#context.reporter.blame(thrown, { ...target, mapStack: this.backend.mapStack })
  }

  #begin(target: Target, options: CommandOptions, parent: CallContext | undefined): InFlight {
    const { signal } = options
    if (signal?.aborted || this.#stopping) throw this.#blame(cancelled(target.what), target)
    const call = new RunningCall(this.#context, target, options, parent)
    const cancel = (): void => call.abort(cancelled(target.what))
    const end = (): void => {
      signal?.removeEventListener('abort', cancel)
      call.limit.clear()
      endContext(call.context)
      this.#calls.delete(call.id)
      if (!this.busy) this.#onIdle?.()
    }
    const inFlight = { target, call, end }
    signal?.addEventListener('abort', cancel)
    this.#calls.set(call.id, inFlight)
    return inFlight
  }
}
