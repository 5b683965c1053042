import { choicesOf, type Json, type OptionSpec, resolveText, type Text } from '@addons/core'
import { MASK, namesOf } from '@addons/core/kernel'
import { ownText } from './listing.js'
import type { TenantParts } from './parts.js'

/** An option as a form or a table shows it: translated, with its value, and with a secret masked. */
export interface SettingInfo
  extends Omit<
    OptionSpec,
    'value' | 'label' | 'description' | 'tooltip' | 'placeholder' | 'help' | 'keys'
  > {
  label: string
  description: string
  tooltip: string
  placeholder: string
  help: string
  choices: { value: string; label: string }[]
  /** A secret that is set shows as asterisks. */
  value: Json
  default: Json
  source: 'stored' | 'env' | 'default'
  secret: boolean
  /** False for a value that is kept although no option that is known declares it. */
  declared: boolean
  /** Why it must be set before the add-on can work. */
  problem?: string
}

/** An add-on's options, then the stored values that none of them accounts for. */
export function describeSettings(
  parts: TenantParts,
  id: string,
  options: readonly OptionSpec[],
): SettingInfo[] {
  const { profile } = parts
  const declared = new Set(options.flatMap(namesOf))
  const stored = new Set([...Object.keys(profile.values(id)), ...profile.unreadable(id)])
  const kept = [...stored].filter((name) => !declared.has(name))
  return [
    ...options.map((option) => describe(parts, id, option)),
    ...kept.map((name) => {
      const secret = profile.secretNames(id).includes(name)
      const value = secret ? MASK : (profile.values(id)[name] ?? null)
      const info = describe(parts, id, { name, type: 'text', secret })
      return { ...info, value, source: 'stored' as const, declared: false, problem: undefined }
    }),
  ]
}

function describe(parts: TenantParts, id: string, option: OptionSpec): SettingInfo {
  const { settings, app } = parts.kernel
  const { value, source, secret, problem } = settings.read(id, option)
  const { keys: _, ...fields } = option
  // A label may itself be a key, as those of providers and loaders are.
  const translate = (text: Text = ''): string =>
    (typeof text === 'string' && text && ownText(parts, { id }, text)) ||
    resolveText(text, app.lang)
  // The specification names a command's texts without the "cmd." of its switch.
  const stems =
    option.type === 'cmd' ? [option.name, option.name.replace(/^cmd\./, '')] : [option.name]
  const text = (field: 'label' | 'description' | 'tooltip' | 'placeholder' | 'help'): string =>
    stems.map((stem) => ownText(parts, { id }, `${stem}.${field}`)).find(Boolean) ??
    translate(option[field])
  const shown = (given: unknown): Json => (secret && given ? MASK : ((given ?? null) as Json))
  return {
    ...fields,
    label: text('label') || option.name,
    description: text('description'),
    tooltip: text('tooltip') || text('description'),
    placeholder: text('placeholder'),
    help: text('help'),
    choices: choicesOf(option).map((choice) => ({
      value: choice.value,
      label: translate(choice.label),
    })),
    value: shown(value),
    default: shown(option.value),
    source,
    secret,
    declared: true,
    problem,
  }
}
