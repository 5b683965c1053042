import { type ReactNode, useId } from 'react'
import { useText } from '../ui/text.js'
import { type Parameter, textOf } from './parameters.js'

interface Props {
  parameter: Parameter
  text: string
  unreadable: boolean
  onChange(text: string): void
}

const EXAMPLES: Partial<Record<string, string>> = {
  array: '["a", "b"]',
  object: '{ "key": "value" }',
}

/** The field of one argument. */
export function ParameterField({ parameter, text, unreadable, onChange }: Props): ReactNode {
  const t = useText()
  const id = useId()
  const { name, description, required, kind, type, choices, fallback } = parameter
  const placeholder = fallback === undefined ? EXAMPLES[type] : textOf(parameter, fallback)
  const shared = {
    id,
    value: text,
    'aria-required': required,
    'aria-invalid': unreadable,
    'aria-describedby': `${id}-about ${id}-problem`,
    onChange: (event: { target: { value: string } }) => onChange(event.target.value),
  }
  return (
    <div className="parameter">
      <div className="row">
        <label htmlFor={id}>{name}</label>
        <code className="muted">{type}</code>
        {required && <span className="badge">{t('console.commands.required')}</span>}
      </div>
      {description && (
        <p id={`${id}-about`} className="muted">
          {description}
        </p>
      )}
      {kind === 'choice' ? (
        <select {...shared}>
          <option value="">{t('console.commands.not_given')}</option>
          {choices.map((choice) => (
            <option key={JSON.stringify(choice)} value={JSON.stringify(choice)}>
              {typeof choice === 'string' ? choice : JSON.stringify(choice)}
            </option>
          ))}
        </select>
      ) : kind === 'number' ? (
        <input {...shared} placeholder={placeholder} />
      ) : (
        <textarea
          {...shared}
          className={kind}
          rows={1}
          spellCheck={false}
          placeholder={placeholder}
        />
      )}
      {unreadable && (
        <p id={`${id}-problem`} className="parameter-problem" role="alert">
          {t(kind === 'number' ? 'console.commands.not_number' : 'console.commands.not_json')}
        </p>
      )}
    </div>
  )
}
