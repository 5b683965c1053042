import {
  ADDON_TYPE,
  AddonError,
  addonIdOf,
  BaseAddon,
  choicesOf,
  type OptionSpec,
  plain,
  suggest,
  type Text,
} from '@addons/core'
import type { OpenAI } from 'openai'
import { type ProviderSetup, SETTINGS, type Setting } from './setup.js'

const NAME_KEY = 'provider.name'
const TEXTS = ['label', 'description', 'tooltip', 'placeholder', 'help'] as const

/** An add-on that provides language models. Its `id` is the `provider` of `provider/model`. */
export class BaseLLM extends BaseAddon {
  /** Objects of one add-on share their settings only if they have the same. By default, `id`. */
  configId = ''

  readonly [SETTINGS] = new Map<string, Setting>()

  get [ADDON_TYPE](): string {
    return 'llm'
  }

  /** Declares the provider's settings, and how it is reached. Like the constructor, it reads none. */
  setup(): ProviderSetup {
    return {}
  }

  /** Whether `setup()` declares `openai_compatible`. */
  isOpenaiCompatible(): boolean {
    return this.setup().openai_compatible === true
  }

  /** Whether no request is made until `api_key` is set. Override it if that depends on a setting. */
  requiresApiKey(): boolean {
    const { require_api_key, settings } = this.setup()
    return require_api_key ?? settings?.api_key !== undefined
  }

  /** What its options' names start with, when its add-on has several objects. */
  getConfigId(): string {
    return this.configId || this.id
  }

  /** The translation of `provider.name`, else `name`. */
  getName(): string {
    const translated = this.trans(NAME_KEY)
    return translated === NAME_KEY ? this.name : translated
  }

  /** Each setting's option by its key, translated where it says `use_locale`. It holds no set value. */
  getSettingsSchema(): Record<string, OptionSpec> {
    return Object.fromEntries(
      [...this[SETTINGS]].map(([key, { option, translated }]) => [
        key,
        translated ? translate(this, option) : plain(option),
      ]),
    )
  }

  /** Whether `setup()` declares a setting. */
  hasConfig(key: string): boolean {
    return this[SETTINGS].has(bare(key))
  }

  /** A setting's value, or `fallback` if it is empty. One under `extra` goes by its own key. */
  getConfig<Value = string>(key: string, fallback?: Value): Value {
    if (fallback !== undefined && !this.hasConfig(key)) return fallback
    const value = this.getOptionValue<Value>(optionOf(this, key).name)
    return value === undefined || value === '' ? (fallback ?? value) : value
  }

  /** Stores a setting, such as a refreshed key. The add-on is not re-created. */
  async setConfig(key: string, value: unknown): Promise<void> {
    await this.setOptionValue(optionOf(this, key).name, value)
  }

  /** An `openai` client that knows only `api_base` and `api_key`. Every request is made with it. */
  async getClient(): Promise<OpenAI> {
    const { createClient } = await import('./openai/client.js')
    return createClient(this)
  }
}

/** The command that sets one of a provider's settings. */
export function fixFor(provider: BaseLLM, key: string): string {
  const { name, env } = optionOf(provider, key)
  const [variable] = [env].flat()
  const orVariable = variable ? ` (or set ${variable})` : ''
  return `addons config set ${addonIdOf(provider)} ${name} <value>${orVariable}`
}

function bare(key: string): string {
  return key.replace(/^extra\./, '')
}

function optionOf(provider: BaseLLM, key: string): OptionSpec {
  const setting = provider[SETTINGS].get(bare(key))
  if (setting) return setting.option
  throw new AddonError('E_SETTING_UNKNOWN', `The provider has no setting "${key}"`, {
    hint: `${suggest(key, provider[SETTINGS].keys())} Settings are declared in setup(), and cannot be read before start().`,
  })
}

function translate(provider: BaseLLM, declared: OptionSpec): OptionSpec {
  const inLanguage = (text: Text): Text => (typeof text === 'string' ? provider.trans(text) : text)
  const option = plain(declared)
  for (const field of TEXTS) option[field] &&= inLanguage(option[field])
  option.keys &&= choicesOf(option).map(({ value, label }) => ({ [value]: inLanguage(label) }))
  return option
}
