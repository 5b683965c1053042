import type { CatalogEntry } from '@addons/host'
import { signerColumn } from '../addons.js'
import { NO_CATALOG, reportProblems } from '../catalogs.js'
import type { Session } from '../session.js'
import type { Column } from '../terminal/table.js'

const COLUMNS: Column<CatalogEntry>[] = [
  { title: 'ID', text: ({ id }) => id },
  { title: 'TYPE', text: ({ type }) => type },
  { title: 'VERSION', text: ({ version }) => version },
  { title: 'TRUST', text: trustOf },
  { title: 'DESCRIPTION', text: ({ description }) => description, shrinks: true },
]
const CATALOG: Column<CatalogEntry> = { title: 'CATALOG', text: ({ catalog }) => catalog }

/** `addons catalog search` */
export async function run(
  { words = [], catalog }: { words?: string[]; catalog?: string },
  session: Session,
): Promise<unknown> {
  const { catalogs } = await session.openHost({ start: false })
  const read = catalog === undefined ? (await catalogs.list()).length : 1
  const found = await catalogs.search(words.join(' '), { catalog, signal: session.signal })
  reportProblems(found, read, session)
  if (read === 0) session.note(NO_CATALOG)
  else if (found.entries.length === 0) session.print('No add-on matches.')
  else
    await session.table(found.entries, [
      ...COLUMNS,
      ...signerColumn(found.entries),
      ...(read > 1 ? [CATALOG] : []),
    ])
  return found.entries
}

function trustOf({ trusted, official, sha256 }: CatalogEntry): string {
  const marks = [trusted && 'trusted', official && 'official'].filter(Boolean)
  return marks.join(', ') || (sha256 ? 'pinned' : 'unpinned')
}
