import './commands.css'
import { SearchX, SquareTerminal } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { Link } from 'wouter'
import type { CommandGroup } from '../../src/api/commands.js'
import { useApi } from '../server/queries.js'
import { Page } from '../ui/page.js'
import { SearchBox } from '../ui/search-box.js'
import { Empty, ErrorNotice, Loading } from '../ui/status.js'
import { useText } from '../ui/text.js'
import { Row } from './row.js'

const PAGE_SIZE = 100

export default function CommandsPage(): ReactNode {
  const t = useText()
  const { data, error, isLoading } = useApi<CommandGroup[]>('commands')
  const [search, setSearch] = useState('')
  const [limit, setLimit] = useState(PAGE_SIZE)
  const { groups, hidden } = matching(data ?? [], search, limit)
  return (
    <Page title={t('console.nav.commands')} description={t('console.commands.about')}>
      <SearchBox
        label={t('console.commands.search')}
        value={search}
        onChange={(text) => {
          setSearch(text)
          setLimit(PAGE_SIZE)
        }}
      />
      <ErrorNotice error={error} />
      {isLoading && <Loading />}
      {data?.length === 0 ? (
        <Empty icon={<SquareTerminal />} title={t('console.commands.empty')}>
          <Link href="~/addons">{t('console.commands.empty_fix')}</Link>
        </Empty>
      ) : (
        data &&
        groups.length === 0 && <Empty icon={<SearchX />} title={t('console.commands.no_match')} />
      )}
      {groups.map(({ addon, name, unconfigured, commands }) => (
        <section key={addon} className="stack">
          <div className="row">
            <h2>{name}</h2>
            {unconfigured && (
              <Link className="badge warning" href={`~/settings/${addon}`}>
                {t('console.commands.unconfigured')}
              </Link>
            )}
          </div>
          <ul className="list">
            {commands.map((command) => (
              <Row key={command.name} addon={addon} command={command} />
            ))}
          </ul>
        </section>
      ))}
      {hidden > 0 && (
        <button type="button" className="button" onClick={() => setLimit(limit + PAGE_SIZE)}>
          {t('console.commands.more', { count: hidden })}
        </button>
      )}
    </Page>
  )
}

/** The first commands that have every word of the search, and how many more do. */
function matching(
  all: CommandGroup[],
  search: string,
  limit: number,
): { groups: CommandGroup[]; hidden: number } {
  const words = search.toLowerCase().split(/\s+/)
  const groups: CommandGroup[] = []
  let count = 0
  for (const group of all) {
    const found = group.commands.filter(({ name, description }) => {
      const text = `${group.addon} ${group.name} ${name} ${description}`.toLowerCase()
      return words.every((word) => text.includes(word))
    })
    const commands = found.slice(0, Math.max(0, limit - count))
    if (commands.length > 0) groups.push({ ...group, commands })
    count += found.length
  }
  return { groups, hidden: Math.max(0, count - limit) }
}
