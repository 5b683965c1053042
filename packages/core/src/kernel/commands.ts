import {
  COMMAND_POINT,
  type CommandData,
  type CommandInfo,
  type Reply,
  switchOf,
} from '../command.js'
import type { Contribution } from '../declaration.js'
import { AddonError } from '../errors.js'
import { suggest } from '../suggest.js'
import type { Activation } from './activation.js'
import { keyOf } from './names.js'
import { closed } from './running-call.js'
import { modelSchema } from './schema.js'
import type { Slot, SlotContext } from './slot.js'
import type { Slots } from './slots.js'
import type { InvokeOptions } from './types.js'

/** A command that is switched on. */
export interface Command {
  /** As apps and models see it. */
  readonly info: CommandInfo
  /** As its add-on declared it. */
  readonly data: CommandData
}

interface Target {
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
  readonly #targets = new Map<string, Target>()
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

  /** Runs a command, given by its name or as `<add-on>/<command>`. It asks for no approval. */
  execute(name: string, args: unknown, options: InvokeOptions = {}): Promise<Reply> {
    try {
      const target = this.#find(name)
      const { slot } = target
      const ready = slot.phase === 'active' || this.#context.starters.current.includes(slot)
      return slot.activation && ready
        ? this.#invoke(slot.activation, target, args, options)
        : this.#wakeAndInvoke(name, target, args, options)
    } catch (error) {
      return Promise.reject(error)
    }
  }

  async #wakeAndInvoke(
    name: string,
    { slot, data }: Target,
    args: unknown,
    options: InvokeOptions,
  ): Promise<Reply> {
    const activation = await slot.activate()
    const fresh = targetIn(slot, data.name)
    if (!fresh) throw this.#unknown(name, undefined)
    return this.#invoke(activation, fresh, args, options)
  }

  #invoke(
    activation: Activation,
    { slot, data, handler, key }: Target,
    args: unknown,
    options: InvokeOptions,
  ): Promise<Reply> {
    const seconds = data.timeout ?? this.#context.settings.appValues.command_timeout
    const ms = options.timeoutMs ?? seconds * 1000
    const use = { addon: slot.id, code: 'E_COMMAND_FAILED', what: key, handler, ms } as const
    return activation.invoke(use, args, options) as Promise<Reply>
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
    this.#targets.clear()
  }

  #find(name: string): Target {
    this.#forgetIfStale()
    const known = this.#targets.get(name)
    if (known) return known
    if (this.#context.isClosed()) throw closed()
    const [, id = '', command = ''] =
      /^([^/]*)\/(.*)$/s.exec(this.#context.names.keyFor(name) ?? name) ?? []
    const slots = this.#slots.under(id)
    if (slots[0]?.phase === 'failed') throw slots[0].error
    const [target] = slots.flatMap((slot) => targetIn(slot, command) ?? [])
    if (!target) throw this.#unknown(String(name), slots.length > 0 ? undefined : id)
    const { slot } = target
    if (!isOn(slot, target.data)) {
      throw new AddonError('E_COMMAND_DISABLED', `The command ${name} is switched off`, {
        hint: `Run: addons config set ${id} ${switchOf(command)} true`,
        addon: id,
      })
    }
    if (slot.resolved.blocker) throw slot.resolved.blocker
    this.#targets.set(name, target)
    return target
  }

  #unknown(name: string, absentAddon: string | undefined): AddonError {
    const names = this.list().map(({ info }) => info.name)
    const hint = absentAddon
      ? `The add-on ${absentAddon} is not enabled. If it is installed, run: addons enable ${absentAddon}`
      : suggest(name.replace(/^[^/]*\//, ''), names)
    return new AddonError('E_COMMAND_UNKNOWN', `There is no command "${name}"`, {
      hint,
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

function targetIn(slot: Slot, command: string): Target | undefined {
  const found = slot.at<CommandData>(COMMAND_POINT).find(({ data }) => data.name === command)
  if (!found?.handler) return undefined
  return { slot, data: found.data, handler: found.handler, key: keyOf(slot.id, command) }
}

function isOn(slot: Slot, command: CommandData): boolean {
  return slot.resolved.values.get(switchOf(command.name)) !== false
}
