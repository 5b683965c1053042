import {
  assertKnownFields,
  declarationError,
  isRecord,
  listOf,
  type OptionFields,
  type OptionSpec,
  type OptionType,
  optionFromData,
} from '@addons/core/internal'

/** One setting of a provider: an option, in either spelling of its fields. */
export interface ProviderSetting extends OptionFields {
  /** By default, `str`. */
  type?: OptionType | 'str'
  /** Another spelling of `value`. */
  default?: unknown
  /** Another spelling of `description`. */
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
  /** Its key, which is always secret, its base URL, and all others under `extra`. */
  settings?: {
    api_key?: ProviderSetting
    api_base?: ProviderSetting
    extra?: Record<string, ProviderSetting>
  }
  /** Tools that run at the provider, and their parameters. One with `tool: true` is a switch. */
  remote_tools?: Record<string, ProviderSetting & { tool?: boolean }>
}

/** A setting, as the option that holds it. */
export interface Setting {
  option: OptionSpec
  translated: boolean
  /** Whether it switches a remote tool. */
  tool?: boolean
}

/** Where a provider keeps its settings, by key. Any copy of this package can find them there. */
export const SETTINGS: unique symbol = Symbol.for('addons.llm.settings')

/** What the keys of remote tools start with, among the settings. */
export const REMOTE = 'remote_tools.'

const PER_MODEL: Record<string, ProviderSetting> = {
  model_args: {
    type: 'dict',
    label: 'Arguments by model',
    desc: 'Such as {"<model>": {"temperature": 0}}',
    advanced: true,
  },
  model_env: {
    type: 'dict',
    label: 'Environment by model',
    desc: 'Such as {"<model>": {"<variable or setting>": "<value>"}}',
    advanced: true,
    secret: true,
  },
}

const FIELDS = ['openai_compatible', 'require_api_key', 'settings', 'remote_tools']

/** Checks what `setup()` returned, and gives its settings. Each option's name gets the `prefix`. */
export function readSetup(setup: ProviderSetup, prefix: string): Map<string, Setting> {
  assertObject('What setup() returns', setup)
  assertKnownFields('setup()', setup, FIELDS)
  const { openai_compatible, require_api_key, settings = {}, remote_tools = {} } = setup
  assertObject('The remote_tools of setup()', remote_tools)
  assertObject('The settings of setup()', settings)
  const { api_key, api_base, extra = {}, ...others } = settings
  for (const key of Object.keys(others)) {
    throw declarationError(
      `setup() has the setting "${key}" outside extra`,
      'Move it to settings.extra, where all but api_key and api_base belong.',
    )
  }
  assertObject('The extra settings of setup()', extra)
  for (const key of Object.keys(extra).filter((name) => Object.hasOwn(PER_MODEL, name))) {
    throw declarationError(`Every provider already has the setting "${key}"`, 'Rename yours.')
  }
  // An operator must be able to give these two, whether or not the author thought of them.
  const given: Record<string, ProviderSetting> = {
    ...((api_key || openai_compatible || require_api_key) && {
      api_key: { label: 'API key', ...api_key },
    }),
    ...((api_base || openai_compatible) && { api_base: { label: 'Base URL', ...api_base } }),
    ...extra,
    ...PER_MODEL,
  }
  const read = new Map(
    Object.entries(given).map(([key, field]) => [key, toSetting(key, field, prefix)]),
  )
  for (const [key, field] of Object.entries(remote_tools)) {
    assertObject(`The remote tool "${key}"`, field)
    const { tool, ...rest } = field
    const setting = toSetting(REMOTE + key, { ...(tool && { type: 'bool' }), ...rest }, prefix)
    if (tool && setting.option.type !== 'bool') {
      throw declarationError(`The remote tool "${key}" is not a switch`, 'Make its type bool.')
    }
    read.set(REMOTE + key, { ...setting, tool })
  }
  return read
}

function toSetting(key: string, field: ProviderSetting, prefix: string): Setting {
  assertObject(`The setting "${key}"`, field)
  const { use_locale, ...data } = field
  const option = optionFromData({ type: 'str', ...data, name: prefix + key })
  if (key === 'api_key') option.secret = true
  if (key === 'api_base') option.address = true
  option.renamed_from &&= listOf(option.renamed_from).map((name) => prefix + name)
  return { option, translated: use_locale === true }
}

function assertObject(what: string, value: unknown): void {
  if (isRecord(value) && !('then' in value)) return
  throw declarationError(`${what} is not a plain object`, 'Make it one. setup() cannot be async.')
}
