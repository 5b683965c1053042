import type { AddonInfo, UpdateOutcome } from '@addons/host'
import { Blocks, SearchX } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { Empty } from '../ui/status.js'
import { useText } from '../ui/text.js'
import { InstalledRow } from './installed-row.js'
import { List, matching } from './list.js'
import type { Job } from './use-change.js'

interface Props {
  addons: AddonInfo[]
  query: string
  updates: Map<string, UpdateOutcome>
  start(job: Job): void
}

/** The operator's add-ons, with the built-in ones folded away below. */
export function Installed({ addons, query, updates, start }: Props): ReactNode {
  const t = useText()
  const [unfolded, setUnfolded] = useState(false)
  const found = matching(addons, query, t).sort((a, b) => a.name.localeCompare(b.name))
  const hasNews = ({ id }: AddonInfo): number =>
    Number(['available', 'failed'].includes(updates.get(id)?.status ?? ''))
  const own = found
    .filter(({ origin }) => origin !== 'builtin')
    .sort((a, b) => hasNews(b) - hasNews(a))
  const builtins = found.filter(({ origin }) => origin === 'builtin')
  const open = unfolded || query !== ''
  const row = (addon: AddonInfo): ReactNode => (
    // A folder that has lost its id to another add-on is listed too.
    <InstalledRow
      key={`${addon.id} ${addon.type} ${addon.origin}`}
      addon={addon}
      update={updates.get(addon.id)}
      start={start}
    />
  )
  return (
    <>
      {query && found.length === 0 && (
        <Empty icon={<SearchX />} title={t('console.addons.unmatched', { query })} />
      )}
      {!query && own.length === 0 && (
        <Empty icon={<Blocks />} title={t('console.addons.empty')}>
          <p>{t('console.addons.empty.next')}</p>
        </Empty>
      )}
      <List items={own} row={row} />
      {builtins.length > 0 && (
        <details
          className="addon-fold"
          open={open}
          onToggle={(event) => query || setUnfolded(event.currentTarget.open)}
        >
          <summary>{t('console.addons.builtins', { count: builtins.length })}</summary>
          {open && <List items={builtins} row={row} />}
        </details>
      )}
    </>
  )
}
