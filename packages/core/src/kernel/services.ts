import { BASE_SERVICES } from '../addon/services.js'
import { APPROVE_SERVICE } from '../command.js'
import { addonContext, createContext, inContext } from '../context.js'
import type { MaybePromise } from '../data.js'
import { AddonError } from '../errors.js'
import type { DispatchOptions } from '../events/event.js'
import type { EventName } from '../events/names.js'
import type { Undo } from '../lifetime.js'
import { plain } from '../plain.js'
import { type HostService, nameOf } from '../point.js'
import type { Provided } from '../provider.js'
import type { Kernel } from './kernel.js'
import { findProvider } from './providers.js'
import { cancelled } from './running-call.js'
import type { Slot } from './slot.js'
import type { Mounted } from './types.js'

/** Answers one method of `this.host` for an add-on. */
export type Service<Args = never, Result = unknown> = (
  args: Args,
  addon: string,
  signal?: AbortSignal,
) => MaybePromise<Result>

type BuiltIn = (args: never, slot: Slot, signal?: AbortSignal) => unknown
type Invocation = { point: string; name: string; args?: unknown; timeoutMs?: number }
type Alert = { message: string }
type NameAndValue = { name: string; value: unknown }

/** What add-ons can ask of the host. Features and apps add to these, or replace them. */
export class Services {
  /** The declarations of those that every add-on has, and of those that features have provided. */
  readonly declared = new Map(BASE_SERVICES.map((service) => [service.name, service]))
  readonly #kernel: Kernel
  readonly #provided = new Map<string, Service[]>()
  readonly #builtIn: Map<string, BuiltIn>

  constructor(kernel: Kernel) {
    this.#kernel = kernel
    this.#builtIn = new Map(Object.entries(builtInServices(kernel)))
  }

  /** The latest provider of a name answers. */
  provide<Args, Result = unknown>(
    declared: HostService<Args, Result> | string,
    service: Service<Args, Result>,
  ): Undo {
    const name = nameOf(declared)
    if (typeof declared !== 'string') this.declared.set(name, declared)
    this.#provided.set(name, [...(this.#provided.get(name) ?? []), service])
    return () => {
      this.#provided.set(name, this.#provided.get(name)?.filter((other) => other !== service) ?? [])
    }
  }

  async request(name: string, args: unknown, slot: Slot, signal?: AbortSignal): Promise<unknown> {
    // A late value, such as a token that was just renewed, is still stored.
    if (slot.ended && name !== 'setOption')
      throw cancelled(`host.${name}()`, `was refused, because ${slot.id} has stopped`)
    const { tenant } = this.#kernel
    const own = { caller: 'addon', signal, starter: slot.isStarting ? slot : undefined } as const
    return inContext(createContext(tenant, addonContext(tenant), own), () =>
      this.#answer(name, args, slot, signal),
    )
  }

  async #answer(name: string, args: unknown, slot: Slot, signal?: AbortSignal): Promise<unknown> {
    const provided = this.#provided.get(name)?.at(-1)
    const builtIn = this.#builtIn.get(name)
    const copy = plain(name === 'alert' ? this.#masked(args as Alert) : args) as never
    if (provided)
      return plain(await slot.untilEnded(async (ends) => provided(copy, slot.id, ends), signal))
    if (builtIn) return plain(await builtIn(copy, slot, signal))
    throw new AddonError('E_FEATURE_MISSING', `This app does not offer host.${name}()`, {
      hint: `The app must pass ${this.declared.get(name)?.feature ?? 'the feature that provides it'} to createHost().`,
      addon: slot.id,
    })
  }

  #masked({ message }: Alert): Alert {
    return { message: this.#kernel.reporter.redactor.redact(String(message)) }
  }
}

function builtInServices(kernel: Kernel): Record<string, BuiltIn> {
  const shared = (point: string): Mounted<Provided>[] =>
    kernel.contributions<Provided>(point).filter(({ data }) => data.shared)
  return {
    dispatch: (args: { name: EventName; data?: never; options?: DispatchOptions }) =>
      kernel.events.dispatch(args.name, args.data, args.options),
    async call({ name, args }: { name: string; args?: unknown }, _slot, signal) {
      return (await kernel.commands.execute(name, args, { signal, caller: 'addon' })).result
    },
    [APPROVE_SERVICE.name]({ call, args }: { call: number; args: unknown }, { activation, id }) {
      if (!activation) throw cancelled(`A call of ${id}`)
      return activation.approve(call, args)
    },
    providers: ({ point }: Invocation) => shared(point).map(({ addon, data }) => ({ addon, data })),
    invoke: ({ point, name, args, timeoutMs }: Invocation, _slot, signal) =>
      findProvider(shared(point), name, `${point} provider`).invoke(args, { signal, timeoutMs }),
    setOption: ({ name, value }: NameAndValue, slot) =>
      kernel.configuration.setOwn(slot, name, value),
    setAppSetting: ({ name, value }: NameAndValue) =>
      kernel.configuration.set(kernel.settings.app, { [name]: value }),
    alert: ({ message }: Alert, slot) => kernel.reporter.log('warn', message, slot.id),
    openUrl: ({ url }: { url: string }, slot) =>
      kernel.reporter.log('warn', `Open ${url}`, slot.id),
  }
}
