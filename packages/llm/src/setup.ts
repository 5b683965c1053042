import {
  assertKnownFields,
  declarationError,
  isRecord,
  listOf,
  type OptionFields,
  type OptionSpec,
  type OptionType,
  optionFromData,
} from '@addons/core'

/** One setting of a provider: an option, in either spelling of its fields. */
export interface ProviderSetting extends OptionFields {
  /** By default, `str`. */
  type?: OptionType | 'str'
  default?: unknown
  desc?: OptionFields['description']
  /** Whether its label, description and choices are keys in the add-on's translations. */
  use_locale?: boolean
}

/** What `setup()` returns. */
export interface ProviderSetup {
  /** Whether `api_base` speaks OpenAI's chat completions. */
  openai_compatible?: boolean
  /** By default, whether `settings` has an `api_key`. */
  require_api_key?: boolean
  settings?: {
    api_key?: ProviderSetting
    api_base?: ProviderSetting
    extra?: Record<string, ProviderSetting>
  }
  remote_tools?: Record<string, never>
}

/** A setting, as the option that holds it. */
export interface Setting {
  option: OptionSpec
  translated: boolean
}

/** Where a provider keeps its settings, by key. Any copy of this package can find them there. */
export const SETTINGS: unique symbol = Symbol.for('addons.llm.settings')

const FIELDS = ['openai_compatible', 'require_api_key', 'settings', 'remote_tools']

/** Checks what `setup()` returned, and gives its settings. Each option's name gets the `prefix`. */
export function readSetup(setup: ProviderSetup, prefix: string): Map<string, Setting> {
  assertObject('What setup() returns', setup)
  assertKnownFields('setup()', setup, FIELDS)
  const { openai_compatible, require_api_key, settings = {}, remote_tools = {} } = setup
  if (Object.keys(remote_tools).length > 0) {
    throw declarationError('setup() has remote_tools, which this host cannot offer', 'Remove them.')
  }
  assertObject('The settings of setup()', settings)
  const { api_key, api_base, extra = {}, ...others } = settings
  for (const key of Object.keys(others)) {
    throw declarationError(
      `setup() has the setting "${key}" outside extra`,
      'Move it to settings.extra, where all but api_key and api_base belong.',
    )
  }
  assertObject('The extra settings of setup()', extra)
  // An operator must be able to give these two, whether or not the author thought of them.
  const given: Record<string, ProviderSetting> = {
    ...((api_key || openai_compatible || require_api_key) && {
      api_key: { label: 'API key', ...api_key },
    }),
    ...((api_base || openai_compatible) && { api_base: { label: 'Base URL', ...api_base } }),
    ...extra,
  }
  return new Map(Object.entries(given).map(([key, field]) => [key, toSetting(key, field, prefix)]))
}

function toSetting(key: string, field: ProviderSetting, prefix: string): Setting {
  assertObject(`The setting "${key}"`, field)
  const { use_locale, ...data } = field
  const option = optionFromData({ type: 'str', ...data, name: prefix + key })
  if (key === 'api_key') option.secret = true
  option.renamed_from &&= listOf(option.renamed_from).map((name) => prefix + name)
  return { option, translated: use_locale === true }
}

function assertObject(what: string, value: unknown): void {
  if (isRecord(value) && !('then' in value)) return
  throw declarationError(`${what} is not a plain object`, 'Make it one. setup() cannot be async.')
}
