import type { Approve } from '@addons/host'
import type { Session } from '../session.js'
import { ask } from '../terminal/prompt.js'

/** Puts a model's destructive calls to the user. With nobody to ask, the model is told no. */
export function approver(session: Session): Approve {
  return async ({ name, addon, args }) => {
    if (session.yes) return true
    if (!session.interactive) {
      session.note(
        `${name} is destructive, and was refused. To allow such calls, add --yes, or run: addons approvals add ${name}`,
      )
      return false
    }
    // In full, for what is cut off could be what matters.
    session.note(
      `${name} of ${addon} is destructive. Its arguments: ${JSON.stringify(args, null, 2)}`,
    )
    const answer = (await ask(session, `Run ${name}? [y]es, [N]o or [a]lways:`))?.trim() ?? ''
    if (!/^a(lways)?$/i.test(answer)) return /^y(es)?$/i.test(answer)
    session.note(`To be asked about it again, run: addons approvals remove ${name}`)
    return 'always'
  }
}
