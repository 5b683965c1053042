import type { ReactNode } from 'react'

interface Props {
  title: string
  description?: string
  /** Buttons beside the title. */
  actions?: ReactNode
  children: ReactNode
}

/** The frame of an ordinary page. */
export function Page({ title, description, actions, children }: Props): ReactNode {
  return (
    <div className="page">
      <header className="page-header">
        <div>
          <h1>{title}</h1>
          {description && <p className="muted">{description}</p>}
        </div>
        {actions && <div className="row">{actions}</div>}
      </header>
      {children}
    </div>
  )
}
