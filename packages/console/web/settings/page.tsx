import './settings.css'
import { APP } from '@addons/core/internal'
import { type ReactNode, useState } from 'react'
import { Link, useRoute } from 'wouter'
import type { SettingsOwner } from '../../src/api/settings.js'
import { useApi } from '../server/queries.js'
import { Page } from '../ui/page.js'
import { SearchBox } from '../ui/search-box.js'
import { ErrorNotice } from '../ui/status.js'
import { useText } from '../ui/text.js'
import { Form } from './form.js'
import { Mark } from './sections.js'

const MOST_SHOWN = 200

export default function SettingsPage(): ReactNode {
  const t = useText()
  const id = useRoute('/:id')[1]?.id ?? APP
  const { data = [], error } = useApi<SettingsOwner[]>('settings')
  const [search, setSearch] = useState('')
  const app: SettingsOwner = {
    id: APP,
    name: t('console.settings.app'),
    description: t('console.settings.app_about'),
    enabled: true,
    problem: false,
  }
  const owners = [app, ...data]
  const open = owners.find((owner) => owner.id === id)
  const wanted = search.trim().toLowerCase()
  const found = owners.filter(({ id, name }) => `${id} ${name}`.toLowerCase().includes(wanted))
  return (
    <Page title={t('console.nav.settings')}>
      <div className="settings">
        <nav className="settings-nav stack" aria-label={t('console.nav.settings')}>
          <SearchBox label={t('console.settings.search')} value={search} onChange={setSearch} />
          <div>
            {found.slice(0, MOST_SHOWN).map((owner) => (
              <Link
                key={owner.id}
                href={`/${owner.id}`}
                aria-current={owner.id === id ? 'page' : undefined}
              >
                <span className="truncate">{owner.name}</span>
                {owner.problem && owner.enabled && <Mark />}
              </Link>
            ))}
          </div>
          {found.length === 0 && <p className="muted">{t('console.settings.no_match')}</p>}
          {found.length > MOST_SHOWN && (
            <p className="muted">
              {t('console.settings.more', { count: found.length - MOST_SHOWN })}
            </p>
          )}
          <ErrorNotice error={error} />
        </nav>
        <section className="stack">
          <div>
            <div className="row">
              <h2>{open?.name ?? id}</h2>
              {open?.enabled === false && (
                <span className="badge">{t('console.settings.disabled')}</span>
              )}
            </div>
            <p className="muted">{open?.description}</p>
          </div>
          <Form key={id} id={id} name={open?.name ?? id} />
        </section>
      </div>
    </Page>
  )
}
