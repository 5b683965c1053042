import type { Json } from '../data.js'
import { AddonError } from '../errors.js'
import type { Fix } from '../fix.js'
import type { Text } from '../i18n.js'
import { suggest } from '../suggest.js'

/** Dify's choice of a model. */
export type ModelConfig = {
  /** The id of the provider. */
  provider: string
  /** The model's own id. */
  model: string
  /** Such as `llm` or `text-embedding`. */
  model_type?: string
}

/** Dify's choice of a tool. */
export type ToolSelector = {
  /** The add-on that has the tool. */
  provider_id: string
  /** Its command. */
  tool_name: string
  /** What a model is told of it, in place of its own description. */
  tool_description?: string
  /** Arguments that the user has fixed, and that no model sees. */
  tool_configuration?: Record<string, Json>
  /** The only arguments that a call may give. By default, the tool's own. */
  tool_parameters?: Record<string, Json>
}

/** The value that an option of each type holds. */
export interface OptionValues {
  /** One line. */
  text: string
  /** Several lines. */
  textarea: string
  /** A switch. */
  bool: boolean
  /** A whole number. */
  int: number
  /** Any finite number. */
  float: number
  /** One of `keys`. */
  combo: string
  /** Any number of `keys`. */
  bool_list: string[]
  /** An object, or the rows of a table. */
  dict: Record<string, Json> | Record<string, Json>[]
  /** The switch of a command. */
  cmd: boolean
  /** An action in a form, which holds nothing. */
  button: undefined
  /** A model that the user lends the add-on. */
  'model-selector': ModelConfig
  /** An agent or workflow that the user lends it. */
  'app-selector': { app_id: string }
  /** Commands that the user lends it. */
  'array[tools]': ToolSelector[]
  /** The name of an index that the user lends it. */
  'dataset-selector': string
}

/** The type of an option, which decides its value and its field in a form. */
export type OptionType = keyof OptionValues

/** Choices as values, as `{ value: label }` items or as one such object. A dict's are its columns. */
export type OptionKeys = readonly (string | Record<string, Text>)[] | Record<string, Text>

/** What can be said of an option beside its name and type. */
export interface OptionFields<Value = unknown> {
  /** The default. */
  value?: Value | null
  /** Its name in a form. */
  label?: Text
  /** What it is for. */
  description?: Text
  /** A further hint about it. */
  tooltip?: Text
  /** What its empty field shows. */
  placeholder?: Text
  /** The label of the link in `urls`. */
  help?: Text
  /** Links to read more at: addresses, or `{ label: address }`. */
  urls?: string | readonly string[] | Record<string, string>
  /** The least that a number may be. */
  min?: number | null
  /** The most that a number may be. */
  max?: number | null
  /** The step of a number's field. */
  step?: number
  /** Divides `step`, so that a slider can move by fractions. */
  multiplier?: number
  /** Shows a number as a slider. */
  slider?: boolean
  /** The choices of a `combo` or `bool_list`, or the columns of a `dict`. */
  keys?: OptionKeys
  /** A list of the app's, such as `models`, that a form offers as choices. */
  use?: string
  /** What a selector may pick, such as `llm&vision`. */
  scope?: string
  /** Shown apart from the ordinary settings. */
  advanced?: boolean
  /** Stored encrypted, and kept out of listings, logs and errors. */
  secret?: boolean
  /** It says where the add-on connects, even if its value holds no URL, as a host name does. */
  address?: boolean
  /** Survives a reset of the add-on's settings. */
  persist?: boolean
  /** Until it is set, the add-on's hooks are skipped and its commands fail. */
  required?: boolean
  /** Environment variables that give the value when none is stored. */
  env?: string | readonly string[]
  /** Earlier names, whose stored value carries over. */
  renamed_from?: string | readonly string[]
  /** The tab of the form that it is on. */
  tab?: string
  /** Its group within that tab. */
  subtab?: string
}

/** The one form that every kind of setting takes. */
export interface OptionSpec extends OptionFields {
  /** Unique within its add-on. */
  name: string
  /** Decides its value and its field in a form. */
  type: OptionType
}

/** One of an option's `keys`. */
export interface Choice {
  /** What is stored. */
  value: string
  /** What people see. */
  label: Text
}

/** An option's `keys`, however they were written. */
export function choicesOf({ keys = [] }: OptionFields): Choice[] {
  return [keys]
    .flat()
    .flatMap((key): Choice[] =>
      typeof key === 'string'
        ? [{ value: key, label: key }]
        : Object.entries(key).map(([value, label]) => ({ value, label })),
    )
}

/** A field that holds one name or several, as a list. */
export function listOf(names: string | readonly string[] | undefined): readonly string[] {
  return typeof names === 'string' ? [names] : (names ?? [])
}

/** The fix that sets an add-on's option. */
export function fixToSet(addon: string, { name, env, secret }: OptionSpec): Fix {
  return { action: 'set', addon, option: name, secret, env: listOf(env)[0] }
}

/** Whether its value lends the add-on a model, tools, an app or a dataset, and so is the user's to give. */
export function isSelector({ type }: OptionSpec): boolean {
  return type === 'array[tools]' || type.endsWith('-selector')
}

/** An add-on's options: the manifest's, then the code's. Code can restate one but not expose a secret. */
export function mergeOptions(
  manifest: readonly OptionSpec[],
  declared: readonly OptionSpec[],
): readonly OptionSpec[] {
  if (manifest.length === 0) return declared
  const merged = new Map(manifest.map((option) => [option.name, option]))
  for (const option of declared) {
    const earlier = merged.get(option.name)
    merged.set(option.name, { ...earlier, ...option, ...(earlier?.secret && { secret: true }) })
  }
  return [...merged.values()]
}

/** The option with a name, among those of the add-on `id`. Throws `E_SETTING_UNKNOWN` if there is none. */
export function findOption(id: string, options: readonly OptionSpec[], name: string): OptionSpec {
  const option = options.find((candidate) => candidate.name === name)
  if (option) return option
  const names = options.map((candidate) => candidate.name)
  throw new AddonError('E_SETTING_UNKNOWN', `${id} has no option "${name}"`, {
    hint: suggest(String(name), names),
    addon: id,
  })
}
