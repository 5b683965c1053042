import type { Contribution } from '../declaration.js'
import { AddonError } from '../errors.js'
import type { Provided } from '../point.js'
import { suggest } from '../suggest.js'
import type { Kernel } from './kernel.js'
import type { Target } from './running-call.js'
import type { Slot } from './slot.js'
import type { InvokeOptions, Mounted } from './types.js'

/** A contribution as a feature sees it. It outlives a reload, and then reaches the new run. */
export function mount<Data>(
  slot: Slot,
  contribution: Contribution<Data>,
  kernel: Kernel,
): Mounted<Data> {
  const { point, data, handler = point } = contribution
  const latest = (): Slot => (!slot.registration.attached && kernel.slots.get(slot.id)) || slot
  const targetFor = (options: InvokeOptions): Target => ({
    addon: slot.id,
    code: 'E_HANDLER_FAILED',
    what: `The ${point} of ${slot.id}`,
    handler,
    ms: options.timeoutMs ?? kernel.app.command_timeout * 1000,
  })
  return {
    addon: slot.id,
    data,
    invoke: <Result>(args?: unknown, options: InvokeOptions = {}) =>
      latest().invoke(targetFor(options), args, options) as Promise<Result>,
    async *stream<Item>(args?: unknown, options: InvokeOptions = {}) {
      const activation = await latest().activate()
      yield* activation.stream(targetFor(options), args, options) as AsyncIterable<Item>
    },
  }
}

/** The provider with a name. Built-ins come first, so an installed add-on can take the place of one. */
export function findProvider<Data extends Provided>(
  providers: readonly Mounted<Data>[],
  name: string,
  what: string,
): Mounted<Data> {
  const found = providers.findLast(({ data }) => data.name === name)
  if (found) return found
  const names = new Set(providers.map(({ data }) => data.name))
  throw new AddonError('E_PROVIDER_UNKNOWN', `No enabled add-on is the ${what} "${name}"`, {
    hint: `${suggest(name, names)} Its add-on may be installed, and off.`,
    fixes: [{ action: 'enable', addon: name }],
  })
}
