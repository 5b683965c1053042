import { AddonError } from '@addons/core'
import { isChatCommand } from '@addons/features/chat-commands'
import type { ChatOptions, Host, Turn } from '@addons/host'
import { withDetails } from '../outcome.js'
import type { Session } from '../session.js'
import { oneLine } from '../terminal/text.js'
import { ground } from './material.js'
import { Transcript } from './transcript.js'

/** How the command's turns run. */
export interface TurnRequest extends Omit<ChatOptions, 'agent'> {
  agent?: string
  index?: string
  attach?: string[]
}

/** Streams one turn, and gives its text and calls. One that ends with no answer throws. */
export async function takeTurn(
  host: Host,
  message: string,
  { agent, index, attach, ...options }: TurnRequest,
  session: Session,
): Promise<object> {
  // Material would bury the command's name.
  const material = isChatCommand(host, message) ? {} : { index, attach }
  const grounded = await ground(host, message, material, session)
  const turn = await begin(host, agent, grounded?.message ?? message, {
    // With one turn and nothing stored, /new has nothing to do, but it is still not for the model.
    onNew() {},
    ...options,
    attachments: grounded?.attachments,
    signal: session.signal,
  })
  const transcript = new Transcript(session)
  for await (const part of turn) transcript.show(part)
  const { text, calls, reason } = await turn.result()
  const failure = failureFor(reason)
  const answer = { text, calls, sources: grounded?.sources }
  if (failure) throw withDetails(failure, answer)
  if (reason === 'length') session.note('The answer was cut short at the length limit.')
  else if (reason !== 'stop') session.note(`The model stopped with the reason "${reason}".`)
  if (grounded?.sources.length) {
    session.print(['\nSources:', ...grounded.sources.map(oneLine)].join('\n  '))
  }
  return answer
}

async function begin(
  host: Host,
  agent: string | undefined,
  message: string,
  options: ChatOptions,
): Promise<Turn> {
  if (agent === undefined) return host.chat(message, options)
  const { runAgent } = await import('@addons/features/agents')
  return runAgent(host, agent, message, options)
}

function failureFor(reason: string): AddonError | undefined {
  switch (reason) {
    case 'cancelled':
      return new AddonError('E_CANCELLED', 'The turn was cancelled', {
        hint: 'Calls that had already finished are not undone.',
      })
    case 'refused':
      return new AddonError(
        'E_INPUT_REFUSED',
        'An add-on refused the message, so no model saw it',
        {
          hint: 'Reword it, or see which add-ons are enabled: addons list',
        },
      )
    case 'max-steps':
      return new AddonError(
        'E_STEP_LIMIT',
        'The turn reached the step limit before the model answered',
        {
          hint: 'To allow more steps, run: addons config set app max_steps <number>',
        },
      )
    default:
      return undefined
  }
}
