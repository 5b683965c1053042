import { AddonError } from '@addons/core'
import { addToIndex } from '@addons/features/retrieval'
import { withProgress } from '../indexing.js'
import { withDetails } from '../outcome.js'
import type { Session } from '../session.js'
import { oneLine } from '../terminal/text.js'

const MOST_SKIPS_SHOWN = 20

interface Input {
  index: string
  sources: string[]
  store?: string
}

/** `addons index add` */
export async function run({ index, sources, store }: Input, session: Session): Promise<unknown> {
  const host = await session.openHost()
  const report = await withProgress(session, (options) =>
    addToIndex(host, index, sources, { ...options, store }),
  )
  const { added, updated, removed, unchanged, skipped, failed } = report
  for (const { source, reason } of skipped.slice(0, MOST_SKIPS_SHOWN)) {
    session.note(oneLine(`Skipped ${source}: ${reason}.`))
  }
  if (skipped.length > MOST_SKIPS_SHOWN) {
    session.note(`Skipped ${skipped.length - MOST_SKIPS_SHOWN} more, which --json lists.`)
  }
  // One bad file in a folder is to be expected. A source that was asked for by name is not.
  const fatal = failed.find(({ named }) => named)
  for (const { source, error } of failed.filter((failure) => failure !== fatal)) {
    const where = error.message.includes(source) ? '' : `${source}: `
    session.note(oneLine(`warning ${error.code}: ${where}${error.message}`))
  }
  session.print(
    `${added.length} added, ${updated.length} updated, ${removed.length} removed, ${unchanged} unchanged, ${skipped.length} skipped, ${failed.length} failed.`,
  )
  if (!fatal) return report
  throw withDetails(new AddonError(fatal.error.code, fatal.error.message, fatal.error), report)
}
