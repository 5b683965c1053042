import { isRecord, type Json, own } from '@addons/core/internal'
import { Plus, Trash2 } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { IconButton } from '../ui/icon-button.js'
import { useText } from '../ui/text.js'
import type { ControlProps } from './control-props.js'

type Row = Record<string, Json>

// The specification writes a column's type where a choice has its label.
const COLUMN_TYPES = ['text', 'textarea', 'bool', 'int', 'float', 'secret', 'combo', 'hidden']

/** A `dict`, as a table or as JSON. While it is JSON, its value is that text. */
export function Dict(props: ControlProps): ReactNode {
  const { setting, value, onChange, aria } = props
  const t = useText()
  const [wantsJson, setWantsJson] = useState(false)
  const table = asTable(value)
  const isJson = wantsJson || !table || typeof value === 'string'
  const hasRows = Array.isArray(table) && table.length + setting.choices.length > 0
  const toggle = (): void => {
    if (table && typeof value === 'string') onChange(table)
    setWantsJson(!isJson)
  }
  return (
    <fieldset {...aria} className="setting-dict" aria-label={setting.label}>
      {isJson ? (
        <textarea
          className="code"
          aria-label={setting.label}
          spellCheck={false}
          value={typeof value === 'string' ? value : JSON.stringify(value, null, 2)}
          onChange={(event) => onChange(event.target.value)}
        />
      ) : hasRows ? (
        <Rows {...props} rows={table} />
      ) : (
        <Pairs pairs={Array.isArray(table) ? {} : table} onChange={onChange} />
      )}
      <button type="button" className="text-button" disabled={!table} onClick={toggle}>
        {t(isJson ? 'console.settings.as_table' : 'console.settings.as_json')}
      </button>
    </fieldset>
  )
}

/** The value, if a table can show all of it. */
function asTable(value: Json): Row | Row[] | undefined {
  try {
    const parsed = typeof value === 'string' ? JSON.parse(value) : value
    const isFlat = (row: unknown): boolean =>
      isRecord(row) && Object.values(row).every((cell) => cell === null || typeof cell !== 'object')
    return [parsed].flat().every(isFlat) ? parsed : undefined
  } catch {
    return undefined
  }
}

function Rows({ setting, rows, onChange }: ControlProps & { rows: Row[] }): ReactNode {
  const t = useText()
  const declared = new Map(setting.choices.map(({ value, label }) => [value, label]))
  const columns = [...new Set([...declared.keys(), ...rows.flatMap(Object.keys)])].map((name) => {
    const label = declared.get(name) ?? name
    if (label !== name && COLUMN_TYPES.includes(label)) return { name, label: name, type: label }
    return {
      name,
      label,
      type: typeOf(rows.map((row) => own(row, name)).find((cell) => cell != null)),
    }
  })
  const empty = (type: string): Json => (type === 'bool' ? false : isNumber(type) ? null : '')
  const blank = Object.fromEntries(columns.map(({ name, type }) => [name, empty(type)]))
  return (
    <>
      <div className="setting-table">
        <table>
          <thead>
            <tr>
              {columns.map(({ name, label }) => (
                <th key={name}>{label}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((row, index) => (
              // biome-ignore lint/suspicious/noArrayIndexKey: a row has no identity but its place
              <tr key={index}>
                {columns.map(({ name, label, type }) => (
                  <td key={name}>
                    <Cell
                      label={`${label} ${index + 1}`}
                      type={type}
                      value={own(row, name)}
                      onChange={(cell) => onChange(rows.with(index, { ...row, [name]: cell }))}
                    />
                  </td>
                ))}
                <Remove name={index + 1} onClick={() => onChange(rows.toSpliced(index, 1))} />
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <button type="button" className="button" onClick={() => onChange([...rows, blank])}>
        <Plus />
        {t('console.settings.add_row')}
      </button>
    </>
  )
}

function Pairs({ pairs, onChange }: { pairs: Row; onChange(pairs: Row): void }): ReactNode {
  const t = useText()
  const [key, setKey] = useState('')
  const entries = Object.entries(pairs)
  const add = (): void => {
    if (key && !Object.hasOwn(pairs, key)) onChange({ ...pairs, [key]: '' })
    setKey('')
  }
  return (
    <>
      <div className="setting-table">
        <table>
          <tbody>
            {entries.map(([name, value], index) => (
              <tr key={name}>
                <th scope="row">{name}</th>
                <td>
                  <Cell
                    label={name}
                    value={value}
                    onChange={(cell) => onChange({ ...pairs, [name]: cell })}
                  />
                </td>
                <Remove
                  name={name}
                  onClick={() => onChange(Object.fromEntries(entries.toSpliced(index, 1)))}
                />
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <input
        aria-label={t('console.settings.new_key')}
        placeholder={t('console.settings.new_key')}
        value={key}
        onChange={(event) => setKey(event.target.value)}
        onKeyDown={(event) => {
          if (event.key !== 'Enter') return
          event.preventDefault()
          add()
        }}
      />
      <button type="button" className="button" disabled={!key} onClick={add}>
        <Plus />
        {t('console.settings.add_row')}
      </button>
    </>
  )
}

interface CellProps {
  label: string
  type?: string
  value: Json | undefined
  onChange(value: Json): void
}

function Cell({ label, type: given, value, onChange }: CellProps): ReactNode {
  // An emptied number must stay a number's field.
  const [first] = useState(given ?? typeOf(value))
  const type = value == null ? first : (given ?? typeOf(value))
  const shared = { 'aria-label': label, value: String(value ?? '') }
  if (type === 'bool') {
    return (
      <input
        type="checkbox"
        aria-label={label}
        checked={!!value}
        onChange={() => onChange(!value)}
      />
    )
  }
  if (isNumber(type)) {
    return (
      <input
        {...shared}
        type="number"
        step="any"
        onChange={({ target }) => onChange(target.value === '' ? null : target.valueAsNumber)}
      />
    )
  }
  return <textarea {...shared} rows={1} onChange={(event) => onChange(event.target.value)} />
}

function Remove({ name, onClick }: { name: string | number; onClick(): void }): ReactNode {
  const label = useText()('console.settings.remove_row', { name })
  return (
    <td className="setting-remove">
      <IconButton label={label} onClick={onClick}>
        <Trash2 />
      </IconButton>
    </td>
  )
}

function typeOf(cell: Json | undefined): string {
  return typeof cell === 'boolean' ? 'bool' : typeof cell === 'number' ? 'float' : 'text'
}

function isNumber(type: string): boolean {
  return type === 'int' || type === 'float'
}
