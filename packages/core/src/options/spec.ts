import type { Json } from '../data.js'
import type { Text } from '../i18n.js'

/** Dify's choice of a model. */
export type ModelConfig = { provider: string; model: string; model_type?: string }

/** Dify's choice of a tool. */
export type ToolSelector = {
  provider_id: string
  tool_name: string
  tool_description?: string
  tool_configuration?: Record<string, Json>
  tool_parameters?: Record<string, Json>
}

/** The value that an option of each type holds. */
export interface OptionValues {
  text: string
  textarea: string
  bool: boolean
  int: number
  float: number
  combo: string
  bool_list: string[]
  dict: Record<string, Json> | Record<string, Json>[]
  /** The switch of a command. */
  cmd: boolean
  button: undefined
  'model-selector': ModelConfig
  'app-selector': { app_id: string }
  'array[tools]': ToolSelector[]
  'dataset-selector': string
}

export type OptionType = keyof OptionValues

/** Choices as values, as `{ value: label }` items or as one such object. A dict's are its columns. */
export type OptionKeys = readonly (string | Record<string, Text>)[] | Record<string, Text>

/** What can be said of an option beside its name and type. */
export interface OptionFields<Value = unknown> {
  /** The default. */
  value?: Value | null
  label?: Text
  description?: Text
  tooltip?: Text
  placeholder?: Text
  /** The label of the link in `urls`. */
  help?: Text
  urls?: string | readonly string[] | Record<string, string>
  min?: number | null
  max?: number | null
  step?: number
  multiplier?: number
  slider?: boolean
  keys?: OptionKeys
  /** A list of the app's, such as `models`, that a form offers as choices. */
  use?: string
  /** What a selector may pick, such as `llm&vision`. */
  scope?: string
  advanced?: boolean
  /** Stored encrypted, and kept out of listings, logs and errors. */
  secret?: boolean
  /** Survives a reset of the add-on's settings. */
  persist?: boolean
  /** Until it is set, the add-on's hooks are skipped and its commands fail. */
  required?: boolean
  /** Environment variables that give the value when none is stored. */
  env?: string | readonly string[]
  /** Earlier names, whose stored value carries over. */
  renamed_from?: string | readonly string[]
  tab?: string
  subtab?: string
}

/** The one form that every kind of setting takes. */
export interface OptionSpec extends OptionFields {
  name: string
  type: OptionType
}

export interface Choice {
  value: string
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
