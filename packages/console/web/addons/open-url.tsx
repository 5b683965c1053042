import { type ReactNode, useState } from 'react'
import type { Notice } from '../../src/api/addons.js'
import { useServerEvent } from '../server/server-events.js'
import { Dialog } from '../ui/dialog.js'
import { useText } from '../ui/text.js'

/** Offers the address that an add-on wants opened. Nothing opens without a click. */
export function OpenUrlDialog(): ReactNode {
  const t = useText()
  const [asked, setAsked] = useState<Notice>()
  // A later request must not change the link under the pointer.
  useServerEvent<Notice>('alert', (next) => next.url && setAsked((shown) => shown ?? next))
  if (!asked) return null
  const close = (): void => setAsked(undefined)
  const open = (
    <a className="button primary" href={asked.url} target="_blank" rel="noreferrer" onClick={close}>
      {t('console.addons.open')}
    </a>
  )
  return (
    <Dialog
      title={t('console.addons.open.title', { name: asked.addon })}
      onClose={close}
      actions={open}
    >
      <pre>{asked.url}</pre>
    </Dialog>
  )
}
