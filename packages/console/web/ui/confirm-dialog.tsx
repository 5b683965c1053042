import type { ReactNode } from 'react'
import { Dialog } from './dialog.js'
import { ErrorNotice } from './status.js'
import { useText } from './text.js'

interface Props {
  title: string
  /** The words on the button that does it. */
  action: string
  /** How the request that `onConfirm` makes stands. */
  request?: { isPending: boolean; error: Error | null }
  onConfirm(): void
  onClose(): void
  children: ReactNode
}

/** Asks before something that cannot be undone. */
export function ConfirmDialog({
  title,
  action,
  request,
  onConfirm,
  onClose,
  children,
}: Props): ReactNode {
  const t = useText()
  const actions = (
    <>
      <button type="button" className="button" onClick={onClose}>
        {t('console.cancel')}
      </button>
      <button
        type="button"
        className="button danger"
        disabled={request?.isPending}
        onClick={onConfirm}
      >
        {action}
      </button>
    </>
  )
  return (
    <Dialog title={title} onClose={onClose} actions={actions}>
      {children}
      <ErrorNotice error={request?.error} />
    </Dialog>
  )
}
