import { listIndexes, listSources } from '@addons/features/retrieval'
import { withProgress } from '../indexing.js'
import type { Session } from '../session.js'
import { oneLine } from '../terminal/text.js'

/** `addons index list` */
export async function run({ index }: { index?: string }, session: Session): Promise<unknown> {
  const host = await session.openHost({ start: false })
  if (index !== undefined) {
    const sources = await withProgress(session, (options) => listSources(host, index, options))
    session.print(sources.map(oneLine).join('\n') || 'The index is empty.')
    return sources
  }
  const indexes = await listIndexes(host)
  if (indexes.length === 0) {
    session.print('There is no index. To make one, run: addons index add <index> <path-or-url>')
    return []
  }
  await session.table(indexes, [
    { title: 'INDEX', text: ({ name }) => name },
    { title: 'SOURCES', text: ({ sources }) => String(sources) },
    { title: 'PASSAGES', text: ({ passages }) => String(passages) },
    { title: 'VECTORS', text: ({ model, store }) => (model ? `${model} in ${store}` : 'none') },
  ])
  return indexes
}
