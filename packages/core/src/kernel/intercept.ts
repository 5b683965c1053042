import type { Caller, Effect, InterceptedCall, Interceptor, Reply } from '../command.js'
import { rejecting } from '../data.js'
import type { CommandOptions } from './types.js'

/** A call as interceptors see it. Most never read its signal, so one is made only on demand. */
export class Intercepted implements InterceptedCall {
  tenant: string
  addon: string
  name: string
  args: Record<string, unknown>
  effect: Effect
  caller: Caller
  #signal: AbortSignal | undefined

  constructor(
    tenant: string,
    { addon, name, effect }: Pick<InterceptedCall, 'addon' | 'name' | 'effect'>,
    args: unknown,
    { caller = 'app', signal }: CommandOptions,
  ) {
    this.tenant = tenant
    this.addon = addon
    this.name = name
    this.args = (args ?? {}) as Record<string, unknown>
    this.effect = effect
    this.caller = caller
    this.#signal = signal
  }

  get signal(): AbortSignal {
    this.#signal ??= new AbortController().signal
    return this.#signal
  }
}

/** Takes from a reply what its caller wants. */
export type Read = (reply: Reply) => unknown
export type Run = (read: Read) => Promise<unknown>

/** Puts an interceptor around a run. One that returns nothing leaves the result as it is. */
export function intercept(interceptor: Interceptor, call: InterceptedCall, run: Run): Run {
  return (read) => {
    let reply: Reply = {}
    const keep = (inner: Reply): unknown => {
      reply = inner
      return inner.result
    }
    const next = (): Promise<unknown> => rejecting(() => run(keep))
    // The reply's other fields would still tell the model of a result that was replaced.
    return Promise.resolve(interceptor(call, next)).then((result) =>
      read(result === undefined || result === reply.result ? reply : { result }),
    )
  }
}
