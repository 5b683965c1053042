import { isRecord, own } from '../data.js'
import { defineOption } from './define.js'
import type { OptionSpec, OptionType } from './spec.js'

/** The type names of PyGPT's providers and loaders, of Dify and of protoAgent. */
const TYPE_ALIASES: Record<string, OptionType> = {
  str: 'text',
  string: 'text',
  'text-input': 'text',
  secret: 'text',
  'secret-input': 'text',
  boolean: 'bool',
  integer: 'int',
  number: 'float',
  select: 'combo',
  list: 'bool_list',
  'tool-selector': 'array[tools]',
}

const FIELD_ALIASES: Record<string, string> = {
  default: 'value',
  desc: 'description',
  helper: 'help',
  url: 'urls',
}

/**
 * Reads a setting that is written as data: an option with its `name` and `type`, a Dify
 * ProviderConfig, or protoAgent's `{ key, type }`.
 */
export function optionFromData(data: Record<string, unknown>): OptionSpec {
  const { name, key, type: given, options, multiple, ...rest } = data
  const fields = Object.fromEntries(
    Object.entries(rest).map(([field, value]) => [own(FIELD_ALIASES, field) ?? field, value]),
  )
  if (given === 'secret' || given === 'secret-input') fields.secret = true
  if (Array.isArray(options)) fields.keys = options.map(toKey)
  const type = own(TYPE_ALIASES, String(given)) ?? (given as OptionType)
  return defineOption(
    (name ?? key) as string,
    type === 'combo' && multiple === true ? 'bool_list' : type,
    fields,
  )
}

function toKey(choice: unknown): unknown {
  return isRecord(choice)
    ? { [String(choice.value)]: choice.label ?? String(choice.value) }
    : choice
}
