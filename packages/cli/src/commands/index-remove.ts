import { deleteIndex, removeFromIndex } from '@addons/features/retrieval'
import { withProgress } from '../indexing.js'
import type { Session } from '../session.js'
import { count } from '../terminal/text.js'

interface Input {
  index: string
  source?: string
}

/** `addons index remove` */
export async function run({ index, source }: Input, session: Session): Promise<unknown> {
  const host = await session.openHost()
  const removed = await withProgress(session, async (options) =>
    source === undefined
      ? (await deleteIndex(host, index, options)).sources
      : (await removeFromIndex(host, index, source, options)).length,
  )
  const sources = count(removed, 'source')
  session.print(
    source === undefined
      ? `Removed the index "${index}", with its ${sources}.`
      : `Removed ${sources} from "${index}".`,
  )
  return { removed }
}
