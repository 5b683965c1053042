import type { AddonInfo } from '@addons/host'
import { useMutation } from '@tanstack/react-query'
import type { ReactNode } from 'react'
import { api } from '../server/api.js'
import { Dialog } from '../ui/dialog.js'
import { ErrorNotice } from '../ui/status.js'
import { useText } from '../ui/text.js'
import { pathOf } from './jobs.js'

/** Lists what a sandboxed add-on may do, and takes any of it away. */
export function PermissionsDialog({
  addon,
  onClose,
}: {
  addon: AddonInfo
  onClose(): void
}): ReactNode {
  const t = useText()
  const revoke = useMutation({
    mutationFn: (body: object) => api.json('POST', pathOf(addon, 'revoke'), body),
  })
  const held = Object.entries(addon.permissions ?? {}).flatMap(([permission, values]) =>
    values.map((value) => ({ permission, value })),
  )
  return (
    <Dialog title={t('console.addons.permissions.named', { name: addon.name })} onClose={onClose}>
      <p>{t(`console.addons.permissions.${held.length > 0 ? 'some' : 'none'}`)}</p>
      {held.map(({ permission, value }) => (
        <div key={`${permission} ${value}`} className="row">
          <span className="badge">{t(`console.addons.rights.${permission}`)}</span>
          <code className="grow addon-wrap">{value}</code>
          <button
            type="button"
            className="button"
            aria-label={t('console.addons.revoke.named', { value })}
            disabled={revoke.isPending}
            onClick={() => revoke.mutate({ permission, value })}
          >
            {t('console.addons.revoke')}
          </button>
        </div>
      ))}
      <ErrorNotice error={revoke.error} />
    </Dialog>
  )
}
