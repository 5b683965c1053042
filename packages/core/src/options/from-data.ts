import { isRecord, type Json, own } from '../data.js'
import type { Manifest, ManifestSetting } from '../manifest/types.js'
import { defineOption } from './define.js'
import { listOf, type OptionSpec, type OptionType } from './spec.js'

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

/** One option for each key that `settings`, `config` or `secrets` names. */
export function optionsOfManifest(manifest: Partial<Manifest>): OptionSpec[] {
  const { settings = [], config, secrets } = manifest
  const secret = new Set(listOf(secrets))
  const listed = new Set(settings.map(nameOf))
  const implied = [...new Set([...Object.keys(config ?? {}), ...secret])]
    .filter((name) => !listed.has(name))
    .map((name) => ({ name, type: typeOf(own(config, name)) }))
  return [...settings, ...implied].map((setting) => {
    const name = nameOf(setting)
    // The setting's own default comes later, and so wins.
    const data = { value: own(config, name), ...setting }
    return optionFromData(secret.has(name) ? { ...data, secret: true } : data)
  })
}

function nameOf({ name, key }: ManifestSetting): string {
  return name ?? key ?? ''
}

function typeOf(value: Json | undefined): OptionType {
  if (typeof value === 'boolean') return 'bool'
  // JSON cannot tell 1 from 1.0, so a whole default does not make a whole number.
  if (typeof value === 'number') return 'float'
  if (Array.isArray(value)) return value.some(isRecord) ? 'dict' : 'bool_list'
  return isRecord(value) ? 'dict' : 'text'
}
