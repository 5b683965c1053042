import type { ReactNode } from 'react'

interface Props {
  label: string
  checked: boolean
  onChange(checked: boolean): void
}

export function Check({ label, checked, onChange }: Props): ReactNode {
  return (
    <label className="addon-check">
      <input
        type="checkbox"
        checked={checked}
        onChange={(event) => onChange(event.target.checked)}
      />
      {label}
    </label>
  )
}
