import type { Ctx } from '../ctx.js'
import { isRecord } from '../data.js'
import type { EventName } from '../events/event.js'
import type { EventData } from '../events/payloads.js'
import type { Kernel } from '../kernel/kernel.js'

/** Sends the events of one ctx, and reads back what listeners left, unless it has the wrong type. */
export class Hooks {
  readonly kernel: Kernel
  readonly ctx: Ctx
  readonly #only: readonly string[] | undefined

  /** With `only`, no other add-on hears them. */
  constructor(kernel: Kernel, ctx: Ctx, only?: readonly string[]) {
    this.kernel = kernel
    this.ctx = ctx
    this.#only = only
  }

  /** Gives the payload back. Each of its fields, and of the ctx's, still has the type that it had. */
  async send<N extends EventName>(name: N, data: EventData[N]): Promise<EventData[N]> {
    const { kernel, ctx } = this
    if (!kernel.events.listens(name) && !kernel.app.debug) return data
    const before = { ...ctx }
    const event = await kernel.events.dispatch(name, { ...data }, { ctx }, this.#only)
    Object.assign(ctx, this.#mend(name, 'ctx', before, event.ctx))
    return this.#mend(name, 'data', data, event.data)
  }

  /** Tells the author that a change was not taken. */
  ignore(name: EventName, field: string): void {
    const message = `A listener for ${name} left ${field} with the wrong type, so the change was ignored`
    this.kernel.reporter.log('warn', message)
  }

  #mend<T extends object>(name: EventName, what: string, sent: T, left: unknown): T {
    if (!isRecord(left)) {
      this.ignore(name, what)
      return sent
    }
    const mended = { ...left }
    for (const [field, value] of Object.entries(sent)) {
      if (value === undefined || typeName(left[field]) === typeName(value)) continue
      this.ignore(name, `${what}.${field}`)
      mended[field] = value
    }
    return mended as T
  }
}

function typeName(value: unknown): string {
  if (value === null) return 'null'
  return Array.isArray(value) ? 'array' : typeof value
}
