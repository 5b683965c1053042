import type { ComponentProps, ReactNode } from 'react'

/** A button that shows only its icon, and has `label` as its name and tooltip. */
export function IconButton({
  label,
  ...rest
}: { label: string } & ComponentProps<'button'>): ReactNode {
  return <button type="button" className="button icon" aria-label={label} title={label} {...rest} />
}
