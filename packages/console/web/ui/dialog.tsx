import { X } from 'lucide-react'
import { type ReactNode, useEffect, useId, useRef } from 'react'
import { IconButton } from './icon-button.js'
import { useText } from './text.js'

interface Props {
  title: string
  onClose(): void
  /** The buttons at its foot. */
  actions?: ReactNode
  className?: string
  children: ReactNode
}

/** A modal dialog, open for as long as it is rendered. */
export function Dialog({ title, onClose, actions, className, children }: Props): ReactNode {
  const t = useText()
  const id = useId()
  const dialog = useRef<HTMLDialogElement>(null)
  useEffect(() => {
    const opener = document.activeElement as HTMLElement | null
    dialog.current?.showModal()
    dialog.current
      ?.querySelector<HTMLElement>('input:not([type=checkbox]), textarea, select')
      ?.focus()
    return () => opener?.focus()
  }, [])
  return (
    <dialog
      ref={dialog}
      className={className}
      aria-labelledby={id}
      onClose={({ target }) => target === dialog.current && onClose()}
    >
      <header>
        <h2 id={id}>{title}</h2>
        <IconButton label={t('console.close')} onClick={onClose}>
          <X />
        </IconButton>
      </header>
      <div className="dialog-body">{children}</div>
      {actions && <footer>{actions}</footer>}
    </dialog>
  )
}
