import type { Approve } from '@addons/host'
import type { Session } from '../session.js'

/** Puts a model's destructive calls to the user. With nobody to ask, the model is told no. */
export function approver(session: Session): Approve {
  return ({ name, addon, args }) => {
    if (session.yes) return true
    if (!session.interactive) {
      session.note(`${name} is destructive, and was refused. To allow such calls, add --yes.`)
      return false
    }
    // In full, for what is cut off could be what matters.
    session.note(
      `${name} of ${addon} is destructive. Its arguments: ${JSON.stringify(args, null, 2)}`,
    )
    return session.consent(`Run ${name}?`, addon)
  }
}
