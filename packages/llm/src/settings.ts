import {
  AddonError,
  addonIdOf,
  choicesOf,
  type Fix,
  fixToSet,
  type OptionSpec,
  plain,
  suggest,
  type Text,
} from '@addons/core/internal'
import type { Provider } from './provider.js'
import { REMOTE, SETTINGS } from './setup.js'

const TEXTS = ['label', 'description', 'tooltip', 'placeholder', 'help'] as const

/** The options of a provider's settings, or of its remote tools, by key. */
export function schemaOf(
  provider: Provider,
  part: 'settings' | 'remote_tools',
): Record<string, OptionSpec> {
  const remote = part === 'remote_tools'
  return Object.fromEntries(
    [...provider[SETTINGS]]
      .filter(([key]) => key.startsWith(REMOTE) === remote)
      .map(([key, { option, translated }]) => [
        remote ? key.slice(REMOTE.length) : key,
        translated ? translate(provider, option) : plain(option),
      ]),
  )
}

/** The fix that sets one of a provider's settings. */
export function fixFor(provider: Provider, key: string): Fix {
  return fixToSet(addonIdOf(provider), optionOf(provider, key))
}

/** A setting's key, which may be written with `extra.` before it. */
export function bare(key: string): string {
  return key.replace(/^extra\./, '')
}

/** The option that holds a setting. */
export function optionOf(provider: Provider, key: string): OptionSpec {
  const setting = provider[SETTINGS].get(bare(key))
  if (setting) return setting.option
  throw new AddonError('E_SETTING_UNKNOWN', `The provider has no setting "${key}"`, {
    hint: `${suggest(key, provider[SETTINGS].keys())} Settings are declared in setup(), and cannot be read before start().`,
  })
}

function translate(provider: Provider, declared: OptionSpec): OptionSpec {
  const inLanguage = (text: Text): Text => (typeof text === 'string' ? provider.trans(text) : text)
  const option = plain(declared)
  for (const field of TEXTS) option[field] &&= inLanguage(option[field])
  option.keys &&= choicesOf(option).map(({ value, label }) => ({ [value]: inLanguage(label) }))
  return option
}
