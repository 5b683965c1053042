import {
  COMMAND_POINT,
  type CommandData,
  type CommandInfo,
  type Reply,
  switchOf,
} from '../command.js'
import { type CallContext, openContext, waitingStarters } from '../context.js'
import { isRecord } from '../data.js'
import type { Contribution } from '../declaration.js'
import { AddonError } from '../errors.js'
import { plain } from '../plain.js'
import { suggest } from '../suggest.js'
import { untilAborted } from '../until-aborted.js'
import type { Activation, Target } from './activation.js'
import { assertApproved } from './approval.js'
import { Intercepted, intercept } from './intercept.js'
import { keyOf } from './names.js'
import { cancelled, closed } from './running-call.js'
import { modelSchema } from './schema.js'
import type { Slot, SlotContext } from './slot.js'
import type { Slots } from './slots.js'
import type { CommandOptions } from './types.js'

/** A command that is switched on. */
export interface Command {
  /** As apps and models see it. */
  readonly info: CommandInfo
  /** As its add-on declared it. */
  readonly data: CommandData
}

interface Found extends Pick<CommandInfo, 'addon' | 'name' | 'effect'> {
  slot: Slot
  data: CommandData
  handler: string
  key: string
}

/** The commands of all enabled add-ons, by the names that models see. */
export class Commands {
  readonly #slots: Slots
  readonly #context: SlotContext
  readonly #described = new WeakMap<Contribution<CommandData>, Command | undefined>()
  readonly #found = new Map<string, Found>()
  #listed: readonly Command[] | undefined
  #revision = -1

  constructor(slots: Slots, context: SlotContext) {
    this.#slots = slots
    this.#context = context
  }

  /** The same array until something changes. */
  list(): readonly Command[] {
    this.#forgetIfStale()
    this.#listed ??= this.#makeList()
    return this.#listed
  }

  /**
   * Runs a command, given by its name or as `<add-on>/<command>`. Every call takes this one way:
   * the interceptors, validation, approval if a model led here, and then the command.
   */
  execute(name: string, args: unknown, options: CommandOptions = {}): Promise<Reply> {
    try {
      const found = this.#find(name)
      const { name: tenant, intercept: interceptors } = this.#context.tenant
      // Taken now, for an interceptor that queues calls may run this one from another's context.
      const parent = openContext(this.#context.tenant)
      if (interceptors.length === 0) return this.#run(found, args, options, parent)
      const call = new Intercepted(tenant, found, args, options)
      // The add-on may be reloaded or switched off while an interceptor waits.
      const run = (): Promise<Reply> => this.#run(this.#find(name), call.args, options, parent)
      const { signal } = options
      if (!signal) return intercept(interceptors, call, run)
      return untilAborted(signal, () => intercept(interceptors, call, run)).catch((error) => {
        throw signal.aborted ? cancelled(found.key) : error
      })
    } catch (error) {
      return Promise.reject(error)
    }
  }

  #run(found: Found, args: unknown, options: CommandOptions, parent?: CallContext): Promise<Reply> {
    const { slot, data, name } = found
    const invoke = (activation: Activation, command: Found | undefined): Promise<Reply> => {
      if (!command) throw this.#unknown(name, undefined)
      const target = this.#target(command, options)
      return activation.invoke(target, args, options, parent) as Promise<Reply>
    }
    if (slot.activation && (slot.phase === 'active' || waitingStarters().includes(slot)))
      return invoke(slot.activation, found)
    // What the code declares may differ from what was recorded.
    return slot.activate().then((activation) => invoke(activation, this.#findIn(slot, data.name)))
  }

  #target(
    { addon, name, data, handler, key }: Found,
    { timeoutMs, approved }: CommandOptions,
  ): Target {
    const { effect, validates, timeout = this.#context.settings.appValues.command_timeout } = data
    const ms = timeoutMs ?? timeout * 1000
    const target: Target = { addon, code: 'E_COMMAND_FAILED', what: key, handler, ms }
    if (effect !== 'destructive' || approved) return target
    const approve: Target['approve'] = async (given, { ctx, signal, context }) => {
      if (!context.needsApproval) return
      const args = isRecord(given) ? plain(given) : {}
      const request = { name, addon, args, effect, ctx }
      await assertApproved(request, context, signal)
      // It may have been switched off while the user thought.
      this.#find(key)
    }
    return { ...target, approve, validates }
  }

  #findIn(slot: Slot, command: string): Found | undefined {
    const found = slot.at<CommandData>(COMMAND_POINT).find(({ data }) => data.name === command)
    if (!found?.handler) return undefined
    const { data, handler } = found
    const { id: addon } = slot
    const name = this.#context.names.nameOf(addon, command) ?? command
    return { addon, name, effect: data.effect, slot, data, handler, key: keyOf(addon, command) }
  }

  /** Where an attachment repeats a command of its add-on, the first is the one that is called. */
  #makeList(): Command[] {
    const byName = new Map<string, Command>()
    for (const slot of this.#slots.contributors) {
      for (const contribution of slot.at<CommandData>(COMMAND_POINT)) {
        const command = isOn(slot, contribution.data) && this.#describe(slot, contribution)
        if (command && !byName.has(command.info.name)) byName.set(command.info.name, command)
      }
    }
    return [...byName.values()]
  }

