import { noteProblem, summarise } from '../addons.js'
import { installHooks } from '../installing.js'
import type { Session } from '../session.js'

/** `addons rollback` */
export async function run({ id }: { id: string }, session: Session): Promise<unknown> {
  const host = await session.openHost({ start: false })
  const outcome = await host.rollback(id, installHooks(session))
  const { version, previousVersion } = outcome
  session.print(
    `Rolled ${id} back from ${previousVersion} to ${version}. To undo that, run it again.`,
  )
  noteProblem(outcome, session)
  return { ...summarise(outcome), previousVersion }
}
