import type { AddonInfo, CatalogEntry } from '@addons/host'
import { Library, SearchX } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import type { CatalogListing } from '../../src/api/addons.js'
import { useApi } from '../server/queries.js'
import { Empty, ErrorNotice, Loading } from '../ui/status.js'
import { useText } from '../ui/text.js'
import { CatalogsDialog } from './catalogs-dialog.js'
import { installJob } from './jobs.js'
import { List, matching, Row } from './list.js'
import type { Job } from './use-change.js'

interface Props {
  addons: AddonInfo[]
  query: string
  start(job: Job): void
}

/** What the catalogs offer. */
export function Catalog({ addons, query, start }: Props): ReactNode {
  const t = useText()
  const [managing, setManaging] = useState(false)
  const { data, error } = useApi<CatalogListing>('addons/catalogs')
  if (!data) return error ? <ErrorNotice error={error} /> : <Loading />
  const { catalogs, entries, problems } = data
  const found = matching(entries, query, t)
  const versions = new Map(addons.map(({ id, version }) => [id, version]))
  const warnings = problems.filter(({ severity }) => severity === 'warning')

  function row(entry: CatalogEntry): ReactNode {
    const { id, name, version, catalog, author } = entry
    const control =
      versions.get(id) === version ? (
        <span className="badge">{t('console.addons.present')}</span>
      ) : (
        <button
          type="button"
          className="button"
          aria-label={t('console.addons.install.named', { name })}
          onClick={() => start(installJob(t, id, { catalog, enable: !versions.has(id) }))}
        >
          {t('console.addons.install')}
        </button>
      )
    const by = (
      <span className="muted" title={catalog}>
        · {author}
      </span>
    )
    return <Row key={`${catalog} ${id} ${version}`} addon={entry} badges={by} controls={control} />
  }

  const manage = (
    <button type="button" className="button addon-manage" onClick={() => setManaging(true)}>
      {t(catalogs.length > 0 ? 'console.addons.catalogs.manage' : 'console.addons.catalogs.add')}
    </button>
  )
  return (
    <>
      {problems.map(
        (problem) =>
          problem.severity === 'error' && <ErrorNotice key={problem.catalog} error={problem} />,
      )}
      {query && entries.length > 0 && found.length === 0 && (
        <Empty icon={<SearchX />} title={t('console.addons.unmatched', { query })} />
      )}
      <List items={found} row={row} />
      {entries.length > 0 ? (
        manage
      ) : (
        <Empty icon={<Library />} title={t('console.addons.catalogs.empty')}>
          <p>{t('console.addons.catalogs.next')}</p>
          {manage}
        </Empty>
      )}
      {warnings.length > 0 && (
        <details className="addon-fold">
          <summary>{t('console.addons.catalogs.warnings', { count: warnings.length })}</summary>
          <pre>{warnings.map(({ message }) => message).join('\n')}</pre>
        </details>
      )}
      {managing && <CatalogsDialog catalogs={catalogs} onClose={() => setManaging(false)} />}
    </>
  )
}
