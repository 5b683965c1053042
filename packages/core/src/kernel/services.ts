import * as base from '../addon/services.js'
import { APPROVE_SERVICE } from '../command.js'
import { addonContext, createContext, inContext } from '../context.js'
import type { MaybePromise } from '../data.js'
import { AddonError } from '../errors.js'
import type { Undo } from '../lifetime.js'
import { plain } from '../plain.js'
import { type HostService, nameOf, type Provided } from '../point.js'
import type { Kernel } from './kernel.js'
import { findProvider } from './mount.js'
import { cancelled } from './running-call.js'
import type { Slot } from './slot.js'
import type { Mounted } from './types.js'

/** Answers one method of `this.host` for an add-on. */
export type Service<Args = never, Result = unknown> = (
  args: Args,
  addon: string,
  signal?: AbortSignal,
) => MaybePromise<Result>

type Answer<Args = never> = (args: Args, slot: Slot, signal?: AbortSignal) => unknown

/** What add-ons can ask of the host. Features and apps add to these, or replace them. */
export class Services {
  /** The declarations of those that every add-on has, and of those that features have provided. */
  readonly declared = new Map(base.BASE_SERVICES.map((service) => [service.name, service]))
  /** Which feature provides each service that an add-on here may ask for, to say so when it is missing. */
  readonly features = new Map(base.BASE_SERVICES.map(({ name, feature }) => [name, feature]))
  readonly #kernel: Kernel
  readonly #answers = new Map<string, Answer[]>()

  constructor(kernel: Kernel) {
    this.#kernel = kernel
    answerBuiltIns(kernel, ({ name }, run) => this.#answers.set(name, [run]))
  }

  /** The latest provider of a name answers. */
  provide<Args, Result = unknown>(
    declared: HostService<Args, Result> | string,
    service: Service<Args, Result>,
  ): Undo {
    const name = nameOf(declared)
    if (typeof declared !== 'string') this.declared.set(name, declared)
    const answer: Answer = (args, slot, signal) =>
      slot.untilEnded(async (ends) => service(args, slot.id, ends), signal)
    this.#answers.set(name, [...(this.#answers.get(name) ?? []), answer])
    return () => {
      this.#answers.set(name, this.#answers.get(name)?.filter((other) => other !== answer) ?? [])
    }
  }

  async request(name: string, args: unknown, slot: Slot, signal?: AbortSignal): Promise<unknown> {
    // A late value, such as a token that was just renewed, is still stored.
    if (slot.ended && name !== base.SET_OPTION.name)
      throw cancelled(`host.${name}()`, `was refused, because ${slot.id} has stopped`)
    const answer = this.#answers.get(name)?.at(-1)
    if (!answer) {
      throw new AddonError('E_FEATURE_MISSING', `This app does not offer host.${name}()`, {
        hint: `The app must pass ${this.features.get(name) ?? 'the feature that provides it'} to createHost().`,
        addon: slot.id,
      })
    }
    const { tenant, reporter } = this.#kernel
    const isAlert = name === base.ALERT.name
    const copy = isAlert
      ? { message: reporter.redactor.redact(String(Object(args).message)) }
      : plain(args)
    const own = { caller: 'addon', signal, starter: slot.isStarting ? slot : undefined } as const
    const context = createContext(tenant, addonContext(tenant), own)
    return inContext(context, async () => plain(await answer(copy as never, slot, signal)))
  }
}

function answerBuiltIns(
  kernel: Kernel,
  answer: <Args>(service: HostService<Args>, run: Answer<Args>) => void,
): void {
  const shared = (point: string): Mounted<Provided>[] =>
    kernel.contributions<Provided>(point).filter(({ data }) => data.shared)
  answer(base.DISPATCH, ({ name, data, options }) =>
    kernel.events.dispatch(name, data as never, options),
  )
  answer(base.CALL, ({ name, args }, _slot, signal) =>
    kernel.commands.call(name, args, { signal, caller: 'addon' }),
  )
  answer(APPROVE_SERVICE, ({ call, args }, { activation, id }) => {
    if (!activation) throw cancelled(`A call of ${id}`)
    return activation.approve(call, args)
  })
  answer(base.PROVIDERS, ({ point }) => shared(point).map(({ addon, data }) => ({ addon, data })))
  answer(base.INVOKE, ({ point, name, args, timeoutMs }, _slot, signal) =>
    findProvider(shared(point), name, `${point} provider`).invoke(args, { signal, timeoutMs }),
  )
  answer(base.SET_OPTION, ({ name, value }, slot) => kernel.configuration.setOwn(slot, name, value))
  answer(base.SET_APP_SETTING, ({ name, value }) =>
    kernel.configuration.set(kernel.settings.app, { [name]: value }),
  )
  answer(base.ALERT, ({ message }, slot) => kernel.reporter.log('warn', message, slot.id))
  answer(base.OPEN_URL, ({ url }, slot) => kernel.reporter.log('warn', `Open ${url}`, slot.id))
}
