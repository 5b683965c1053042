import {
  choicesOf,
  type Json,
  type OptionSpec,
  own,
  resolveText,
  type Text,
} from '@addons/core/internal'
import { MASK, namesOf } from '@addons/core/internal/kernel'
import { ownText } from '../supervisor/listing.js'
import type { Supervisor } from '../supervisor/supervisor.js'

/** An option as a form or a table shows it: translated, with its value, and with a secret masked. */
export interface SettingInfo
  extends Omit<
    OptionSpec,
    'value' | 'label' | 'description' | 'tooltip' | 'placeholder' | 'help' | 'keys'
  > {
  /** The name to show. */
  label: string
  /** The text under the field. */
  description: string
  /** The text to show on hover. */
  tooltip: string
  /** The text of an empty field. */
  placeholder: string
  /** The label of the link in `urls`. */
  help: string
  /** What there is to choose from, if anything. */
  choices: { value: string; label: string }[]
  /** A secret that is set shows as asterisks. */
  value: Json
  /** The value when none is stored or in the environment. */
  default: Json
  /** Where `value` came from. */
  source: 'stored' | 'env' | 'default'
  /** Whether it is stored encrypted, and masked. */
  secret: boolean
  /** False for a value that is kept although no option that is known declares it. */
  declared: boolean
  /** Why it must be set before the add-on can work. */
  problem?: string
}

/** A tab of a form. An option with no `tab` or `subtab` belongs to the one with the id `general`. */
export interface SettingTab {
  /** What an option's `tab` or `subtab` names. */
  id: string
  /** Empty for a General tab that its add-on does not name. */
  label: string
  /** The names of its options, with those of its subtabs. */
  options: string[]
  /** Empty if none of its options names one. */
  subtabs: Omit<SettingTab, 'subtabs'>[]
}

const GENERAL = 'general'

/** Tabs follow the order of their options, with General first at each level. */
export function describeTabs(
  supervisor: Supervisor,
  id: string,
  options: readonly OptionSpec[],
  labels: Record<string, string>,
): SettingTab[] {
  const describeTab = (tab: string, held: OptionSpec[]): Omit<SettingTab, 'subtabs'> => {
    const label = own(labels, tab)
    const translated =
      ownText(supervisor, { id }, `tab.${tab}`) ?? (label && ownText(supervisor, { id }, label))
    return {
      id: tab,
      label: translated || label || (tab === GENERAL ? '' : tab),
      options: held.map(({ name }) => name),
    }
  }
  return groupBy(options, 'tab').map(([tab, held]) => ({
    ...describeTab(tab, held),
    subtabs: held.some(({ subtab }) => subtab)
      ? groupBy(held, 'subtab').map((group) => describeTab(...group))
      : [],
  }))
}

function groupBy(
  options: readonly OptionSpec[],
  field: 'tab' | 'subtab',
): [string, OptionSpec[]][] {
  const groups = new Map<string, OptionSpec[]>([[GENERAL, []]])
  for (const option of options) {
    const given = option[field] || GENERAL
    const key = given.toLowerCase() === GENERAL ? GENERAL : given
    if (!groups.has(key)) groups.set(key, [])
    groups.get(key)?.push(option)
  }
  return [...groups].filter(([, held]) => held.length > 0)
}

/** An add-on's options, then the stored values that none of them accounts for. */
export function describeSettings(
  supervisor: Supervisor,
  id: string,
  options: readonly OptionSpec[],
): SettingInfo[] {
  const { profile } = supervisor
  const declared = new Set(options.flatMap(namesOf))
  const stored = new Set([...Object.keys(profile.values(id)), ...profile.unreadable(id)])
  const kept = [...stored].filter((name) => !declared.has(name))
  return [
    ...options.map((option) => describe(supervisor, id, option)),
    ...kept.map((name) => {
      const secret = profile.secretNames(id).includes(name)
      const value = secret ? MASK : (profile.values(id)[name] ?? null)
      const info = describe(supervisor, id, { name, type: 'text', secret })
      return { ...info, value, source: 'stored' as const, declared: false, problem: undefined }
    }),
  ]
}

function describe(supervisor: Supervisor, id: string, option: OptionSpec): SettingInfo {
  const { settings, app } = supervisor.kernel
  const { value, source, secret, problem } = settings.read(id, option)
  const { keys: _, ...fields } = option
  // A label may itself be a key, as those of providers and loaders are.
  const translate = (text: Text = ''): string =>
    (typeof text === 'string' && text && ownText(supervisor, { id }, text)) ||
    resolveText(text, app.lang)
  // The specification names a command's texts without the "cmd." of its switch.
  const stems =
    option.type === 'cmd' ? [option.name, option.name.replace(/^cmd\./, '')] : [option.name]
  const text = (field: 'label' | 'description' | 'tooltip' | 'placeholder' | 'help'): string =>
    stems.map((stem) => ownText(supervisor, { id }, `${stem}.${field}`)).find(Boolean) ??
    translate(option[field])
  const shown = (given: unknown): Json =>
    secret && [given].flat().some(Boolean) ? MASK : ((given ?? null) as Json)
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
