import type { AddonInfo } from '@addons/host'
import { useMutation } from '@tanstack/react-query'
import { type ReactNode, useState } from 'react'
import { api } from '../server/api.js'
import { ConfirmDialog } from '../ui/confirm-dialog.js'
import { useText } from '../ui/text.js'
import { toast } from '../ui/toasts.js'
import { Check } from './check.js'
import { pathOf } from './jobs.js'

export function RemoveDialog({ addon, onClose }: { addon: AddonInfo; onClose(): void }): ReactNode {
  const t = useText()
  const { name } = addon
  const [purge, setPurge] = useState(false)
  const remove = useMutation({
    mutationFn: () => api.json('POST', pathOf(addon, 'remove'), { purge }),
    onSuccess() {
      toast(t('console.addons.remove.done', { name }))
      onClose()
    },
  })
  return (
    <ConfirmDialog
      title={t('console.addons.remove.named', { name })}
      onClose={onClose}
      action={t('console.addons.remove')}
      request={remove}
      onConfirm={() => remove.mutate()}
    >
      <p>{t(purge ? 'console.addons.remove.purged' : 'console.addons.remove.kept')}</p>
      <Check label={t('console.addons.remove.purge')} checked={purge} onChange={setPurge} />
    </ConfirmDialog>
  )
}
