import { approver } from '../chat/approve.js'
import { converse } from '../chat/conversation.js'
import { type TurnRequest, takeTurn } from '../chat/turn.js'
import { usageError } from '../outcome.js'
import type { Session } from '../session.js'
import { readInput, withoutLastNewline } from '../terminal/input.js'

interface Input
  extends Pick<TurnRequest, 'model' | 'system' | 'conversation' | 'index' | 'attach' | 'agent'> {
  message?: string
  tools: boolean
}

/** `addons chat` */
export async function run({ message, tools, ...rest }: Input, session: Session): Promise<unknown> {
  // Without --no-tools, the app's own setting decides.
  const options: TurnRequest = {
    ...rest,
    ...(!tools && { tools }),
    approve: approver(session),
  }
  if (message === undefined && process.stdin.isTTY) {
    if (session.json) {
      throw usageError('--json gives one turn, and there is no message', {
        hint: 'Give a message, or leave --json out to hold a conversation.',
      })
    }
    return converse(await session.openHost(), options, session)
  }

  const piped = message === undefined || message === '-'
  const text = piped ? withoutLastNewline(await readInput(session.signal)) : message
  if (text.trim() === '') {
    throw usageError('The message is empty', {
      hint: 'Give it as an argument, or on standard input.',
    })
  }
  return takeTurn(await session.openHost(), text, options, session)
}
