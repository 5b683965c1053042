import { type Call, type PointRule, plain } from '@addons/core'
import type { SandboxProcess } from './process.js'
import { type Outcome, type ToHost, textOf } from './protocol.js'
import { applyCtx } from './untrusted.js'

/** The calls and streams that one sandboxed process has in flight. */
export class RemoteCalls {
  readonly #calls = new Map<number, Call | undefined>()

  get busy(): boolean {
    return this.#calls.size > 0
  }

  async invoke(
    child: SandboxProcess,
    handler: string,
    { keepChanges }: PointRule,
    args: unknown,
    call: Call | undefined,
  ): Promise<unknown> {
    call?.signal.throwIfAborted()
    let id = 0
    let waitingFor = 0
    let isStream = false
    const cancel = (): void => {
      child.cancel(id, call?.signal.reason)
      if (waitingFor) child.cancel(waitingFor, call?.signal.reason)
      close()
    }
    const end = (): boolean => {
      call?.signal.removeEventListener('abort', cancel)
      return this.#calls.delete(id)
    }
    const close = (): void => {
      if (end()) child.ask({ type: 'return', call: id }).catch(() => {})
    }
    const next = async (): Promise<IteratorResult<unknown>> => {
      let done = true
      try {
        const sent = await child.ask({ type: 'next', call: id }, (asked) => {
          waitingFor = asked
        })
        done = Object(sent).done === true
        return { done, value: Object(sent).value }
      } finally {
        if (done) end()
      }
    }
    const copy = call && { id: call.id, inline: call.inline, ctx: plain(call.ctx) }
    const question = {
      type: 'invoke',
      handler,
      args: plain(args),
      call: copy,
      changesArgs: keepChanges !== undefined,
    } as const
    try {
      const answer = child.ask(question, (asked) => {
        id = asked
        this.#calls.set(id, call)
        call?.signal.addEventListener('abort', cancel)
      })
      const outcome: Outcome = Object(await answer)
      if (keepChanges) {
        keepChanges(args, Object(outcome.args))
        return applyCtx(Object(args).ctx, outcome.ctx)
      }
      applyCtx(call?.ctx, outcome.ctx)
      isStream = outcome.isStream === true && call?.signal.aborted !== true
      return isStream ? streamOf(next, close) : outcome.result
    } finally {
      if (!isStream) end()
    }
  }

  progress({ id, done, total, message }: Extract<ToHost, { type: 'progress' }>): void {
    if (typeof done !== 'number' && typeof done !== 'string') return
    const whole = typeof total === 'number' ? total : undefined
    this.#calls.get(id)?.progress(done, whole, textOf(message))
  }
}

function streamOf(
  next: () => Promise<IteratorResult<unknown>>,
  close: () => void,
): AsyncIterable<unknown> {
  const leave = async (): Promise<IteratorResult<unknown>> => {
    close()
    return { done: true, value: undefined }
  }
  return { [Symbol.asyncIterator]: () => ({ next, return: leave }) }
}
