import { type Call, COMMAND_POINT, type CommandData, switchOf } from '../command.js'
import type { Json } from '../data.js'
import { type Backend, type Declaration, type LogLevel, START } from '../declaration.js'
import { AddonError } from '../errors.js'
import type { Fix } from '../fix.js'
import { defineOption } from '../options/define.js'
import { mergeOptions, type OptionSpec } from '../options/spec.js'
import { plain } from '../plain.js'
import { definePoint, nameOf, type Point } from '../point.js'
import type { Kernel } from './kernel.js'
import type { Setting } from './settings.js'
import { Slot } from './slot.js'

/** Its handlers get a `Change`, and the change is not over until they return. Only attachments use it. */
export const CHANGE_POINT = definePoint<object, Change>('change')

/** What just happened to the enabled add-ons. */
export interface Change {
  /** `load` is an enable, a reload or an update; `renew` follows a change of settings. */
  cause: 'start' | 'load' | 'renew' | 'remove'
  /** With `start` there is none. */
  addon?: string
  /** False in a host that only manages add-ons, and should start nothing unasked. */
  started: boolean
}

/** One thing that a feature adds at a point. A command's handler gives a `Reply`. */
export interface AttachedContribution {
  /** The point, or its name. */
  point: Point | string
  /** What it declares, as JSON. */
  data: object
  /** For a command: gives the arguments that are approved and that `handler` gets, or throws. */
  validate?(args: unknown): unknown
  /** Serves each use of it. */
  handler?(args: never, call: Call): unknown
}

/** What a feature contributes on an add-on's behalf. Its handlers run on the host's side. */
export interface Attachment {
  /** What is added, at any points. */
  contributions: readonly AttachedContribution[]
  /** They join the add-on's own. Each command gets its switch without being listed here. */
  options?: readonly OptionSpec[]
  /** Gets the add-on's log and settings, before `attach` returns. */
  onAttach?(scope: AttachmentScope): void
}

/** An add-on's surroundings, as they are at each moment. */
export interface AttachmentScope {
  /** Writes to the host's log in the add-on's name. */
  log(level: LogLevel, message: string, fixes?: readonly Fix[]): void
  /** Throws if there is no such option. With `variables`, its `env` is read only if it is among them. */
  setting(name: string, variables?: readonly string[]): Setting
  /** Why the add-on cannot work yet. */
  blocker(): AddonError | undefined
}

/** Gives an attachment a slot of its own, so that using it activates none of the add-on's code. */
export function attachedSlot(id: string, attachment: Attachment, kernel: Kernel): Slot {
  const { contributions, options = [] } = attachment
  const switches = contributions
    .filter(({ point }) => nameOf(point) === COMMAND_POINT.name)
    .map(({ data }) => defineOption(switchOf((data as CommandData).name), 'cmd', { value: true }))
  const declaration: Declaration = {
    eager: false,
    options: [...mergeOptions(switches, options)],
    contributions: contributions.map(({ point, data, validate, handler }, index) => ({
      point: nameOf(point),
      data: plain(validate ? { ...data, validates: true } : data) as Json,
      ...(handler && { handler: String(index) }),
    })),
  }
  const backend: Backend = {
    declaration,
    invoke(handler, args, call) {
      if (handler === START) return undefined
      const { validate, handler: run } = contributions[Number(handler)] ?? {}
      if (!run) throw new AddonError('E_HANDLER_MISSING', `Nothing answers the ${handler} of ${id}`)
      if (!validate) return run(args as never, call as Call)
      return Promise.resolve(validate(args)).then(async (valid) => {
        await slot.activation?.approve((call as Call).id, valid)
        return run(valid as never, call as Call)
      })
    },
    stop: async () => {},
  }
  const open = async (): Promise<Backend> => backend
  const registration = { id, name: id, description: '', rank: '', attached: true, open }
  const slot: Slot = new Slot(registration, kernel, declaration)
  return slot
}
