import type { Fix } from '@addons/core'
import { useMutation } from '@tanstack/react-query'
import { type ReactNode, useState } from 'react'
import { api } from '../server/api.js'
import { Dialog } from './dialog.js'
import { useText } from './text.js'
import { toast } from './toasts.js'

/** Offers what an add-on was denied. The add-on may have made the fix up, so it is shown whole first. */
export function GrantOffer({ fix }: { fix: Fix & { action: 'grant' } }): ReactNode {
  const t = useText()
  const { addon, permission, value } = fix
  const [open, setOpen] = useState(false)
  const close = (): void => setOpen(false)
  const grant = useMutation({
    mutationFn: () =>
      api.json('POST', `addons/${encodeURIComponent(addon)}/grant`, { permission, value }),
    onSuccess() {
      toast(t('console.grant.done', fix))
      close()
    },
  })
  const actions = (
    <>
      <button type="button" className="button" onClick={close}>
        {t('console.cancel')}
      </button>
      {/* The second half of a double click must not agree. */}
      <button
        type="button"
        className="button danger"
        disabled={grant.isPending}
        onClick={({ detail }) => detail < 2 && grant.mutate()}
      >
        {t('console.grant.agree')}
      </button>
    </>
  )
  return (
    <div>
      <button type="button" className="button" onClick={() => setOpen(true)}>
        {t('console.fix.grant')}
      </button>
      {open && (
        <Dialog title={t('console.grant.title', fix)} onClose={close} actions={actions}>
          <p>{t(`console.grant.${permission}`, fix)}</p>
          <pre>{value}</pre>
          <p className="notice warning">{t('console.grant.warning')}</p>
          {grant.error && (
            <p className="notice danger" role="alert">
              {grant.error.message}
            </p>
          )}
        </Dialog>
      )}
    </div>
  )
}
