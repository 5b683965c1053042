import type { ReactNode } from 'react'

interface Props {
  checked: boolean
  onChange(checked: boolean): void
  /** Its name for a screen reader, unless a label points to its `id`. */
  label?: string
  id?: string
  disabled?: boolean
}

export function Switch({ checked, onChange, label, ...rest }: Props): ReactNode {
  return (
    <button
      type="button"
      role="switch"
      className="switch"
      aria-checked={checked}
      aria-label={label}
      onClick={() => onChange(!checked)}
      {...rest}
    />
  )
}
