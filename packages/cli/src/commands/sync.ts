import type { SyncOptions, SyncOutcome } from '@addons/host'
import { installHooks } from '../installing.js'
import type { Session } from '../session.js'
import { conclude } from '../upkeep.js'

const WORDS: Record<SyncOutcome['status'], string> = {
  present: 'is in place',
  installed: 'was installed',
  replaced: 'has replaced what was there',
  repaired: 'was repaired',
  unlisted: 'is not in addons.lock, and was left as it is',
  failed: 'could not be put in place',
}

/** `addons sync` */
export async function run(
  options: Pick<SyncOptions, 'force' | 'allowScripts'>,
  session: Session,
): Promise<unknown> {
  const host = await session.openHost({ start: false })
  const outcomes = await host.sync({
    ...options,
    ...installHooks(session),
  })
  if (outcomes.length === 0) session.print('addons.lock lists no add-on.')
  for (const { id, version, status } of outcomes)
    session.print(`${id} ${version} ${WORDS[status]}.`)
  const waiting = host
    .list()
    .filter(({ state }) => state === 'disabled')
    .map(({ id }) => id)
    .filter((id) => outcomes.some((each) => each.id === id && each.status === 'installed'))
  if (waiting.length > 0) session.note(`To let them run: addons enable ${waiting.join(' ')}`)
  return conclude(outcomes, session)
}
