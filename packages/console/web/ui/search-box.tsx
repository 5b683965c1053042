import type { ReactNode } from 'react'

interface Props {
  /** Its name for a screen reader, and what it shows while empty unless there is a `placeholder`. */
  label: string
  placeholder?: string
  value: string
  onChange(value: string): void
}

export function SearchBox({ label, placeholder = label, value, onChange }: Props): ReactNode {
  return (
    <input
      type="search"
      aria-label={label}
      placeholder={placeholder}
      value={value}
      onChange={({ target }) => onChange(target.value)}
    />
  )
}
