import { isRecord, type Json, own } from '../data.js'
import type { ManifestFields, ManifestSetting } from '../manifest/types.js'
import { optionFromData } from './from-data.js'
import { listOf, type OptionSpec, type OptionType } from './spec.js'

/** The fields of a manifest that declare options. */
export type OptionSources = Pick<ManifestFields, 'settings' | 'config' | 'secrets'>

/** One option for each key that `settings`, `config` or `secrets` names. */
export function optionsOfManifest({ settings = [], config, secrets }: OptionSources): OptionSpec[] {
  if (settings.length === 0 && !config && !secrets) return []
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
