import { reportProblems } from '../catalogs.js'
import type { Session } from '../session.js'
import { count } from '../terminal/text.js'

/** `addons catalog add` */
export async function run(
  { location, trusted }: { location: string; trusted?: boolean },
  session: Session,
): Promise<unknown> {
  const { catalogs } = await session.openHost({ start: false })
  // A mistyped catalog would stand in the way of every install by id.
  const found = await catalogs.search('', { catalog: location, signal: session.signal })
  reportProblems(found, 1, session)
  const added = await catalogs.add(location, { trusted })
  const trust = added.trusted ? 'trusted' : 'not trusted'
  session.print(
    `Added ${added.location} (${trust}), which lists ${count(found.entries.length, 'add-on')}.`,
  )
  return added
}
