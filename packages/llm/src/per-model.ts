import {
  AddonError,
  coerceOption,
  isRecord,
  listOf,
  type ModelItem,
  type OptionSpec,
  own,
  plain,
  suggest,
} from '@addons/core/internal'
import type { Provider } from './provider.js'
import { bare, fixFor, optionOf } from './settings.js'
import { SETTINGS } from './setup.js'

type Table = 'model_args' | 'model_env'

/** What the operator's `model_args` gives a model. */
export function argumentsOf(provider: Provider, model: ModelItem): Record<string, unknown> {
  return plain(entryOf(provider, 'model_args', model))
}

/** What the operator's `model_env` gives a model. The process's own environment is never changed. */
export function environmentOf(provider: Provider, model: ModelItem): Map<string, string> {
  const known = [...provider[SETTINGS]].flatMap(([key, { option }]) => namesOf(key, option))
  const given = Object.entries(entryOf(provider, 'model_env', model))
  for (const [name, value] of given) {
    // A misspelt base URL would send the conversation to the wrong server.
    if (!known.includes(name)) {
      throw invalid(
        provider,
        'model_env',
        `has "${name}", which no setting reads`,
        suggest(name, known),
      )
    }
    if (typeof value === 'object') {
      throw invalid(provider, 'model_env', `has no text for "${name}"`, 'Give it text.')
    }
  }
  return new Map(given.map(([name, value]) => [name, String(value)]))
}

/** A setting's value for one model. */
export function settingFor(provider: Provider, model: ModelItem, key: string): unknown {
  const given = overrideOf(provider, model, key)
  if (given !== undefined) return coerceOption(optionOf(provider, key), given)
  if (key === 'api_key' && hasOwnServer(provider, model)) return ''
  return provider.getConfig(key)
}

/** Whether a model is on another server than its provider's, which must not get the provider's key. */
export function hasOwnServer(provider: Provider, model: ModelItem): boolean {
  const base = provider.hasConfig('api_base') ? overrideOf(provider, model, 'api_base') : undefined
  return base !== undefined && originOf(base) !== originOf(provider.getConfig('api_base'))
}

/** The error for a table that cannot be used as it is. */
export function invalid(provider: Provider, table: Table, fault: string, hint: string): AddonError {
  return new AddonError('E_SETTING_INVALID', `The ${table} of ${provider.id} ${fault}`, {
    hint,
    fixes: [fixFor(provider, table)],
  })
}

function overrideOf(provider: Provider, model: ModelItem, key: string): string | undefined {
  return provider.getEnvOverride(model, namesOf(bare(key), optionOf(provider, key)))
}

function entryOf(provider: Provider, table: Table, model: ModelItem): Record<string, unknown> {
  const rows = [provider.getConfig<Record<string, unknown>[]>(table)].flat()
  if (!rows.flatMap((row) => Object.values(row)).every(isRecord)) {
    throw invalid(
      provider,
      table,
      'is not keyed by model',
      'Write {"<model>": {"<name>": "<value>"}}.',
    )
  }
  const entries = rows.flatMap((row) => [
    own(row, `${model.provider}/${model.id}`),
    own(row, model.id),
  ])
  return entries.find(isRecord) ?? {}
}

function namesOf(key: string, option: OptionSpec): string[] {
  return [key, ...listOf(option.env)]
}

function originOf(url: string): string {
  return URL.canParse(url) ? new URL(url).origin : url
}
