import { type ReactNode, useState } from 'react'
import type { SettingInfo, SettingsForm, SettingTab } from '../../src/api/settings.js'
import { Tabs } from '../ui/tabs.js'
import { useText } from '../ui/text.js'

interface Props {
  form: SettingsForm
  /** The options that need attention. */
  marked: ReadonlySet<string>
  /** The option to bring into view. */
  reveal: string | undefined
  field(setting: SettingInfo): ReactNode
}

type Tab = Omit<SettingTab, 'subtabs'>

/** A form's fields, under its tabs, subtabs and advanced groups. */
export function Sections({ form: { settings, tabs }, marked, reveal, field }: Props): ReactNode {
  const t = useText()
  // An option of the open tab stands for it, at both levels.
  const [anchor, setAnchor] = useState<string>()
  const [revealed, setRevealed] = useState(reveal)
  if (reveal !== revealed) {
    setRevealed(reveal)
    if (reveal) setAnchor(reveal)
  }
  const openOf = <T extends Tab>(level: T[]): T | undefined =>
    level.find(({ options }) => anchor !== undefined && options.includes(anchor)) ?? level[0]
  const tab = openOf(tabs)
  const subtab = openOf(tab?.subtabs ?? [])
  const names = new Set((subtab ?? tab)?.options)
  const shown = settings.filter(({ name }) => names.has(name))
  const basic = shown.filter((setting) => !setting.advanced)
  const advanced = shown.filter((setting) => setting.advanced)
  const kept = settings.filter(({ declared }) => !declared)
  const row = (label: string, level: (Tab & Partial<SettingTab>)[], open?: Tab): ReactNode =>
    level.length > 1 && (
      <Tabs
        label={t(label)}
        selected={open?.id ?? ''}
        onSelect={(id) => {
          const chosen = level.find((other) => other.id === id)
          setAnchor((chosen?.subtabs?.[0] ?? chosen)?.options[0])
        }}
        tabs={level.map(({ id, label, options }) => ({
          id,
          title: (
            <>
              {label || t('console.settings.tab.general')}
              {options.some((name) => marked.has(name)) && <Mark />}
            </>
          ),
        }))}
      />
    )
  return (
    <>
      {row('console.settings.tabs', tabs, tab)}
      <div className="setting-subtabs">
        {row('console.settings.subtabs', tab?.subtabs ?? [], subtab)}
      </div>
      {basic.length > 0 && <div className="list">{basic.map(field)}</div>}
      {advanced.length > 0 && (
        <Group
          key={advanced[0]?.name}
          title={t('console.settings.advanced')}
          urgent={basic.length === 0 || advanced.some(({ name }) => marked.has(name))}
        >
          {advanced.map(field)}
        </Group>
      )}
      {kept.length > 0 && <Group title={t('console.settings.kept')}>{kept.map(field)}</Group>}
    </>
  )
}

/** It opens when it becomes urgent, and only its user closes it. */
function Group(props: { title: string; urgent?: boolean; children: ReactNode }): ReactNode {
  const [open, setOpen] = useState(false)
  return (
    <details open={open || props.urgent} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{props.title}</summary>
      <div className="list">{props.children}</div>
    </details>
  )
}

/** Says that something under it needs attention. */
export function Mark(): ReactNode {
  return (
    <span
      className="setting-mark"
      role="img"
      aria-label={useText()('console.settings.attention')}
    />
  )
}
