import type { ReactNode } from 'react'
import { Link, useRoute } from 'wouter'

interface Props {
  href: string
  icon: ReactNode
  label: string
  /** Shown after the label, such as a notification dot. */
  children?: ReactNode
}

/** An entry of the rail, marked while its page or one below it is open. */
export function RailLink({ href, icon, label, children }: Props): ReactNode {
  const [current] = useRoute(`${href}/*?`)
  return (
    <Link href={href} className="rail-item" aria-current={current ? 'page' : undefined}>
      {icon}
      <span>{label}</span>
      {children}
    </Link>
  )
}
