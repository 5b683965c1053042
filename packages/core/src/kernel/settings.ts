import { APP, APP_OPTIONS, type AppSettings } from '../app-settings.js'
import { type Json, own } from '../data.js'
import { AddonError, messageOf } from '../errors.js'
import type { Advice } from '../fix.js'
import { coerceOption, coerceSetting, defaultOf } from '../options/coerce.js'
import { defineOption } from '../options/define.js'
import { findOption, fixToSet, isSelector, listOf, type OptionSpec } from '../options/spec.js'
import type { Kernel } from './kernel.js'
import type { SettingChange } from './types.js'

/** Whatever has settings: an add-on, enabled or not, or the app. */
export interface Configurable {
  /** The add-on's id, or `app`. */
  readonly id: string
  /** All that can be set. */
  readonly options: readonly OptionSpec[]
}

/** One option's value, and where it came from. */
export interface Setting {
  /** Undefined if it is unset, and its type has no empty value. */
  value: Json | undefined
  /** Where the value came from. */
  source: 'stored' | 'env' | 'default'
  /** Whether it must not be shown. */
  secret: boolean
  /** Why the option must be set before its add-on can work. */
  problem?: string
}

/** Holds one tenant's settings to the rules of someone else. */
export interface SettingLimits {
  /** What an option is instead, if the tenant may not have `setting`. */
  limit(subject: Configurable, option: OptionSpec, setting: Setting): Setting | undefined
  /** Throws or rejects if the changes may not be stored. Undefined if there is nothing to wait for. */
  check(
    subject: Configurable,
    changes: readonly SettingChange[],
    byAddon: boolean,
  ): Promise<unknown> | undefined
}

export interface Resolved {
  values: Map<string, unknown>
  /** Why the add-on cannot work yet, with the command that fixes it. */
  blocker: AddonError | undefined
}

const LOST_KEY =
  'Its key is missing or wrong: restore secret.key in the home, unlock the keychain that it names, or correct ADDONS_SECRET_KEY. If the key is lost, unset each secret, and enter them again.'

/** Gives each option its value: the stored one, else the environment's, else its default. */
export class Settings {
  readonly app: Configurable
  readonly #kernel: Kernel
  #appValues: AppSettings | undefined

  constructor(kernel: Kernel) {
    this.#kernel = kernel
    const { defaults = {} } = kernel.options
    const specs = Object.entries(APP_OPTIONS).map(([name, { type, ...fields }]) =>
      defineOption(name, type, { ...fields, value: own(defaults, name) ?? fields.value }),
    )
    for (const name of Object.keys(defaults)) findOption(APP, specs, name)
    this.app = { id: APP, options: specs }
  }

  get appValues(): Readonly<AppSettings> {
    this.#appValues ??= Object.fromEntries(this.resolve(this.app).values) as unknown as AppSettings
    return this.#appValues
  }

  /** Reads the app's settings again. */
  refreshApp(): void {
    this.#appValues = undefined
  }

  /** The value that an add-on gets for one of its `options`. */
  read(id: string, option: OptionSpec, options?: readonly OptionSpec[]): Setting {
    const { slots, options: setup } = this.#kernel
    const setting = this.readFrom(setup.store.values(id), id, option)
    if (!setup.limits) return setting
    const subject = { id, options: options ?? slots.under(id)[0]?.options ?? [option] }
    return setup.limits.limit(subject, option, setting) ?? setting
  }

  /** An option's value if these were the stored ones, before any limit. */
  readFrom(stored: Readonly<Record<string, Json>>, id: string, option: OptionSpec): Setting {
    const { store, env = {} } = this.#kernel.options
    const name = namesOf(option).find(
      (candidate) =>
        own(stored, candidate) !== undefined &&
        // What an add-on stored under another name or type is no choice of the user's.
        !(isSelector(option) && store.isSelfSet?.(id, candidate)),
    )
    const variable = listOf(option.env).find((candidate) => env[candidate])
    const secret =
      option.secret === true || (name !== undefined && store.secretNames(id).includes(name))
    const given = name === undefined ? variable && env[variable] : stored[name]
    const source = name !== undefined ? 'stored' : variable ? 'env' : 'default'
    if (secret) this.#kernel.reporter.redactor.learn(given || option.value)
    const isLost = source === 'default' && store.unreadable(id).includes(option.name)
    try {
      const value = source === 'default' ? defaultOf(option) : coerceOption(option, given)
      return { value, source, secret, problem: lackOf(option, value, isLost) }
    } catch (error) {
      const place = source === 'env' ? `the variable ${variable}` : 'the stored value'
      const problem = `${messageOf(error)}, which ${place} is not`
      return { value: defaultOf(option), source, secret, problem }
    }
  }

  /** Has an add-on's secrets masked before its first use, for another add-on may come upon them. */
  learnSecrets(id: string, options: readonly OptionSpec[]): void {
    const { store } = this.#kernel.options
    for (const option of options) if (option.secret) this.readFrom(store.values(id), id, option)
  }

  resolve({ id, options }: Configurable): Resolved {
    const values = new Map<string, unknown>()
    const problems = options.flatMap((option) => {
      const { value, problem } = this.read(id, option, options)
      values.set(option.name, value)
      return problem ? { problem, ...this.adviceFor(id, option) } : []
    })
    if (problems.length === 0) return { values, blocker: undefined }
    const message = `${id} is not configured: ${problems.map(({ problem }) => problem).join('; ')}`
    const blocker = new AddonError('E_SETTING_MISSING', message, {
      hint: problems.find(({ hint }) => hint)?.hint,
      fixes: problems.flatMap(({ fixes = [] }) => fixes),
      addon: id,
    })
    return { values, blocker }
  }

  /** Checks values and says what to store. Undefined unsets an option, under its earlier names too. */
  changesFor({ id, options }: Configurable, values: Record<string, unknown>): SettingChange[] {
    return Object.entries(values).flatMap(([name, given]): SettingChange[] => {
      const option = findOption(id, options, name)
      const secret = option.secret === true
      if (given === undefined)
        return namesOf(option).map((name) => ({ name, value: undefined, secret }))
      const value = coerceSetting(option, given)
      if (secret) this.#kernel.reporter.redactor.learn(value)
      return [{ name, value, secret }]
    })
  }

  /** What to do about an option that must be set. */
  adviceFor(id: string, option: OptionSpec): Advice {
    const isLost = this.#kernel.options.store.unreadable(id).includes(option.name)
    return { hint: isLost ? LOST_KEY : undefined, fixes: [fixToSet(id, option)] }
  }
}

function lackOf(
  { name, required }: OptionSpec,
  value: unknown,
  isLost: boolean,
): string | undefined {
  if (isLost) return `the secret "${name}" cannot be decrypted, and needs its key or re-entry`
  const empty = value === undefined || value === '' || (Array.isArray(value) && value.length === 0)
  return required && empty ? `"${name}" is not set` : undefined
}

/** An option's name, and those that it had before. */
export function namesOf(option: OptionSpec): string[] {
  return [option.name, ...listOf(option.renamed_from)]
}
