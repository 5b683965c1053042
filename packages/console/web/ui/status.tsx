import type { ErrorData } from '@addons/core'
import type { ReactNode } from 'react'
import { ApiError } from '../server/api.js'
import { Hint } from './hint.js'
import { useText } from './text.js'

/** A failure, with its fix. It shows nothing if there is none. */
export function ErrorNotice({ error }: { error: Error | ErrorData | null | undefined }): ReactNode {
  if (!error) return null
  const { message, hint, fixes, code } = (
    error instanceof ApiError ? error.data : error
  ) as Partial<ErrorData>
  return (
    <div className="notice danger" role="alert">
      <p>{message}</p>
      <Hint hint={hint} fixes={fixes} />
      {typeof code === 'string' && <code className="muted">{code}</code>}
    </div>
  )
}

export function Loading(): ReactNode {
  return (
    <p className="loading muted" role="status">
      {useText()('console.loading')}
    </p>
  )
}

/** Stands where a list has nothing, and says what to do about it. */
export function Empty({
  icon,
  title,
  children,
}: {
  icon?: ReactNode
  title: string
  children?: ReactNode
}): ReactNode {
  return (
    <div className="empty">
      {icon}
      <p className="empty-title">{title}</p>
      {children}
    </div>
  )
}
