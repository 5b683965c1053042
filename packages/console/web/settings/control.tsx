import type { ReactNode } from 'react'
import { Switch } from '../ui/switch.js'
import { useText } from '../ui/text.js'
import type { ControlProps } from './control-props.js'
import { Dict } from './dict.js'
import { Checks, listOf, Select, Suggest, Tools } from './pickers.js'

/** The control that suits an option. */
export function Control(props: ControlProps): ReactNode {
  const { setting, value, onChange, aria } = props
  const list = listOf(setting)
  const hasChoices = list !== undefined || setting.choices.length > 0
  if (setting.secret) return <Secret {...props} />
  switch (setting.type) {
    case 'bool':
    case 'cmd':
      return <Switch {...aria} checked={value === true} onChange={onChange} />
    case 'int':
    case 'float':
      return <Numeric {...props} />
    case 'dict':
      return <Dict {...props} />
    case 'array[tools]':
      return <Tools {...props} />
    case 'bool_list':
      return hasChoices ? <Checks {...props} /> : <Plain {...props} />
    case 'app-selector':
    case 'dataset-selector':
      return <Select {...props} />
    case 'combo':
      return setting.choices.length > 0 ? <Select {...props} /> : <Suggest {...props} />
    case 'textarea':
      return <Plain {...props} multiline />
    default:
      return hasChoices ? <Suggest {...props} /> : <Plain {...props} />
  }
}

function Plain({
  setting,
  value,
  onChange,
  aria,
  multiline,
}: ControlProps & { multiline?: boolean }): ReactNode {
  const text = Array.isArray(value) ? value.join(', ') : String(value)
  // An input would drop the line breaks of a text that has some.
  const Tag = multiline || String(setting.value).includes('\n') ? 'textarea' : 'input'
  return (
    <Tag
      {...aria}
      placeholder={setting.placeholder}
      value={text}
      onChange={(event) => onChange(event.target.value)}
    />
  )
}

/** It starts empty whatever is stored, and what is typed replaces that. */
function Secret({ setting, value, onChange, aria }: ControlProps): ReactNode {
  const t = useText()
  const shared = {
    ...aria,
    placeholder: setting.value ? t('console.settings.secret_kept') : setting.placeholder,
    value: String(value),
    spellCheck: false,
  }
  return setting.type === 'textarea' || setting.type === 'dict' ? (
    <textarea {...shared} autoComplete="off" onChange={(event) => onChange(event.target.value)} />
  ) : (
    <input
      {...shared}
      type="password"
      autoComplete="new-password"
      onChange={(event) => onChange(event.target.value)}
    />
  )
}

function Numeric({ setting, value, onChange, aria }: ControlProps): ReactNode {
  const { type, slider, min, max, step, multiplier, label, placeholder } = setting
  // A slider has `multiplier` positions for each unit, and moves `step` of them at a time.
  const stride = (step || 1) / (multiplier || 1)
  const isFree = type === 'float' && !step && !multiplier
  return (
    <div className="row setting-number">
      {slider && max != null && (
        <input
          type="range"
          className="grow"
          aria-label={label}
          min={min ?? 0}
          max={max}
          step={isFree ? (max - (min ?? 0)) / 100 : type === 'int' ? Math.ceil(stride) : stride}
          value={Number(value) || 0}
          onChange={(event) => onChange(event.target.value)}
        />
      )}
      {/* As text, a slip reaches the server and is refused. A number's input would report it as empty. */}
      <input
        {...aria}
        inputMode={min != null && min >= 0 ? 'decimal' : 'text'}
        placeholder={placeholder}
        value={String(value)}
        onChange={(event) => onChange(event.target.value)}
      />
    </div>
  )
}
