import { NO_CATALOG } from '../catalogs.js'
import type { Session } from '../session.js'

/** `addons catalog list` */
export async function run(_input: object, session: Session): Promise<unknown> {
  const host = await session.openHost({ start: false })
  const catalogs = await host.catalogs.list()
  if (catalogs.length === 0) {
    session.print(NO_CATALOG)
    return []
  }
  await session.table(catalogs, [
    { title: 'TRUSTED', text: ({ trusted }) => (trusted ? 'yes' : 'no') },
    { title: 'LOCATION', text: ({ location }) => location },
  ])
  return catalogs
}