  #forgetIfStale(): void {
    if (this.#revision === this.#slots.revision) return
    this.#revision = this.#slots.revision
    this.#listed = undefined
    this.#found.clear()
  }

  #find(name: string): Found {
    this.#forgetIfStale()
    const known = this.#found.get(name)
    if (known) return known
    if (this.#context.isClosed()) throw closed()
    const [, id = '', command = ''] =
      /^([^/]*)\/(.*)$/s.exec(this.#context.names.keyFor(name) ?? name) ?? []
    const slots = this.#slots.under(id)
    if (slots[0]?.phase === 'failed') throw slots[0].error
    const [found] = slots.flatMap((slot) => this.#findIn(slot, command) ?? [])
    if (!found) throw this.#unknown(String(name), slots.length > 0 ? undefined : id)
    const { slot } = found
    if (!isOn(slot, found.data)) {
      throw new AddonError('E_COMMAND_DISABLED', `The command ${name} is switched off`, {
        fixes: [{ action: 'set', addon: slot.id, option: switchOf(command), value: 'true' }],
        addon: id,
      })
    }
    if (slot.resolved.blocker) throw slot.resolved.blocker
    this.#found.set(name, found)
    return found
  }

  #unknown(name: string, absentAddon: string | undefined): AddonError {
    const names = this.list().map(({ info }) => info.name)
    const hint = absentAddon
      ? `The add-on ${absentAddon} is not enabled. It may have to be installed first.`
      : suggest(name.replace(/^[^/]*\//, ''), names)
    return new AddonError('E_COMMAND_UNKNOWN', `There is no command "${name}"`, {
      hint,
      fixes: absentAddon ? [{ action: 'enable', addon: absentAddon }] : [],
      addon: absentAddon || undefined,
    })
  }

  #describe(slot: Slot, contribution: Contribution<CommandData>): Command | undefined {
    if (this.#described.has(contribution)) return this.#described.get(contribution)
    const { data } = contribution
    const name = this.#context.names.nameOf(slot.id, data.name)
    if (name === undefined) return undefined
    const parameters = modelSchema(data.parameters)
    const { description, effect, listed } = data
    const command = parameters && {
      data,
      info: { name, addon: slot.id, description, parameters, effect, ...(listed && { listed }) },
    }
    if (!command) {
      const message = `The command "${data.name}" is left out, because its params are not an object`
      this.#context.reporter.log('warn', message, slot.id)
    }
    this.#described.set(contribution, command)
    return command
  }
}

function isOn(slot: Slot, command: CommandData): boolean {
  return slot.resolved.values.get(switchOf(command.name)) !== false
}
