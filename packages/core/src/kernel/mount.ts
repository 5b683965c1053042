import type { Contribution } from '../declaration.js'
import type { Target } from './activation.js'
import type { Slot, SlotContext } from './slot.js'
import type { InvokeOptions, Mounted } from './types.js'

/** A contribution as a feature sees it. It outlives a reload, and then reaches the new run. */
export function mount<Data>(
  slot: Slot,
  contribution: Contribution<Data>,
  context: SlotContext,
): Mounted<Data> {
  const { point, data, handler = point } = contribution
  const targetFor = (options: InvokeOptions): Target => ({
    addon: slot.id,
    code: 'E_HANDLER_FAILED',
    what: `The ${point} of ${slot.id}`,
    handler,
    ms: options.timeoutMs ?? context.settings.appValues.command_timeout * 1000,
  })
  return {
    addon: slot.id,
    data,
    invoke: <Result>(args?: unknown, options: InvokeOptions = {}) =>
      context.latest(slot).invoke(targetFor(options), args, options) as Promise<Result>,
    async *stream<Item>(args?: unknown, options: InvokeOptions = {}) {
      const activation = await context.latest(slot).activate()
      yield* activation.stream(targetFor(options), args, options) as AsyncIterable<Item>
    },
  }
}
