import type { AddonInfo, UpdateOutcome } from '@addons/host'
import { useMutation } from '@tanstack/react-query'
import { Ellipsis, Info, RefreshCw, Settings, ShieldCheck, Trash2, Undo2 } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { api } from '../server/api.js'
import { Dialog } from '../ui/dialog.js'
import { Hint } from '../ui/hint.js'
import { IconButton } from '../ui/icon-button.js'
import { Entry, Menu } from '../ui/menu.js'
import { ErrorNotice } from '../ui/status.js'
import { Switch } from '../ui/switch.js'
import { useText } from '../ui/text.js'
import { Facts } from './facts.js'
import { enableJob, pathOf, rollbackJob, updateJob } from './jobs.js'
import { Row } from './list.js'
import { PermissionsDialog } from './permissions-dialog.js'
import { RemoveDialog } from './remove-dialog.js'
import type { Job } from './use-change.js'

interface Props {
  addon: AddonInfo
  /** What the last check for updates found. */
  update: UpdateOutcome | undefined
  start(job: Job): void
}

export function InstalledRow({ addon, update, start }: Props): ReactNode {
  const t = useText()
  const [dialog, setDialog] = useState<'details' | 'permissions' | 'remove'>()
  const close = (): void => setDialog(undefined)
  const disable = useMutation({ mutationFn: () => api.json('POST', pathOf(addon, 'disable')) })
  const { name, origin, state, error, keptVersion } = addon
  const settings = `#/settings/${encodeURIComponent(addon.id)}`
  const tone = state === 'failed' ? 'danger' : 'warning'
  const found = update?.version === addon.version ? update : undefined
  const entry = (id: string, icon: ReactNode, onSelect: () => void): ReactNode => (
    <Entry danger={id === 'remove'} onSelect={onSelect}>
      {icon}
      {t(`console.addons.${id}`, { version: keptVersion })}
    </Entry>
  )
  const badges = (
    <>
      {origin === 'linked' && <span className="badge">{t('console.addons.origin.linked')}</span>}
      {error && <span className={`badge ${tone}`}>{t(`console.addons.state.${state}`)}</span>}
    </>
  )
  const controls = (
    <>
      {found?.status === 'available' && (
        <button type="button" className="button" onClick={() => start(updateJob(t, addon))}>
          {t('console.addons.update.to', { version: found.latest })}
        </button>
      )}
      <Switch
        checked={addon.enabled}
        label={t('console.addons.enable.named', { name })}
        onChange={(on) => (on ? start(enableJob(t, addon)) : disable.mutate())}
      />
      <Menu
        button={
          <IconButton label={t('console.addons.actions', { name })}>
            <Ellipsis />
          </IconButton>
        }
      >
        {entry('details', <Info />, () => setDialog('details'))}
        {entry('settings', <Settings />, () => location.assign(settings))}
        {addon.sandboxed && entry('permissions', <ShieldCheck />, () => setDialog('permissions'))}
        {origin === 'installed' && entry('update', <RefreshCw />, () => start(updateJob(t, addon)))}
        {keptVersion && entry('rollback', <Undo2 />, () => start(rollbackJob(t, addon)))}
        {(origin === 'installed' || origin === 'linked') &&
          entry('remove', <Trash2 />, () => setDialog('remove'))}
      </Menu>
    </>
  )
  return (
    <Row addon={addon} badges={badges} controls={controls}>
      {error && (
        <div className={`notice ${tone}`}>
          <p>{error.message}</p>
          <Hint hint={error.hint} fixes={error.fixes} />
          {/* The policy is among the app's own settings. */}
          {!error.fixes && (
            <a href={state === 'blocked' ? '#/settings/app' : settings}>
              {t('console.addons.settings.open')}
            </a>
          )}
        </div>
      )}
      <ErrorNotice error={disable.error ?? found?.error} />
      {dialog === 'remove' && <RemoveDialog addon={addon} onClose={close} />}
      {dialog === 'permissions' && <PermissionsDialog addon={addon} onClose={close} />}
      {dialog === 'details' && (
        <Dialog title={name} onClose={close}>
          <p>{addon.description}</p>
          <Facts addon={addon} source={addon.source} pin={addon.pin} />
        </Dialog>
      )}
    </Row>
  )
}
