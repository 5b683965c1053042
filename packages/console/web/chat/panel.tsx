import { X } from 'lucide-react'
import type { ReactNode } from 'react'
import { IconButton } from '../ui/icon-button.js'
import { useText } from '../ui/text.js'

interface Props {
  title: string
  onClose(): void
  children: ReactNode
}

/** Stands beside the conversation, or above it on a narrow screen. */
export function Panel({ title, onClose, children }: Props): ReactNode {
  const t = useText()
  return (
    <aside className="chat-panel" aria-label={title}>
      <header className="row">
        <h2 className="grow">{title}</h2>
        <IconButton label={t('console.close')} onClick={onClose}>
          <X />
        </IconButton>
      </header>
      <div className="chat-panel-body stack">{children}</div>
    </aside>
  )
}
