import type { UpdateOptions, UpdateOutcome } from '@addons/host'
import { installHooks } from '../installing.js'
import type { Session } from '../session.js'
import { conclude } from '../upkeep.js'

interface Input extends Pick<UpdateOptions, 'check' | 'force' | 'allowScripts'> {
  id?: string
}

/** `addons update` */
export async function run({ id, ...options }: Input, session: Session): Promise<unknown> {
  const host = await session.openHost({ start: false })
  const outcomes = await host.update(id, {
    ...options,
    ...installHooks(session),
  })
  if (outcomes.length === 0) session.print('No add-on is installed.')
  for (const outcome of outcomes) session.print(describe(outcome))
  if (outcomes.some(({ status }) => status === 'updated'))
    session.note('To undo an update, run: addons rollback <id>')
  return conclude(outcomes, session)
}

function describe({ id, status, version, latest, reason }: UpdateOutcome): string {
  const words = {
    updated: `Updated ${id} from ${version} to ${latest}`,
    available: `${id} ${version} can be updated to ${latest}`,
    current: `${id} ${version} is up to date`,
    pinned: `${id} ${version} is pinned`,
    skipped: `${id} was skipped`,
    failed: `${id} stays at ${version}, because of an error`,
  }
  return reason ? `${words[status]}. ${reason}.` : `${words[status]}.`
}
