import type { OptionType, ToolSelector } from '@addons/core/internal'
import { type ReactNode, useState } from 'react'
import type { Choice, Choices } from '../../src/api/setting-choices.js'
import type { SettingInfo } from '../../src/api/settings.js'
import { useApi } from '../server/queries.js'
import { SearchBox } from '../ui/search-box.js'
import { useText } from '../ui/text.js'
import type { ControlProps } from './control-props.js'

const LISTS: Partial<Record<OptionType, string>> = {
  'model-selector': 'models',
  'app-selector': 'apps',
  'array[tools]': 'tools',
  'dataset-selector': 'indexes',
}
const FILTER_FROM = 9
const MOST_SHOWN = 100

/** The host's list that an option picks from, unless it has choices of its own. */
export function listOf({ type, use, choices }: SettingInfo): string | undefined {
  return LISTS[type] ?? (choices.length > 0 ? undefined : use)
}

function useChoices(setting: SettingInfo, wanted = true): { choices: Choice[]; note: ReactNode } {
  const t = useText()
  const list = listOf(setting)
  const query = new URLSearchParams({ scope: setting.scope ?? '' })
  const { data, error, isLoading } = useApi<Choices>(
    list && wanted ? `settings/choices/${encodeURIComponent(list)}?${query}` : undefined,
  )
  const notes = [error, ...(data?.errors ?? [])].flatMap((failure) => failure?.message ?? [])
  if (isLoading) notes.push(t('console.loading'))
  if (data?.choices.length === 0 && notes.length === 0) notes.push(t('console.settings.no_choices'))
  return {
    choices: data?.choices ?? setting.choices,
    note: notes.length > 0 && <p className="muted setting-note">{notes.join(' ')}</p>,
  }
}

/** A stored value stays on offer even if the host no longer has it. */
function including(choices: Choice[], values: string[]): Choice[] {
  const known = new Set(choices.map(({ value }) => value))
  const absent = values.filter((value) => value && !known.has(value))
  return [...absent.map((value) => ({ value, label: value })), ...choices]
}

/** One of a closed list. */
export function Select({ setting, value, onChange, aria }: ControlProps): ReactNode {
  const t = useText()
  const { choices, note } = useChoices(setting)
  return (
    <>
      <select {...aria} value={String(value)} onChange={(event) => onChange(event.target.value)}>
        {(!setting.default || !value) && <option value="">{t('console.settings.none')}</option>}
        {including(choices, [String(value)]).map((choice) => (
          <option key={choice.value} value={choice.value}>
            {choice.label}
          </option>
        ))}
      </select>
      {note}
    </>
  )
}

/** Any text, with suggestions. They are fetched on first focus, for models cost a request to each provider. */
export function Suggest({ setting, value, onChange, aria }: ControlProps): ReactNode {
  const t = useText()
  const [wanted, setWanted] = useState(false)
  const { choices, note } = useChoices(setting, wanted)
  return (
    <>
      <input
        {...aria}
        list={`${aria.id}-list`}
        autoComplete="off"
        placeholder={setting.placeholder || (listOf(setting) && t('console.settings.pick'))}
        value={String(value)}
        onFocus={() => setWanted(true)}
        onChange={(event) => onChange(event.target.value)}
      />
      <datalist id={`${aria.id}-list`}>
        {choices.map((choice) => (
          <option key={choice.value} value={choice.value} label={choice.label} />
        ))}
      </datalist>
      {note}
    </>
  )
}

/** Several of a list. */
export function Checks({ setting, value, onChange, aria }: ControlProps): ReactNode {
  const t = useText()
  const [filter, setFilter] = useState('')
  const { choices, note } = useChoices(setting)
  const chosen = value as string[]
  const [first] = useState(chosen)
  const all = including(choices, [...new Set([...first, ...chosen])])
  const shown = all
    .filter(({ value, label }) => `${value} ${label}`.toLowerCase().includes(filter.toLowerCase()))
    .filter(({ value }, index) => index < MOST_SHOWN || chosen.includes(value))
  const toggle = (item: string): void =>
    onChange(chosen.includes(item) ? chosen.filter((other) => other !== item) : [...chosen, item])
  return (
    <fieldset {...aria} className="setting-checks" aria-label={setting.label}>
      {all.length >= FILTER_FROM && (
        <SearchBox
          label={t('console.settings.filter')}
          placeholder={t('console.settings.filter_of', { count: all.length })}
          value={filter}
          onChange={setFilter}
        />
      )}
      <div>
        {shown.map((choice) => (
          <label key={choice.value}>
            <input
              type="checkbox"
              checked={chosen.includes(choice.value)}
              onChange={() => toggle(choice.value)}
            />
            {choice.label}
          </label>
        ))}
      </div>
      {note}
    </fieldset>
  )
}

/** Several commands. One that stays chosen keeps its configuration. */
export function Tools({ value, onChange, ...props }: ControlProps): ReactNode {
  const keyOf = (tool: ToolSelector): string => `${tool.provider_id}/${tool.tool_name}`
  const tools = value as ToolSelector[]
  const known = [...tools, ...(props.setting.value as ToolSelector[])]
  const toolFor = (key: string): ToolSelector => {
    const [provider_id = '', ...name] = key.split('/')
    return known.find((tool) => keyOf(tool) === key) ?? { provider_id, tool_name: name.join('/') }
  }
  return (
    <Checks
      {...props}
      value={tools.map(keyOf)}
      onChange={(keys) => onChange((keys as string[]).map(toolFor))}
    />
  )
}
