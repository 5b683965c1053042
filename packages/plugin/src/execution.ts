import {
  AddonError,
  andThen,
  type Call,
  type CmdRequest,
  type Ctx,
  EVERY_EVENT,
  Event,
  isRecord,
  type MaybePromise,
  plain,
  type Reply,
} from '@addons/core/internal'

export interface Listener {
  name: string
  hear(event: Event): unknown
}

type Run = ((args: never, call: Call) => unknown) | undefined

type OnFault = (error: unknown) => void

/** The one path that a plugin's calls take, whether `run` or `reply` answers them. */
export class Execution {
  /** The listeners for `CMD_EXECUTE` and `CMD_INLINE`, in declared order. */
  readonly listeners = new Set<Listener>()
  /** The plugin's `cmdPrepare`, if it has one. */
  prepare: ((ctx: Ctx, request: CmdRequest) => MaybePromise<void>) | undefined
  readonly #waiting = new WeakMap<Ctx, (reply: Reply) => void>()

  /** `onLateFault` hears of a listener that throws after it has replied. */
  execute(request: CmdRequest, run: Run, call: Call, onLateFault: OnFault): MaybePromise<Reply> {
    return andThen(this.prepare?.(call.ctx, request), () =>
      this.#answer(request, run, call, onLateFault),
    )
  }

  #answer(request: CmdRequest, run: Run, call: Call, onLateFault: OnFault): MaybePromise<Reply> {
    const answer = (): MaybePromise<Reply> => andThen(run?.(request.params as never, call), toReply)
    if (this.listeners.size === 0) {
      if (run) return answer()
      throw new AddonError('E_COMMAND_FAILED', `Nothing answers the command ${request.cmd}`, {
        hint: 'Give it a run function, or handle CMD_EXECUTE and call reply().',
      })
    }
    return new Promise((resolve, reject) => {
      const replies: Reply[] = []
      this.#waiting.set(call.ctx, (reply) => {
        // Replies that are sent together all count.
        if (replies.push(reply) > 1) return
        queueMicrotask(() => {
          this.#waiting.delete(call.ctx)
          resolve(merge(replies))
        })
      })
      this.#announce(request, call)
        .then(async () => run && replies.length === 0 && resolve(await answer()))
        .catch((error) => (replies.length > 0 ? onLateFault(error) : reject(error)))
    })
  }

  /** Settles the call that `ctx` belongs to. False if none is waiting. */
  reply(ctx: Ctx, response: Reply): boolean {
    const settle = this.#waiting.get(ctx)
    const { request: _, ...reply } = isRecord(response) ? response : ({ result: response } as Reply)
    settle?.(plain(reply))
    return settle !== undefined
  }

  async #announce(request: CmdRequest, { id, ctx, inline }: Call): Promise<void> {
    const name = inline ? Event.CMD_INLINE : Event.CMD_EXECUTE
    const event: Event = {
      name,
      data: { commands: [request] },
      ctx,
      stop: false,
      internal: false,
      callId: id,
    }
    for (const listener of [...this.listeners]) {
      if (event.stop) return
      if (listener.name === name || listener.name === EVERY_EVENT) await listener.hear(event)
    }
  }
}

function toReply(result: unknown): Reply {
  return { result: plain(result) }
}

function merge(replies: Reply[]): Reply {
  if (replies.length === 1) return replies[0] as Reply
  const context = replies.flatMap((reply) => reply.context ?? []).join('\n\n')
  return Object.assign(
    {},
    ...replies,
    { result: replies.map((reply) => reply.result) },
    context && { context },
  )
}
