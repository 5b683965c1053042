import { queryIndex } from '@addons/features/retrieval'
import { withProgress } from '../indexing.js'
import type { Session } from '../session.js'
import { oneLine } from '../terminal/text.js'

interface Input {
  index: string
  text: string
  k?: string
}

/** `addons index query` */
export async function run({ index, text, k }: Input, session: Session): Promise<unknown> {
  const host = await session.openHost()
  const passages = await withProgress(session, (options) =>
    queryIndex(host, index, text, { ...options, k: k === undefined ? undefined : Number(k) }),
  )
  const shown = passages.map(
    ({ source, text, score }) =>
      `${oneLine(source)} (${score.toPrecision(3)})\n${text.replace(/^(?=.)/gm, '  ')}`,
  )
  session.print(shown.join('\n\n') || 'No passage matches.')
  return passages
}
