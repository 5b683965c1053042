import { checkConsoleTexts } from '@addons/console'
import { AddonError } from '@addons/core'
import { withDetails } from '../outcome.js'
import type { Session } from '../session.js'
import { count } from '../terminal/text.js'

/** `addons locale check` */
export async function run({ addon }: { addon?: string }, session: Session): Promise<unknown> {
  // The host logs each bad line as it reads it, which would show them all twice.
  const host = await session.openHost({ start: false, log: () => {} })
  const problems = [...host.locale.check({ addon }), ...(addon ? [] : checkConsoleTexts(host))]
  if (problems.length === 0) {
    session.print('The translations have no problems.')
    return { problems }
  }
  session.print(problems.map(({ message }) => message).join('\n'))
  const message = `The translations have ${count(problems.length, 'problem')}`
  const hint = "Correct the files in the add-on's source, and install it again."
  throw withDetails(new AddonError('E_LOCALE_INVALID', message, { hint }), { problems })
}
