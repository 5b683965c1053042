import type { MaybePromise } from '../data.js'
import { BUS_POINT, type LogLevel } from '../declaration.js'
import { messageOf } from '../errors.js'
import { assertFunction, type Exact } from '../fields.js'
import type { Fix } from '../fix.js'
import { fill, type Texts } from '../i18n.js'
import type { Cleanup, Undo } from '../lifetime.js'
import { defineOption } from '../options/define.js'
import { OptionHandle, type ValueOf } from '../options/handle.js'
import {
  findOption,
  type OptionFields,
  type OptionSpec,
  type OptionType,
  type OptionValues,
} from '../options/spec.js'
import { plain } from '../plain.js'
import { type HostService, nameOf, type Point } from '../point.js'
import { assertPattern, assertTopic, type BusMessage } from '../topics.js'
import { createHostApi, type HostApi } from './host-api.js'
import { SET_OPTION } from './services.js'
import { AddonState, type Handler, STATE } from './state.js'

/** The brand by which a base class names its add-on type. */
export const ADDON_TYPE: unique symbol = Symbol.for('addons.type')

/** Messages between add-ons that know nothing of each other. */
export interface AddonBus {
  /** Sends under the add-on's own id: `saved` goes out as `<id>.saved`. */
  emit(topic: string, data?: unknown): void
  /** Listens. In the pattern, `*` is one segment and a final `#` is any remainder. */
  on<Data = unknown>(pattern: string, listener: (message: BusMessage<Data>) => unknown): Undo
}

/** What the base classes of all add-on types share. */
export abstract class BaseAddon {
  /** By default, the manifest's. */
  id = ''
  /** By default, the manifest's. */
  name = ''
  /** By default, the manifest's. */
  description = ''
  /** Labels for the `tab` of options. */
  tabs: Record<string, string> = {}
  /** Labels for the `subtab` of options. */
  subtabs: Record<string, string> = {}

  /** What the object has declared, for the host that runs it. */
  readonly [STATE] = new AddonState()

  /** The manifest `type` that this base class serves. */
  abstract get [ADDON_TYPE](): string

  /** Runs once the add-on is configured, before its first use. Override it to open connections. */
  start(): MaybePromise<void> {}

  /** Declares a setting. Read it, outside the constructor, from the handle's `value`. */
  addOption<
    Type extends OptionType,
    const Fields extends OptionFields<Readonly<OptionValues[Type]>> = Record<never, never>,
  >(
    name: string,
    type: Type,
    fields?: Exact<Fields, OptionFields>,
  ): OptionHandle<ValueOf<Type, Fields>> {
    this[STATE].addOption(defineOption(name, type, fields))
    return new OptionHandle(
      name,
      () => this.getOptionValue(name),
      (value) => this.setOptionValue(name, value),
    )
  }

  /** Whether the add-on or its manifest declares an option. */
  hasOption(name: string): boolean {
    const { options, link } = this[STATE]
    return options.has(name) || (link?.values().has(name) ?? false)
  }

  /** An option's definition, with its current `value`. */
  getOption(name: string): OptionSpec {
    const link = this[STATE].linked("An option's value")
    return { ...findOption(link.manifest.id, link.options(), name), value: link.values().get(name) }
  }

  /** An option's current value, by its name. */
  getOptionValue<Value = unknown>(name: string): Value {
    const value = this[STATE].linked("An option's value").values().get(name)
    return (value === undefined ? this.getOption(name).value : value) as Value
  }

  /** Stores a value, such as a refreshed token. The add-on is not re-created. */
  async setOptionValue(name: string, value: unknown): Promise<void> {
    const link = this[STATE].linked('setOptionValue')
    const undo = link.assume?.(name, value)
    await link.request(SET_OPTION.name, { name, value }).finally(undo)
  }

  /** Adds something at a contribution point. `data` is JSON; a feature of the host makes it work. */
  contribute<Args, Data extends object = object>(
    point: Point<Data, Args> | string,
    data: Data,
    handler?: Handler<Args>,
  ): Undo {
    return this[STATE].contribute(nameOf(point), data, handler)
  }

  /** Has `cleanup` run when the add-on is disabled, reloaded or closed. The undo runs it early. */
  defer(cleanup: Cleanup): Undo {
    assertFunction('What defer() was given', cleanup)
    return this[STATE].lifetime.add(cleanup)
  }

  /** The text for a key in the user's language, with `{name}` placeholders filled from `params`. */
  trans(key: string, params?: Record<string, unknown>): string {
    const text = this[STATE].linked('trans').translate(key) ?? key
    return params ? fill(text, params) : text
  }

  /** Writes to the host's log, with secrets masked. */
  log(...parts: unknown[]): void {
    writeLog(this, 'info', parts)
  }

  /** Like `log`, but only while the app's `debug` setting is on. */
  debug(...parts: unknown[]): void {
    if (this[STATE].link?.app().debug) writeLog(this, 'debug', parts)
  }

  /** A folder for the add-on's own files. It exists, and survives updates. */
  get dataDir(): string {
    return this[STATE].linked('dataDir').dataDir()
  }

  /** What the add-on can ask of its host. Not in the constructor. */
  get host(): HostApi {
    return createHostApi(this[STATE].linked('host'))
  }

  /** Messages to and from other add-ons. */
  get bus(): AddonBus {
    const state = this[STATE]
    return {
      emit(topic, data) {
        assertTopic(topic)
        state.linked('bus.emit').notify({ type: 'emit', topic, data })
      },
      on(pattern, listener) {
        assertPattern(pattern)
        assertFunction(`The listener for ${pattern}`, listener)
        return state.contribute(BUS_POINT.name, { name: pattern }, listener)
      },
    }
  }
}

/** Writes to the host's log in an add-on's name. */
export function writeLog(
  addon: BaseAddon,
  level: LogLevel,
  parts: readonly unknown[],
  fixes?: Fix[],
): void {
  addon[STATE]
    .linked('log')
    .notify({ type: 'log', level, message: parts.map(formatPart).join(' '), fixes })
}

/** Objects become JSON, whose escapes the redactor knows. */
function formatPart(part: unknown): string {
  if (typeof part !== 'object' || part === null) return String(part)
  if (part instanceof Error) return part.message
  try {
    return JSON.stringify(plain(part))
  } catch (error) {
    return `[${messageOf(error)}]`
  }
}

/** The id of the add-on that an object belongs to, which the object's own id need not be. */
export function addonIdOf(addon: BaseAddon): string {
  return addon[STATE].linked('The manifest').manifest.id
}

/** Gives a class that ships in an app, and so has no `locale/`, its texts. Call it in the constructor. */
export function bringTexts(addon: BaseAddon, texts: Texts): void {
  addon[STATE].texts = texts
}

/** Asks for a service that a feature provides with `host.provide`. It is for base classes to build on. */
export function askHost<Result, Args = object>(
  addon: BaseAddon,
  service: HostService<Args, Result> | string,
  args: Args,
  signal?: AbortSignal,
): Promise<Result> {
  return addon[STATE].linked('host').request(nameOf(service), args, signal) as Promise<Result>
}
