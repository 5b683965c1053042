import { type Backend, type Call, type Ctx, isRecord, plain } from '@addons/core'
import { send } from './child-link.js'
import type { Invocation, Outcome } from './protocol.js'

interface Running {
  controller: AbortController
  stream?: AsyncIterator<unknown>
}

/** The calls and streams that a sandboxed process has in flight, by the id of their question. */
export class ChildCalls {
  readonly #running = new Map<number, Running>()

  async invoke(backend: Backend, id: number, invocation: Invocation): Promise<Outcome> {
    const { handler, args, call, changesArgs } = invocation
    const running: Running = { controller: new AbortController() }
    const changes = watch(changesArgs ? Object(args).ctx : call?.ctx)
    this.#running.set(id, running)
    try {
      const result = await backend.invoke(handler, args, call && callOf(id, call, running))
      if (changesArgs) return { args: { ...Object(args), ctx: undefined }, ctx: changes() }
      if (!isRecord(result) || !(Symbol.asyncIterator in result)) return { result, ctx: changes() }
      running.stream = (result as unknown as AsyncIterable<unknown>)[Symbol.asyncIterator]()
      return { isStream: true, ctx: changes() }
    } finally {
      if (!running.stream) this.#running.delete(id)
    }
  }

  /** A stream is read only when the host asks, so a slow reader slows its writer. */
  async next(id: number): Promise<IteratorResult<unknown>> {
    let step: IteratorResult<unknown> | undefined
    try {
      step = await this.#running.get(id)?.stream?.next()
      return step ?? { done: true, value: undefined }
    } finally {
      if (!step || step.done) this.#running.delete(id)
    }
  }

  /** It does not wait, for a stream that is stuck would never answer. */
  close(id: number): void {
    const stream = this.#running.get(id)?.stream
    this.#running.delete(id)
    stream?.return?.().catch(() => {})
  }

  cancel(id: number, reason: Error): void {
    this.#running.get(id)?.controller.abort(reason)
  }
}

function callOf(id: number, sent: NonNullable<Invocation['call']>, running: Running): Call {
  return {
    ...sent,
    get signal() {
      return running.controller.signal
    },
    progress: (done, total, message) => send({ type: 'progress', id, done, total, message }),
  }
}

/** Gives the fields that have changed since, so that no other writer's are overwritten. */
function watch(ctx: Ctx | undefined): () => Partial<Ctx> | undefined {
  if (!ctx) return () => undefined
  const before = plain(ctx)
  const isChanged = ([key, value]: [string, unknown]): boolean => {
    const old = before[key as keyof Ctx]
    return value !== old && JSON.stringify(plain(value)) !== JSON.stringify(old)
  }
  return () => Object.fromEntries(Object.entries(ctx).filter(isChanged))
}
