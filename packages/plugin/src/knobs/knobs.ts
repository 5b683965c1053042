import {
  AddonError,
  assertKnownFields,
  coerceOption,
  declarationError,
  messageOf,
  type OptionSpec,
  own,
  Queues,
  suggest,
} from '@addons/core/internal'
import type { BasePlugin } from '../base-plugin.js'
import { type Decision, DecisionLog } from '../surface/telemetry/decision-log.js'
import { declareCommands } from './commands.js'
import { type Knob, type KnobValue, optionFor, readKnob } from './knob.js'

type Table = Record<string, Knob>

/** The value of each knob. */
export type KnobValues<T extends Table> = { [Name in keyof T]: KnobValue<T[Name]> }

/** What `Knobs` takes. */
export interface KnobsDefinition<T extends Table = Table> {
  /** Begins the names of the commands and of the options. */
  prefix: string
  /** What can be tuned, by name. */
  knobs: T
  /** Sets of values, by name. A knob that one leaves out goes back to its default. */
  presets?: Record<string, Partial<KnobValues<NoInfer<T>>>>
  /** Where changes are recorded. By default, a log of their own. */
  log?: DecisionLog
}

/** What setting a knob did. */
export interface KnobChange {
  /** Its name. */
  knob: string
  /** Its value before. */
  from: KnobValue
  /** Its value now, within its limits. */
  to: KnobValue
}

/** Values that a model tunes while the plugin runs. Each is stored as the option `<prefix>.<name>`. */
export class Knobs<const T extends Table = Table> {
  readonly #plugin: BasePlugin
  readonly #options = new Map<string, OptionSpec>()
  readonly #presets: Record<string, Record<string, unknown>>
  readonly #log: DecisionLog
  readonly #writes = new Queues()
  /** What is read while a preset is stored, so that the engine never sees half of one. */
  #frozen: Record<string, KnobValue> | undefined

  /** Declares the options and the commands. Call it in the constructor. */
  constructor(plugin: BasePlugin, definition: KnobsDefinition<T>) {
    assertKnownFields('Knobs', definition, ['prefix', 'knobs', 'presets', 'log'])
    const { prefix, knobs = {}, presets = {}, log = new DecisionLog() } = definition
    if (typeof prefix !== 'string' || !/^[a-z][\w-]*$/i.test(prefix))
      throw declarationError('Knobs has a wrong prefix', 'Make it one word, such as "fleet".')
    this.#plugin = plugin
    this.#presets = presets
    this.#log = log
    for (const [name, knob] of Object.entries<Knob>(knobs)) {
      const option = optionFor(prefix, name, knob)
      const { name: optionName, type, ...fields } = option
      plugin.addOption(optionName, type, fields as never)
      this.#options.set(name, option)
    }
    if (this.#options.size === 0) throw declarationError('Knobs has no knobs', 'Declare one.')
    for (const [name, values] of Object.entries(this.#presets)) this.#checkPreset(name, values)
    declareCommands(plugin, this as unknown as Knobs, definition as KnobsDefinition)
  }

  /** A knob's value now. */
  get<Name extends keyof T & string>(name: Name): KnobValue<T[Name]> {
    const option = this.#option(name)
    return (this.#frozen?.[name] ?? this.#plugin.getOptionValue(option.name)) as KnobValue<T[Name]>
  }

  /** Every knob's value now. */
  values(): KnobValues<T> {
    const entries = [...this.#options.keys()].map((name) => [name, this.get(name)])
    return Object.fromEntries(entries)
  }

  /** Stores a value, which may be given as text. The plugin is not re-created. */
  set(name: keyof T & string, value: unknown, reason?: string): Promise<KnobChange> {
    return this.#inTurn(async () => {
      const option = this.#option(name)
      const change = { knob: name, from: this.get(name), to: readKnob(option, value) }
      await this.#plugin.setOptionValue(option.name, change.to)
      if (change.from !== change.to)
        this.#record('tune', `${name}: ${change.from} → ${change.to}`, reason)
      return change
    })
  }

  /** Resets every knob and then sets the preset's, so presets never stack. */
  async applyPreset(name: string, reason?: string): Promise<KnobValues<T>> {
    const preset = own(this.#presets, name)
    if (preset) return this.#replace(preset, () => this.#record('preset', name, reason))
    throw new AddonError('E_NOT_FOUND', `There is no preset "${name}"`, {
      hint: suggest(name, Object.keys(this.#presets)),
    })
  }

  /** Puts every knob back to its default. */
  reset(reason?: string): Promise<KnobValues<T>> {
    return this.#replace({}, () => this.#record('reset', '', reason))
  }

  /** The last `count` entries of the log, newest last. */
  changes(count?: number): Decision[] {
    return this.#log.entries(count)
  }

  #replace(values: Record<string, unknown>, record: () => void): Promise<KnobValues<T>> {
    return this.#inTurn(async () => {
      this.#frozen = this.values()
      try {
        for (const [name, option] of this.#options)
          await this.#plugin.setOptionValue(option.name, own(values, name))
      } finally {
        this.#frozen = undefined
      }
      record()
      return this.values()
    })
  }

  #checkPreset(preset: string, values: Record<string, unknown>): void {
    assertKnownFields(`Preset "${preset}"`, values, [...this.#options.keys()])
    try {
      for (const [name, value] of Object.entries(values)) coerceOption(this.#option(name), value)
    } catch (error) {
      throw declarationError(`In preset "${preset}", ${messageOf(error)}`, 'Correct its value.')
    }
  }

  #option(name: string): OptionSpec {
    const option = this.#options.get(name)
    if (option) return option
    throw new AddonError('E_SETTING_UNKNOWN', `There is no knob "${name}"`, {
      hint: suggest(name, this.#options.keys()),
    })
  }

  #record(action: string, detail: string, reason: string | undefined): void {
    this.#log.record(action, detail, reason ? { reason } : {})
  }

  #inTurn<Result>(task: () => Promise<Result>): Promise<Result> {
    return this.#writes.run('', task)
  }
}
