import { rebuildIndex } from '@addons/features/retrieval'
import { withProgress } from '../indexing.js'
import type { Session } from '../session.js'
import { count } from '../terminal/text.js'

interface Input {
  index: string
  store?: string
}

/** `addons index rebuild` */
export async function run({ index, store }: Input, session: Session): Promise<unknown> {
  const host = await session.openHost()
  const info = await withProgress(session, (options) =>
    rebuildIndex(host, index, { ...options, store }),
  )
  session.print(
    info.model
      ? `Embedded ${count(info.passages, 'passage')} with ${info.model}.`
      : `The index "${index}" now has text and no vectors.`,
  )
  return info
}
