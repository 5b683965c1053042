import {
  COMMAND_POINT,
  type CommandData,
  type CommandInfo,
  type Reply,
  switchOf,
} from '../command.js'
import { type CallContext, openContext, waitingStarters } from '../context.js'
import { isRecord, rejecting } from '../data.js'
import type { Contribution } from '../declaration.js'
import { AddonError } from '../errors.js'
import { plain } from '../plain.js'
import { suggest } from '../suggest.js'
import { untilAborted } from '../until-aborted.js'
import { assertApproved } from './approval.js'
import { Intercepted, intercept, type Read, type Run } from './intercept.js'
import type { Kernel } from './kernel.js'
import { keyOf } from './names.js'
import { cancelled, closed, type Target } from './running-call.js'
import { modelSchema } from './schema.js'
import type { Slot } from './slot.js'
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
  readonly #kernel: Kernel
  readonly #described = new WeakMap<Contribution<CommandData>, Command | undefined>()
  readonly #found = new Map<string, Found>()
  #listed: readonly Command[] | undefined

  constructor(kernel: Kernel) {
    this.#kernel = kernel
  }

  /** The same array until something changes. */
  list(): readonly Command[] {
    this.#listed ??= this.#makeList()
    return this.#listed
  }

  /** Runs a command, given by its name or as `<add-on>/<command>`, and gives its reply with secrets masked. */
  execute(name: string, args: unknown, options: CommandOptions = {}): Promise<Reply> {
    const { redactor } = this.#kernel.reporter
    return this.#call(name, args, options, (reply) => redactor.redactData(reply)) as Promise<Reply>
  }

  /** The same, for its result alone. Only the app gets that with its secrets. */
  call(name: string, args: unknown, options: CommandOptions = {}): Promise<unknown> {
    const { redactor } = this.#kernel.reporter
    const isApp = (options.caller ?? 'app') === 'app'
    return this.#call(name, args, options, ({ result }) =>
      isApp ? result : redactor.redactData(result),
    )
  }

  /** Throws as a call would, if the command is unknown or switched off. */
  assertOffered(name: string): void {
    this.#find(name)
  }

  /** Drops what it has derived from the add-ons. */
  forget(): void {
    this.#listed = undefined
    this.#found.clear()
  }

  /** Every call takes this way: interceptors, validation, approval if a model led here, the command. */
  #call(name: string, args: unknown, options: CommandOptions, read: Read): Promise<unknown> {
    return rejecting(() => {
      const { tenant } = this.#kernel
      const found = this.#find(name)
      const call = new Intercepted(tenant.name, found, args, options)
      // Taken now, for an interceptor that queues calls may run this one from another's context.
      const parent = openContext(tenant)
      const run = tenant.intercept.reduceRight<Run>(
        (inner, interceptor) => intercept(interceptor, call, inner),
        (readReply) => this.#run(name, call.args, options, parent, readReply),
      )
      const { signal } = options
      if (!signal || tenant.intercept.length === 0) return run(read)
      return untilAborted(signal, () => run(read)).catch((error) => {
        throw signal.aborted ? cancelled(found.key) : error
      })
    })
  }

  #run(
    name: string,
    args: unknown,
    options: CommandOptions,
    parent: CallContext | undefined,
    read: Read,
  ): Promise<unknown> {
    // Found anew, since the add-on may be reloaded or switched off while an interceptor waits.
    const found = this.#find(name)
    const { slot, data } = found
    if (slot.activation && (slot.phase === 'active' || waitingStarters().includes(slot)))
      return slot.activation.invoke(this.#target(found, options), args, options, parent, read)
    return slot.activate().then((activation) => {
      // What the code declares may differ from what was recorded.
      const declared = this.#findIn(slot, data.name)
      if (!declared) throw this.#unknown(found.name, undefined)
      return activation.invoke(this.#target(declared, options), args, options, parent, read)
    })
  }

  #target(
    { addon, name, data, handler, key }: Found,
    { timeoutMs, approved }: CommandOptions,
  ): Target {
    const { effect, validates, timeout = this.#kernel.app.command_timeout } = data
    const ms = timeoutMs ?? timeout * 1000
    const target: Target = { addon, code: 'E_COMMAND_FAILED', what: key, handler, ms }
    if (effect !== 'destructive' || approved) return target
    const approve: Target['approve'] = async (given, { ctx, signal, context }) => {
      const { approvals } = this.#kernel.options
      if (!context.needsApproval || approvals?.has(key)) return
      const args = isRecord(given) ? plain(given) : {}
      const answer = await assertApproved({ name, addon, args, effect, ctx }, context, signal)
      // It may have been switched off while the user thought.
      this.#find(key)
      if (answer === 'always') await approvals?.add(key)
    }
    return { ...target, approve, validates }
  }

  #findIn(slot: Slot, command: string): Found | undefined {
    const found = slot.at<CommandData>(COMMAND_POINT).find(({ data }) => data.name === command)
    if (!found?.handler) return undefined
    const { data, handler } = found
    const { id: addon } = slot
    const name = this.#kernel.names.nameOf(addon, command) ?? command
    return { addon, name, effect: data.effect, slot, data, handler, key: keyOf(addon, command) }
  }

  /** Where an attachment repeats a command of its add-on, the first is the one that is called. */
  #makeList(): Command[] {
    const byName = new Map<string, Command>()
    for (const slot of this.#kernel.slots.contributors) {
      for (const contribution of slot.at<CommandData>(COMMAND_POINT)) {
        const command = isOn(slot, contribution.data) && this.#describe(slot, contribution)
        if (command && !byName.has(command.info.name)) byName.set(command.info.name, command)
      }
    }
    return [...byName.values()]
  }

  #find(name: string): Found {
    const known = this.#found.get(name)
    if (known) return known
    if (this.#kernel.closed) throw closed()
    const [, id = '', command = ''] =
      /^([^/]*)\/(.*)$/s.exec(this.#kernel.names.keyFor(name) ?? name) ?? []
    const slots = this.#kernel.slots.under(id)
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
    const name = this.#kernel.names.nameOf(slot.id, data.name)
    if (name === undefined) return undefined
    const parameters = modelSchema(data.parameters)
    const { description, effect, listed } = data
    const command = parameters && {
      data,
      info: { name, addon: slot.id, description, parameters, effect, ...(listed && { listed }) },
    }
    if (!command) {
      const message = `The command "${data.name}" is left out, because its params are not an object`
      this.#kernel.reporter.log('warn', message, slot.id)
    }
    this.#described.set(contribution, command)
    return command
  }
}

function isOn(slot: Slot, command: CommandData): boolean {
  return slot.resolved.values.get(switchOf(command.name)) !== false
}
