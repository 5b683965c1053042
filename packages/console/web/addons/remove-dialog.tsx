import type { AddonInfo } from '@addons/host'
import { useMutation } from '@tanstack/react-query'
import { type ReactNode, useState } from 'react'
import { useText } from '../appearance/text.js'
import { api } from '../shell/api.js'
import { Dialog } from '../ui/dialog.js'
import { ErrorNotice } from '../ui/status.js'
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
  const actions = (
    <>
      <button type="button" className="button" onClick={onClose}>
        {t('console.cancel')}
      </button>
      <button
        type="button"
        className="button danger"
        disabled={remove.isPending}
        onClick={() => remove.mutate()}
      >
        {t('console.addons.remove')}
      </button>
    </>
  )
  return (
    <Dialog title={t('console.addons.remove.named', { name })} onClose={onClose} actions={actions}>
      <p>{t(purge ? 'console.addons.remove.purged' : 'console.addons.remove.kept')}</p>
      <Check label={t('console.addons.remove.purge')} checked={purge} onChange={setPurge} />
      <ErrorNotice error={remove.error} />
    </Dialog>
  )
}
