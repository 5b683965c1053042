import { AddonError, type Call, type PointRule, plain } from '@addons/core/internal'
import {
  type CallContext,
  createContext,
  currentContext,
  type TenantRules,
} from '@addons/core/internal/kernel'
import type { SandboxProcess } from './process.js'
import { type News, type Outcome, textOf } from './protocol.js'
import { applyCtx } from './untrusted.js'

interface InFlight {
  call: Call | undefined
  context: CallContext | undefined
  /** Hands the caller a stream as the result, while the question stays open. */
  openStream(ctx: Outcome['ctx']): void
  items?: WritableStreamDefaultWriter
}

/** The calls and streams that a sandboxed add-on has in flight, by the key that it knows each by. */
export class RemoteCalls {
  readonly #calls = new Map<unknown, InFlight>()
  #count = 0

  constructor(private readonly tenant: TenantRules) {}

  async invoke(
    child: SandboxProcess,
    handler: string,
    args: unknown,
    { keepChanges }: PointRule = {},
    call?: Call,
  ): Promise<unknown> {
    call?.signal.throwIfAborted()
    const key = ++this.#count
    const copy = call && { id: call.id, inline: call.inline, ctx: plain(call.ctx) }
    const invocation = { key, handler, args: plain(args), call: copy, changesArgs: !!keepChanges }
    const left = new AbortController()
    const signal = call ? AbortSignal.any([call.signal, left.signal]) : left.signal
    const answer = new Promise((resolve, reject) => {
      const openStream: InFlight['openStream'] = (ctx) => {
        if (flight.items) return
        const { readable, writable } = new TransformStream()
        flight.items = writable.getWriter()
        flight.items.closed.catch(() => left.abort())
        const items = readable.values()
        const reader = { next: () => child.awaiting(items.next()), return: () => items.return?.() }
        resolve({ result: { [Symbol.asyncIterator]: () => reader }, ctx })
      }
      const flight: InFlight = { call, context: currentContext(), openStream }
      this.#calls.set(key, flight)
      child
        .ask({ type: 'invoke', ...invocation }, signal)
        .finally(() => this.#calls.delete(key))
        .then(
          (outcome) => (flight.items ? flight.items.close() : resolve(outcome)),
          (error) => (flight.items ? flight.items.abort(error) : reject(error)),
        )
        .catch(() => {})
    })
    const outcome: Outcome = Object(await child.awaiting(answer))
    keepChanges?.(args, Object(outcome.args))
    applyCtx(keepChanges ? Object(args).ctx : call?.ctx, outcome.ctx)
    return outcome.result
  }

  /**
   * The context of the call that the add-on says it is in. If that is none of its calls in flight,
   * a model may still have led there, so a destructive command waits for approval.
   */
  contextOf(key: unknown): CallContext | undefined {
    const flight = this.#calls.get(key)
    if (flight) return flight.context
    const context = createContext(this.tenant, undefined, {})
    return { ...context, starters: [], needsApproval: true, ended: true }
  }

  /** Resolves once the reader has taken the item, so a slow reader slows its writer. */
  async write(key: number, item: unknown): Promise<void> {
    const items = this.#calls.get(key)?.items
    if (!items) throw new AddonError('E_CANCELLED', 'Nobody reads the stream')
    await items.write(item)
  }

  hear(news: Extract<News, { type: 'progress' | 'stream' }>): void {
    const flight = this.#calls.get(news.key)
    if (news.type === 'stream') flight?.openStream(news.ctx)
    else if (typeof news.done === 'number' || typeof news.done === 'string') {
      const total = typeof news.total === 'number' ? news.total : undefined
      flight?.call?.progress(news.done, total, textOf(news.message))
    }
  }
}
