import type {
  Caller,
  CommandInfo,
  Effect,
  InterceptedCall,
  Interceptor,
  Reply,
} from '../command.js'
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
    { addon, name, effect }: Pick<CommandInfo, 'addon' | 'name' | 'effect'>,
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

/** Runs a call inside the interceptors. One that returns nothing leaves the result as it is. */
export function intercept(
  interceptors: readonly Interceptor[],
  call: InterceptedCall,
  run: () => Promise<Reply>,
  index = 0,
): Promise<Reply> {
  try {
    const interceptor = interceptors[index]
    if (!interceptor) return run()
    let reply: Reply = {}
    const next = (): Promise<unknown> =>
      intercept(interceptors, call, run, index + 1).then((inner) => {
        reply = inner
        return inner.result
      })
    // The reply's other fields would still tell the model of a result that was replaced.
    return Promise.resolve(interceptor(call, next)).then((result) =>
      result === undefined || result === reply.result ? reply : { result },
    )
  } catch (error) {
    return Promise.reject(error)
  }
}
