import './addons.css'
import type { AddonInfo, UpdateOutcome } from '@addons/host'
import { Plus, RefreshCw } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { useLocation } from 'wouter'
import { useApi } from '../server/queries.js'
import { Page } from '../ui/page.js'
import { SearchBox } from '../ui/search-box.js'
import { ErrorNotice, Loading } from '../ui/status.js'
import { Tabs } from '../ui/tabs.js'
import { useText } from '../ui/text.js'
import { Catalog } from './catalog.js'
import { ChangeDialog } from './change-dialog.js'
import { InstallDialog } from './install-dialog.js'
import { Installed } from './installed.js'
import { checkJob, installJob } from './jobs.js'
import { useChange } from './use-change.js'
import { useDrop } from './use-drop.js'

export function AddonsPage(): ReactNode {
  const t = useText()
  const [path, navigate] = useLocation()
  const [query, setQuery] = useState('')
  const [installing, setInstalling] = useState(false)
  const [updates, setUpdates] = useState(new Map<string, UpdateOutcome>())
  const { data: addons, error } = useApi<AddonInfo[]>('addons')
  const changing = useChange()
  const { start } = changing
  const dragging = useDrop((file) => start(installJob(t, file, { enable: true })), !installing)
  const tab = path === '/catalog' ? '/catalog' : '/'

  function check(): void {
    navigate('/')
    start(checkJob(t, (found) => setUpdates(new Map(found.map((each) => [each.id, each])))))
  }

  const actions = (
    <>
      <button type="button" className="button" onClick={check}>
        <RefreshCw />
        {t('console.addons.check')}
      </button>
      <button type="button" className="button primary" onClick={() => setInstalling(true)}>
        <Plus />
        {t('console.addons.install')}
      </button>
    </>
  )
  const lists = addons && { addons, query: query.trim(), start }
  return (
    <Page title={t('console.nav.addons')} description={t('console.addons.about')} actions={actions}>
      <div className="addon-bar">
        <Tabs
          label={t('console.nav.addons')}
          tabs={[
            { id: '/', title: t('console.addons.tab.installed') },
            { id: '/catalog', title: t('console.addons.tab.catalog') },
          ]}
          selected={tab}
          onSelect={(id) => navigate(id)}
        />
        <SearchBox label={t('console.addons.search')} value={query} onChange={setQuery} />
      </div>
      <ErrorNotice error={error} />
      {!addons && !error && <Loading />}
      {lists && (tab === '/' ? <Installed {...lists} updates={updates} /> : <Catalog {...lists} />)}
      {installing && <InstallDialog start={start} onClose={() => setInstalling(false)} />}
      <ChangeDialog {...changing} />
      {dragging && <p className="addon-veil">{t('console.addons.drop')}</p>}
    </Page>
  )
}
