import type { ErrorData, Json } from '@addons/core/internal'
import { ExternalLink } from 'lucide-react'
import { type ReactNode, useId } from 'react'
import type { SettingInfo } from '../../src/api/settings.js'
import { useText } from '../ui/text.js'
import { Control } from './control.js'
import { editable } from './draft.js'

interface Props {
  setting: SettingInfo
  /** Its unsaved value. Null unsets it. */
  edit: Json | undefined
  error: ErrorData | undefined
  /** Undefined drops the edit. */
  onEdit(value: Json | undefined): void
  /** Absent while a button would act on other values than those shown. */
  onPress: (() => void) | undefined
}

/** One option: its texts, its control, and where its value comes from. */
export function Field({ setting, edit, error, onEdit, onPress }: Props): ReactNode {
  const t = useText()
  const id = useId()
  const { type, label, description, tooltip, secret, source, declared } = setting
  const saved = editable(setting, setting.value)
  const value = edit === null ? editable(setting, setting.default) : (edit ?? saved)
  const problem = error?.message ?? (edit === undefined ? setting.problem : undefined)
  const isSwitch = !secret && (type === 'bool' || type === 'cmd')
  const change = (next: Json): void =>
    onEdit(JSON.stringify(next) === JSON.stringify(saved) ? undefined : next)
  const about = description && (
    <p id={`${id}-about`} className="muted">
      {description}
    </p>
  )
  if (type === 'button') {
    return (
      <div className="setting">
        <div className="row">
          <button
            type="button"
            className="button"
            title={tooltip}
            disabled={!onPress}
            onClick={onPress}
          >
            {label}
          </button>
          {!onPress && <span className="muted">{t('console.settings.save_first')}</span>}
        </div>
        {about}
        <Links setting={setting} />
      </div>
    )
  }
  const control = (
    <Control
      setting={edit === null ? { ...setting, value: setting.default } : setting}
      value={value}
      onChange={change}
      aria={{ id, 'aria-describedby': `${id}-about ${id}-problem`, 'aria-invalid': !!problem }}
    />
  )
  const unset = secret || !declared ? 'console.settings.clear' : 'console.settings.use_default'
  return (
    <div className="setting" data-edited={edit !== undefined}>
      <div className="row">
        <label htmlFor={id} title={tooltip}>
          {isSwitch && label === setting.name ? label.replace(/^cmd\./, '') : label}
        </label>
        {type === 'cmd' && <span className="badge">{t('console.settings.command')}</span>}
        {setting.required && <span className="badge">{t('console.settings.required')}</span>}
        {edit === null ? (
          <span className="badge warning">{t('console.settings.will_clear')}</span>
        ) : (
          <Source setting={setting} />
        )}
        <span className="grow" />
        {edit !== undefined ? (
          <button type="button" className="text-button" onClick={() => onEdit(undefined)}>
            {t('console.settings.undo')}
            <span className="visually-hidden"> {label}</span>
          </button>
        ) : (
          source === 'stored' && (
            <button type="button" className="text-button" onClick={() => onEdit(null)}>
              {t(unset)}
              <span className="visually-hidden"> {label}</span>
            </button>
          )
        )}
        {isSwitch && control}
      </div>
      {about}
      {declared && !isSwitch && control}
      {!declared && <output id={id}>{JSON.stringify(setting.value)}</output>}
      {problem && (
        <p id={`${id}-problem`} className="setting-problem" role={error && 'alert'}>
          {problem}
        </p>
      )}
      <Links setting={setting} />
    </div>
  )
}

function Source({ setting: { source, env } }: { setting: SettingInfo }): ReactNode {
  const t = useText()
  if (source === 'default') return null
  return (
    <span className="badge success">
      {t(`console.settings.source.${source}`, { names: [env].flat().join(', ') })}
    </span>
  )
}

function Links({ setting: { urls = [], help } }: { setting: SettingInfo }): ReactNode {
  const links = [urls]
    .flat()
    .flatMap((item) => (typeof item === 'string' ? [[help || item, item]] : Object.entries(item)))
    .filter(([, url]) => /^(https?:\/\/|mailto:)/i.test(String(url)))
  if (links.length === 0) return help && <p className="muted">{help}</p>
  return (
    <div className="row">
      {links.map(([label, url]) => (
        <a key={url} href={url} target="_blank" rel="noreferrer noopener">
          {label} <ExternalLink />
        </a>
      ))}
    </div>
  )
}
